"""Why the helper did not do what it was asked."""


class Refusal(Exception):
    """The console has a sentence for each code. `detail` is a program's own words, and never holds a password."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code)
        self.code, self.detail = code, detail
