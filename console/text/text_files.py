"""Reads text files however an editor or a spreadsheet saved them, and writes them whole or not at all."""

import codecs
import os
import shutil
from pathlib import Path

from console.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def marked_encoding(head: bytes) -> str | None:
    """The encoding that a file's first four bytes give away."""
    if marked := next((name for mark, name in _MARKS if head.startswith(mark)), None):
        return marked
    return {(True, False): "utf-16-le", (False, True): "utf-16-be"}.get(
        (head[1:4:2] == b"\0\0", head[0:4:2] == b"\0\0")
    )


def decode(data: bytes) -> str:
    encoding = marked_encoding(data[:4])
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise UserError(f"{path} is over the limit of {limit // 1000} kB")
    return data


def write(path: Path, content: str | bytes, *, mode: int | None = None) -> None:
    """A power cut leaves the old file or the new one."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        with draft.open("wb") as file:
            if mode is not None:
                draft.chmod(mode)
            elif path.exists():
                shutil.copymode(path, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
