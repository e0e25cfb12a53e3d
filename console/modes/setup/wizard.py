"""Set-up: where the dice are, each step that the box has the parts for, and a summary. Each saves what it learns."""

from console.modes.context import Context
from console.modes.mode import Mode
from console.modes.setup.aim import AimStep
from console.modes.setup.buttons import ButtonsStep
from console.modes.setup.camera_choice import CameraChoiceStep, OwnerLock
from console.modes.setup.dice import DiceStep
from console.modes.setup.lamps import LampsStep
from console.modes.setup.light import LightStep
from console.modes.setup.sound import SoundStep
from console.modes.setup.source import kind_in_use
from console.modes.setup.step import SetupStep
from console.modes.setup.tray import TrayStep
from console.table.inputs import BoxInput, Erase, Input, Typed
from console.table.permissions import May
from console.table.press_rule import PressKind
from console.table.prompts import Prompt, offer
from console.table.show import Check, Checklist, Event, Stage
from console.text.words import say

STEPS: tuple[type[SetupStep], ...] = (
    CameraChoiceStep,
    AimStep,
    TrayStep,
    LightStep,
    DiceStep,
    ButtonsStep,
    LampsStep,
    SoundStep,
)
_UNANSWERED_SECONDS = 180.0  # a box whose buttons are dead must still reach the lobby, where phones can join


def is_due(context: Context) -> bool:
    """A box with nowhere to save would ask at every start, so it does not ask."""
    return context.devices.real and context.calibration.path is not None and not context.calibration.offered


class Wizard(Mode):
    allows_menu = False
    access = May.CHANGE_SETTINGS

    def __init__(self, context: Context, lock: OwnerLock) -> None:
        self._context, self._clock, self._lock = context, context.clock, lock
        self._outcomes: dict[str, bool | None] = {}
        self._step: SetupStep | None = None  # None at the summary
        self._go(0)

    def _go(self, place: int) -> None:
        self.close()
        self._steps = [step for step in STEPS if step.applies(self._context)]
        self._place, self._since = min(place, len(self._steps)), self._clock()
        if self._place == 0:
            self._step = CameraChoiceStep(self._context, self._leave, self._lock)
        elif self._place < len(self._steps):
            self._step = self._steps[place](self._context, self._leave)
        else:
            self._context.calibration.mark_offered()

    def _leave(self, outcome: bool | None) -> None:
        name = self._steps[self._place].name
        self._outcomes[name] = self._outcomes.get(name) if outcome is None else outcome
        devices = self._context.devices
        has_parts = (devices.camera and not devices.tray) or (devices.real and not devices.is_bare)
        # With no camera or buttons it is ready to play, and the summary offers the other steps.
        self._go(self._place + 1 if self._place or has_parts else len(STEPS))

    def _finish(self) -> None:
        self._context.calibration.mark_offered()
        self.done = True

    def _overview(self) -> Checklist:
        calibration, checks = self._context.calibration, []
        for step in self._steps:
            title, outcome = say(f"setup.{step.name}"), self._outcomes.get(step.name)
            if step is CameraChoiceStep:
                checks.append(Check("good", say(f"where.{kind_in_use(self._context)}")))
            elif outcome is None:
                checks.append(Check("waiting", say("setup.skipped", step=title)))
            else:
                checks.append(Check("good", title) if outcome else Check("bad", say(f"setup.{step.name}_to_mend")))
        if calibration.damaged:
            checks.append(Check("bad", say("setup.damaged")))
        if calibration.unsaved:
            checks.append(Check("bad", say("setup.unsaved")))
        return Checklist(None, tuple(checks))

    def stage(self) -> Stage:
        step, events = self._step, (Event("setup.step", self._place, "lock"),) if self._place else ()
        if step is None:
            title, line = say("setup.summary"), say("setup.summary_line")
            return Stage("setup_summary", say("setup.title"), title, line, self._overview(), events=events)
        corner = (
            say("setup.corner", number=self._place, steps=len(self._steps) - 1) if self._place else say("setup.title")
        )
        return Stage(f"setup_{step.name}", corner, step.title(), step.line(), step.board(), step.lamps(), events)

    def prompt(self) -> Prompt:
        key, untouched = f"setup/{self._place}", self._outcomes.keys() == {CameraChoiceStep.name}
        back = offer("common.back", lambda: self._go(0 if untouched and not self._step else self._place - 1))
        if self._step:
            return self._step.prompt(key, back if self._place else offer("setup.not_now", self._finish))
        more = [offer("setup.more", lambda: self._go(1))] if untouched else []
        return Prompt(key, (offer("setup.finish", self._finish), *more), "row" if more else "go", back=back)

    def press_kind(self, event: BoxInput) -> PressKind | None:
        return PressKind.TAP if isinstance(event, Typed | Erase) else None

    def handle(self, event: Input) -> bool:
        self._since = self._clock()
        return self._step.handle(event) if self._step else False

    def tick(self) -> None:
        if self._step:
            self._step.tick()
        if not (self._step and self._step.busy) and self._clock() - self._since >= _UNANSWERED_SECONDS:
            self.done = True

    def close(self) -> None:
        if self._step:
            self._step.close()
        self._step = None
