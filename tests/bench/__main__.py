"""`./run bench [NAME...]`: prints each figure beside its target."""

import argparse
import importlib
import os

NAMES = ("speed", "frames", "phones", "launch", "memory", "evenings", "kills", "rolls")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run bench", description="With no name, runs them all.")
    parser.add_argument("names", nargs="*", metavar="|".join(NAMES))
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of pictures, taps and games")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    for name in options.names or NAMES:
        print(f"== {name}", flush=True)
        importlib.import_module(f"tests.bench.{name}").run(options.share)
