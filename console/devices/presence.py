"""Whether a screen or a speaker is really there. SDL cannot always tell, so this does without it."""

from pathlib import Path

PRETEND_DRIVERS = ("dummy", "offscreen", "evdev", "disk")  # SDL's drivers that reach nobody
CONNECTORS = Path("/sys/class/drm")


def tv_connected() -> bool | None:
    """What the kernel knows, which is far quicker to ask than SDL. None if it has no sockets to tell of."""
    try:
        states = [
            path.read_text().strip() for path in CONNECTORS.glob("card*-*/status") if "Writeback" not in str(path)
        ]
    except OSError:
        return None
    return any(state != "disconnected" for state in states) if states else None
