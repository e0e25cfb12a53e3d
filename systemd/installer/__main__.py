"""Runs the installer on this computer."""

import os
import shlex
import signal
import sys
from pathlib import Path

from installer import cli, locking
from installer.machine import Machine, run_program

_ENDINGS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)


def _interrupt_once(*_: object) -> None:
    """A half-made upgrade is then rolled back, which a second signal must not cut short."""
    for ending in _ENDINGS:
        signal.signal(ending, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> int | str:
    options, source = cli.parse(sys.argv[1:]), Path(__file__).resolve().parents[2]
    if os.geteuid() != 0:
        return f"install.sh: This needs root. Run: sudo {shlex.join([f'{source}/systemd/install.sh', *sys.argv[1:]])}"
    os.umask(0o022)
    os.environ["PATH"] = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
    os.environ.pop("PYTHONPATH", None)
    for ending in _ENDINGS:
        signal.signal(ending, _interrupt_once)
    machine = Machine(Path("/"), run_program, dry_run=options.dry_run)
    try:
        with locking.held(machine):
            return cli.carry_out(options, machine, source)
    except locking.BusyError:
        return "install.sh: Another run of the installer has not finished."
    except OSError as error:
        return f"install.sh: {error}"


sys.exit(main())
