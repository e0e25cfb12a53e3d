"""Builds the keys of one phone's extras, and remembers what each does."""

from collections.abc import Callable

from console.phones.extras import Key


class Offers:
    def __init__(self) -> None:
        self.actions: dict[str, Callable[[str], object]] = {}

    def key(self, key: Key, action: Callable[[], object]) -> Key:
        return self.field(key, lambda _: action())

    def field(self, key: Key, action: Callable[[str], object]) -> Key:
        self.actions[key.id] = action
        return key
