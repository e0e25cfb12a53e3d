"""Japanese speech, by Open JTalk and the voice that comes with it. It is an optional extra."""

from collections.abc import Callable
from importlib.metadata import version

from console.audio.engine import StudioError
from console.audio.samples import Samples
from console.audio.studio import mastering

_SPEED = 1.15


def start(_report: Callable[[float], None]) -> tuple[str, Callable[[str], Samples]]:
    try:
        import pyopenjtalk
    except ImportError:
        raise StudioError("no_japanese") from None

    def make(text: str) -> Samples:
        return mastering.speech(*pyopenjtalk.tts(text, speed=_SPEED))

    return f"open_jtalk {version('pyopenjtalk-plus')} {_SPEED}", make
