"""Gives each notice its turn on the TV, even one that the console has dropped while it waited."""

from typing import NamedTuple

_SECONDS, _LETTERS_A_SECOND = 2.5, 30
_MOST_WAITING = 12


class Turn(NamedTuple):
    text: str
    others: int  # how many are waiting


class Ticker:
    def __init__(self) -> None:
        self._queue: list[str] = []  # the first is on show
        self._known: tuple[str, ...] = ()
        self._shown: set[str] = set()  # those, current or waiting, that have been on show
        self._since = 0.0

    def turn(self, notices: tuple[str, ...], now: float) -> Turn | None:
        # A new notice answers something that somebody has just done, so it goes first.
        if new := [text for text in dict.fromkeys(notices) if text not in self._known and text not in self._queue]:
            self._queue, self._since = [*new, *self._queue][:_MOST_WAITING], now
        self._known = notices
        # One that has been on show does not come back once it is dropped, since it may no longer be true.
        self._queue[1:] = [text for text in self._queue[1:] if text in notices or text not in self._shown]
        if self._queue and now - self._since >= _SECONDS + len(self._queue[0]) / _LETTERS_A_SECOND:
            self._queue.pop(0)
            self._since = now
        if not self._queue:
            self._queue, self._since = list(dict.fromkeys(notices)), now
        self._shown = {text for text in self._shown if text in self._queue or text in notices} | {*self._queue[:1]}
        return Turn(self._queue[0], len(self._queue) - 1) if self._queue else None
