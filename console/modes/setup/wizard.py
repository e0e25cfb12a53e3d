"""Set-up: a welcome, each step that this box has the parts for, and a summary. Every step saves what it learns."""

from console.modes.context import Context
from console.modes.mode import Mode
from console.modes.setup.aim import AimStep
from console.modes.setup.buttons import ButtonsStep
from console.modes.setup.dice import DiceStep
from console.modes.setup.lamps import LampsStep
from console.modes.setup.light import LightStep
from console.modes.setup.sound import SoundStep
from console.modes.setup.step import SetupStep, verdict
from console.modes.setup.tray import TrayStep
from console.table.inputs import Input
from console.table.prompts import Prompt, offer
from console.table.show import Check, Checklist, Event, Stage
from console.text.words import say

STEPS: tuple[type[SetupStep], ...] = (AimStep, TrayStep, LightStep, DiceStep, ButtonsStep, LampsStep, SoundStep)
_WELCOME_SECONDS = 180.0  # a box whose buttons are dead must still reach the lobby, where phones can join


def is_due(context: Context) -> bool:
    """A box with nowhere to save would ask at every start, so it does not ask."""
    return context.devices.real and context.calibration.path is not None and not context.calibration.offered


class Wizard(Mode):
    allows_menu = False

    def __init__(self, context: Context) -> None:
        self._context, self._clock = context, context.clock
        self._steps = [step for step in STEPS if step.applies(context)]
        self._outcomes: dict[str, bool | None] = {}
        self._place = 0  # the welcome; then each step; then the summary
        self._step: SetupStep | None = None
        self._since = self._clock()

    def _go(self, place: int) -> None:
        self.close()
        self._place, self._since = place, self._clock()
        if 1 <= place <= len(self._steps):
            self._step = self._steps[place - 1](self._context, self._clock, self._leave)
        elif place:
            self._context.calibration.mark_offered()

    def _leave(self, outcome: bool | None) -> None:
        name = self._steps[self._place - 1].name
        self._outcomes[name] = self._outcomes.get(name) if outcome is None else outcome
        self._go(self._place + 1)

    def _finish(self) -> None:
        self._context.calibration.mark_offered()
        self.done = True

    def _overview(self) -> Checklist:
        calibration, checks = self._context.calibration, []
        for step in self._steps:
            title, outcome = say(f"setup.{step.name}"), self._outcomes.get(step.name)
            if outcome is None:
                checks.append(Check("waiting", say("setup.skipped", step=title) if self._place else title))
            else:
                checks.append(verdict(outcome, title if outcome else say(f"setup.{step.name}_to_mend")))
        if calibration.damaged:
            checks.append(Check("bad", say("setup.damaged")))
        if calibration.unsaved:
            checks.append(Check("bad", say("setup.unsaved")))
        return Checklist(None, tuple(checks))

    def stage(self) -> Stage:
        step, events = self._step, (Event("setup.step", self._place, "lock"),) if self._place else ()
        if step is None:
            name = "summary" if self._place else "welcome"
            title, line = say(f"setup.{name}"), say(f"setup.{name}_line")
            return Stage(f"setup_{name}", say("setup.title"), title, line, self._overview(), events=events)
        corner = say("setup.corner", number=self._place, steps=len(self._steps))
        return Stage(
            f"setup_{step.name}", corner, say(f"setup.{step.name}"), step.line(), step.board(), step.lamps(), events
        )

    def prompt(self) -> Prompt:
        back = offer("common.back", lambda: self._go(self._place - 1))
        if self._step:
            options = self._step.options()
        elif self._place:
            options = [offer("setup.finish", self._finish)]
        else:
            back = offer("setup.not_now", self._finish)
            options = [offer("setup.begin", lambda: self._go(1)), back]
        key = "/".join(["setup", str(self._place), self._step.question if self._step else ""])
        return Prompt(key, tuple(options), "row" if options[1:] else "go", back=back)

    def handle(self, event: Input) -> bool:
        return self._step.handle(event) if self._step else False

    def tick(self) -> None:
        if self._step:
            self._step.tick()
        elif self._clock() - self._since >= _WELCOME_SECONDS:
            self.done = True

    def close(self) -> None:
        if self._step:
            self._step.close()
        self._step = None
