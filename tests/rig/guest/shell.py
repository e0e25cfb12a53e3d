"""Commands inside the rig."""

import subprocess


def attempt(command, seconds=600):
    """Its exit status, and all that it printed."""
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        timeout=seconds,
    )
    return done.returncode, done.stdout.rstrip()


def run(command, seconds=600):
    status, output = attempt(command, seconds)
    assert status == 0, f"{command} ended with status {status}:\n{output}"
    return output
