"""Short messages that show on the TV for a few seconds."""

from console.clock import Clock

_SECONDS = 6.0


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: dict[str, float] = {}

    def post(self, text: str) -> None:
        self._until[text] = self._clock() + _SECONDS

    def withdraw(self, text: str) -> None:
        self._until.pop(text, None)

    def current(self) -> list[str]:
        """The newest first."""
        self._until = {text: until for text, until in self._until.items() if until > self._clock()}
        return sorted(self._until, key=self._until.__getitem__, reverse=True)
