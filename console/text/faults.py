"""What is wrong with a file of categories or of rule cards, and where."""

from console.errors import UserError

_LONGEST_QUOTE = 40  # characters


class DeckError(Exception):
    """A fault of the whole file has no line."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line

    def in_file(self, name: str) -> UserError:
        return UserError(f"{name}{f', line {self.line}' if self.line else ''}: {self}")


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise DeckError(None, f"the file is over the limit of {limit // 1000} kB")


def quoted(text: str) -> str:
    """A host's text, made short and printable enough to stand in a sentence."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'
