"""The pages that are open, one on top of another."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from console.table.prompts import Option, Prompt
from console.text.words import say

Page = Callable[[], tuple[str, list[Option]]]  # gives a title and the options, as they are now


class Menus:
    def __init__(self, top: Page) -> None:
        self._top, self._visits = top, itertools.count()
        self._pages: list[tuple[int, Page]] = []

    @property
    def is_open(self) -> bool:
        return bool(self._pages)

    @property
    def at_top(self) -> bool:
        return len(self._pages) == 1

    def open(self) -> None:
        self.close()
        self._push(self._top)

    def close(self) -> None:
        self._pages.clear()

    def _push(self, page: Page) -> None:
        self._pages.append((next(self._visits), page))

    def prompt(self) -> Prompt:
        visit, page = self._pages[-1]
        title, options = page()
        back = Option(say("common.back"), self._pages.pop)
        return Prompt(f"menu/{visit}", tuple(options) or (back,), "menu", title, back=back)

    def to(self, label: str, page: Page) -> Option:
        return Option(label, partial(self._push, page))

    def closing(self, option: Option) -> Option:
        """The same, and then the menu closes."""

        def act_and_close() -> None:
            option.action()
            self.close()

        return replace(option, action=act_and_close)
