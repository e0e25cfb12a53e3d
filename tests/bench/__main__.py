"""`./run bench [NAME|FOLDER...]`: prints each figure beside its target, or scores a folder of labelled pictures."""

import argparse
import importlib
import os
from pathlib import Path

NAMES = (
    "speed",
    "landing",
    "frames",
    "phones",
    "audience",
    "records",
    "launch",
    "memory",
    "evenings",
    "kills",
    "matching",
    "voice",
    "slow_disk",
    "rolls",
    "monkey",
    "case",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run bench", description="With no name, runs them all.")
    parser.add_argument("names", nargs="*", metavar="|".join((*NAMES, "FOLDER")))
    parser.add_argument("--share", type=float, default=1.0, help="of the full number of pictures, taps and games")
    options = parser.parse_args()
    if len(options.names) == 2 and options.names[0] == "matching" and Path(options.names[1]).is_file():
        importlib.import_module("tests.bench.matching").judge(Path(options.names[1]))
        parser.exit()
    if unknown := [name for name in options.names if name not in NAMES and not Path(name).is_dir()]:
        parser.error(f"there is no benchmark or folder called {unknown[0]}")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1")
    for name in options.names or NAMES:
        print(f"== {name}", flush=True)
        if name in NAMES:
            importlib.import_module(f"tests.bench.{name}").run(options.share)
        else:
            importlib.import_module("tests.bench.photos").score(Path(name))
