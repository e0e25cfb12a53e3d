"""Makes what people typed safe and fit to be spoken.

Piper takes [[...]] for phonemes, and eSpeak beneath it has markup and control codes. So only letters, digits and
a few marks get through, in the scripts that the voice can read.
"""

import re
import unicodedata

from anyascii import anyascii

from console.text.words import Language

_MARKS = frozenset(".,:;!?'-&%+、。・")
_JAPANESE = ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC")
_LONGEST = 240  # characters; more would hold the engine up


def _sound_of(character: str, language: Language) -> str | None:
    """None for a letter that this voice cannot read."""
    if character in _MARKS and (character.isascii() or language == "ja"):
        return character
    kind, name = unicodedata.category(character), unicodedata.name(character, "")
    if kind in ("Mn", "Mc"):
        return anyascii(character) if anyascii(character).isalpha() and not name.startswith("COMBINING") else ""
    if kind[0] not in "LN":
        return "'" if character == "\N{RIGHT SINGLE QUOTATION MARK}" else " "
    if language == "ja" and name.startswith(_JAPANESE):
        return character
    if name.startswith("CJK"):  # there is no telling whether it is Chinese or Japanese
        return None
    accented = language == "en" and "\xc0" <= character <= "\xff"  # which tell eSpeak how a name is said
    return character if accented else re.sub(r"[^A-Za-z0-9]", "", anyascii(character))


def plain(text: str, language: Language) -> str:
    """Empty if the voice can make nothing of it."""
    sounds = [_sound_of(each, language) for each in unicodedata.normalize("NFKC", text)[:_LONGEST]]
    if None in sounds:
        return ""
    spoken = " ".join("".join(sound or "" for sound in sounds).split())
    spoken = re.sub(r"([^\w\s])\1+", r"\1", spoken)
    return spoken if any(character.isalnum() for character in spoken) else ""
