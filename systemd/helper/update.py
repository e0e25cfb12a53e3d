"""Fetches the recorded remote into a folder of root's, and runs the installer that came with it."""

import json

from installer import layout, remote
from installer.machine import InstallError, Machine

from helper.refusal import Refusal

_OUTCOME = "/run/tallybox-update.json"
_GIT = ("env", "GIT_TERMINAL_PROMPT=0", "GIT_ALLOW_PROTOCOL=https:ssh:file", "GIT_SSH_COMMAND=ssh -oBatchMode=yes")
_FETCH_SECONDS = "900"


def _is_running(machine: Machine) -> bool:
    state = machine.ask("systemctl", "show", "--value", "--property", "ActiveState", layout.UPDATE_SERVICE) or ""
    return state.strip() in ("activating", "deactivating")


def state(machine: Machine) -> dict[str, object]:
    if (source := remote.recorded(machine)) is None:
        return {"stage": "no_remote"}
    last = json.loads(machine.read(_OUTCOME) or '{"stage": "idle"}')
    if _is_running(machine):
        last = {"stage": "running"}
    return {**last, "source": source.shown, "version": source.commit[:7]}


def begin(machine: Machine) -> None:
    if remote.recorded(machine) is None:
        raise Refusal("no_remote")
    machine.run("systemctl", "start", "--no-block", layout.UPDATE_SERVICE)


def _fetch(machine: Machine, source: remote.Remote) -> str:
    """Returns the commit."""
    if fault := remote.distrust(machine, source.url):
        raise InstallError(fault)
    clone = ("git", "clone", "--quiet", "--depth", "1", "--no-local", f"--branch={source.branch}")
    command = (*_GIT, "timeout", _FETCH_SECONDS, *clone, "--", source.url, layout.FETCHED)
    machine.run(*command, failure="It could not be fetched.")
    return machine.run("git", "-C", layout.FETCHED, "rev-parse", "HEAD").strip()


def carry_out(machine: Machine) -> int:
    if (source := remote.recorded(machine)) is None:
        return 1
    stage, detail = "unreachable", ""
    machine.write(_OUTCOME, json.dumps({"stage": "failed"}))  # which stands if this is cut short
    machine.remove(layout.FETCHED)
    try:
        if _fetch(machine, source) == source.commit:
            stage = "newest"
        else:
            stage = "failed"
            machine.say(machine.run(f"{layout.FETCHED}/systemd/install.sh", failure="The installer stopped."))
            stage = "done"
    except InstallError as error:
        detail = remote.without_login(str(error))[-1500:]
        machine.say(detail)
    finally:
        machine.remove(layout.FETCHED)
    machine.write(_OUTCOME, json.dumps({"stage": stage, "detail": detail}))
    return 0
