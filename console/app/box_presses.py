"""Takes each press of the box's buttons and keys to the mode in charge, or to its prompt."""

import math

from console.app.flow import Flow
from console.clock import Clock
from console.table.cursor import Cursor
from console.table.inputs import Back, BoxInput, Digit, SeatButton, Typed, UsbPress
from console.table.press_rule import Press, PressRule

_SIGN_SECONDS = 1.2


class BoxPresses:
    def __init__(self, flow: Flow, cursor: Cursor, rule: PressRule, clock: Clock) -> None:
        self._flow, self._cursor, self._rule, self._clock = flow, cursor, rule, clock
        self._ignored_at = -math.inf

    @property
    def just_ignored(self) -> bool:
        """Whether the TV should show that a press did nothing."""
        return self._clock() - self._ignored_at < _SIGN_SECONDS

    def handle(self, event: BoxInput) -> None:
        flow = self._flow
        mode, prompt = flow.in_charge, flow.prompt()
        if isinstance(event, Digit) and event.may_be_text and prompt and prompt.takes_text:
            event = Typed(str(event.value), at=event.at)
        press = Press(
            event.seat if isinstance(event, SeatButton) else type(event).__name__,
            mode.press_kind(event) or self._cursor.press_kind(prompt, event),
            event.at,
            event.value if isinstance(event, Digit) else None,
        )
        counts = self._rule.admits(press)
        self._ignored_at = -math.inf if counts else self._clock()
        taken = not counts or mode.handle(event)
        flow.stir()
        if taken:
            return
        if isinstance(event, UsbPress):
            flow.meet_usb_buttons()
        elif isinstance(event, Back) and not (prompt and prompt.back):
            flow.open_menu()
        elif prompt:
            self._cursor.answer(prompt, event)
