"""Japanese speech, by Open JTalk and the voice that comes with it. It is an optional extra."""

import re
from collections.abc import Callable
from importlib.metadata import version

from console.audio.engine import StudioError
from console.audio.samples import Samples
from console.audio.studio import mastering

_SPEED = 1.15
_WORD = re.compile("[A-Za-z]{2,}")


def start(_report: Callable[[float], None]) -> tuple[str, Callable[[str], Samples]]:
    try:
        import kanalizer
        import pyopenjtalk
    except ImportError:
        raise StudioError("no_japanese") from None

    def make(text: str) -> Samples:
        # Open JTalk would spell a word in Latin letters out, which suits only initials.
        in_kana = _WORD.sub(lambda word: word[0] if word[0].isupper() else kanalizer.convert(word[0].lower()), text)
        return mastering.speech(*pyopenjtalk.tts(in_kana, speed=_SPEED))

    return f"open_jtalk {version('pyopenjtalk-plus')} {_SPEED}", make
