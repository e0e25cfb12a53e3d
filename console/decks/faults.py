"""What is wrong with a deck, and where."""

_LONGEST_QUOTE = 40  # characters


class DeckError(Exception):
    """`read_deck` adds the file's name. A fault of the whole file has no line."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def quoted(text: str) -> str:
    """A host's text, made short and printable enough to stand in a sentence."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'
