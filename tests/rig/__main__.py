"""Builds the cards, and plays each scenario on a fresh copy of one. run.sh starts this."""

import argparse
import fcntl
import importlib
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tests.rig.box import Box
from tests.rig.machine import Machine, has_kvm

HERE = Path(__file__).parent
SCENARIOS = sorted(path.stem for path in (HERE / "scenarios").glob("*.py"))


def _options():
    parser = argparse.ArgumentParser("tests/rig/run.sh", description="Plays scenarios on the installed service.")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"of {', '.join(SCENARIOS)}; by default, all")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keeps the card there, so that a rerun is quick")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keeps each scenario's logs and pictures there")
    parser.add_argument("--emulate", action="store_true", help="does without KVM, even where it works")
    parser.add_argument("--run", metavar="COMMAND", help="in place of scenarios, boots and runs this as root in there")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"there is no scenario {', '.join(sorted(unknown))}")
    return options


def _build(cache, cards, cleanup):
    """Holds the folder until the run ends, since every machine reads the card that is in it."""
    cache.mkdir(parents=True, exist_ok=True)
    mark = cache / "rig.lock"
    if any(cache.iterdir()) and not mark.exists():
        sys.exit(f"{cache} holds other files. Name a new folder.")
    fcntl.flock(cleanup.enter_context(mark.open("w")), fcntl.LOCK_EX)
    if subprocess.run([HERE / "image" / "build.sh", cache, *cards]).returncode:
        sys.exit("The card could not be made.")


def _passes(name, play, card, cache, out, kvm):
    folder, started = out / name, time.monotonic()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "serial.log").write_text("")
    print(f"== {name}", flush=True)
    box, passed = Box(Machine(cache, card, folder, kvm=kvm), folder), True
    try:
        play(box)
    except Exception:
        passed = False
        traceback.print_exc()
    finally:
        log = box.put_away()
    if not passed:
        print("The end of the box's log:", *log.splitlines()[-40:], sep="\n  ")
    print(f"== {name} {'passed' if passed else 'FAILED'} in {time.monotonic() - started:.0f} s", flush=True)
    return passed


def _run_command(command, box):
    box.plug_in()
    print(box.run(command))


def _scenario(name):
    module = importlib.import_module(f"tests.rig.scenarios.{name}")
    return name, module.play, getattr(module, "CARD", "installed")


def main():
    options, started = _options(), time.monotonic()
    if options.run:
        plays = [("command", partial(_run_command, options.run), "installed")]
    else:
        plays = [_scenario(name) for name in options.scenarios or SCENARIOS]
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="rig-", dir="/var/tmp")))
        cache, out = (options.cache or scratch / "cache").resolve(), (options.out or scratch / "out").resolve()
        _build(cache, sorted({card for _, _, card in plays}), cleanup)
        kvm = not options.emulate and has_kvm(cache)
        if not kvm:
            print("Without KVM, the processor is emulated, which is many times slower.", flush=True)
        failed = [name for name, play, card in plays if not _passes(name, play, card, cache, out, kvm)]
    if failed:
        sys.exit(f"Failed in the rig: {', '.join(failed)}")
    print(f"The rig passed, in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
