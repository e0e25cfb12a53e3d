"""What is wrong with a file that a user wrote, and where. It is put into words when it is shown, in that language."""

from console.errors import UserError
from console.text.sentence import Sentence

_LONGEST_QUOTE = 40  # characters


class FileMistake(Exception):
    """`code` and `values` are those of a sentence in the catalogue. A mistake of the whole file has no line."""

    def __init__(self, line: int | None, code: str, /, **values: object) -> None:
        super().__init__(Sentence(code, **values))
        self.line = line
        self.sheet: str | None = None  # in a workbook, where a line is a row

    def in_file(self, name: str) -> UserError:
        if self.line and self.sheet:
            return user_error("file.in_row", name=name, sheet=quoted(self.sheet), line=self.line, cause=self)
        if self.line:
            return user_error("file.in_line", name=name, line=self.line, cause=self)
        return user_error("file.in_file", name=name, cause=self)


def user_error(code: str, /, **values: object) -> UserError:
    return UserError(Sentence(code, **values))


def check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise FileMistake(None, "file.too_large", limit=limit // 1000)


def last_line(text: str) -> int:
    return text.rstrip().count("\n") + 1


def quoted(text: str) -> str:
    """A user's text, made short and printable enough to stand in a sentence."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'
