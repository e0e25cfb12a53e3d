"""A sentence whose language is not chosen until it is shown."""

from console.text.words import say


class Sentence:
    """`str()` says it in the language being spoken, so the TV and each phone read one error in their own."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.code, self.values = code, values

    def __str__(self) -> str:
        return say(self.code, **self.values)
