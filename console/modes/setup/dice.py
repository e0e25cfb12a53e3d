"""Learn this table's dice from a few rolls, then ask which one is special."""

from dataclasses import replace

from console.clock import Clock
from console.modes.context import Context
from console.modes.setup import marks
from console.modes.setup.camera_step import CameraStep
from console.modes.setup.step import Leave
from console.table.prompts import Option, offer
from console.table.show import Check, Checklist, Picture
from console.text.words import listed, say
from vision.arrays import Pixels
from vision.dice_set import DiceSet, Kind
from vision.frames import same_roll
from vision.inspection import Findings, Inspection
from vision.outline import Outline
from vision.reading import GAME_DICE, Reading, SeenDie
from vision.tray_watcher import strays

ROLLS = 3
_THROW_AGAIN_AFTER = 1.0


def _kind(die: SeenDie) -> Kind:
    return die.size, die.colour


class DiceStep(CameraStep):
    name = "dice"

    def __init__(self, context: Context, clock: Clock, leave: Leave) -> None:
        super().__init__(context, clock, leave)
        self._rolls: list[tuple[Inspection, Reading]] = []
        self._still_since: float | None = None
        self._candidates: list[Kind] = []  # for the special die; the first is the one on offer
        self._offer: Picture | None = None

    def _in_tray(self, seen: Inspection) -> tuple[SeenDie, ...]:
        if not seen.findings:
            return ()
        dice, saved = seen.findings.reading.dice, self.context.calibration.learned.tray
        outside = strays(dice, seen.findings.outline or Outline(saved), seen.pixels) if saved else []
        return tuple(die for die in dice if die not in outside)

    def _learned(self, special: Kind | None) -> DiceSet:
        return replace(DiceSet.learn([reading for _, reading in self._rolls], None), special=special)

    def notice(self, seen: Inspection) -> None:
        self._still_since = (self._still_since or self.clock()) if seen.findings else None
        dice = self._in_tray(seen)
        if self._offer or len(dice) != GAME_DICE or any(same_roll(dice, roll.dice) for _, roll in self._rolls):
            return
        self._rolls.append((seen, Reading(dice, ())))
        if len(self._rolls) == ROLLS:
            self._find_candidates()

    def _find_candidates(self) -> None:
        """The camera can only pick out a die that has no double, and one that has shown a 6 is not the special one."""
        owned = self._learned(None).dice
        sixes = {_kind(die) for _, roll in self._rolls for die in roll.dice if die.face == 6}
        kinds = [kind for kind in owned if owned.count(kind) == 1 and kind not in sixes]
        before = self.context.calibration.learned.dice
        likeliest = [before.special if before else None, ("large", "pink")]
        self._candidates = sorted(kinds, key=lambda kind: [kind != each for each in likeliest])
        self.question = "special"
        self._ring()

    def _ring(self) -> None:
        owned = self._learned(None).dice
        seen, roll = next(each for each in reversed(self._rolls) if tuple(sorted(map(_kind, each[1].dice))) == owned)
        self._offer = Picture(marks.ringed(seen, [die for die in roll.dice if [_kind(die)] == self._candidates[:1]]))

    def _offer_another(self) -> None:
        self._candidates.append(self._candidates.pop(0))
        self._ring()

    def _keep(self, special: Kind | None) -> None:
        self.context.calibration.learn(dice=self._learned(special))
        self.leave(True)

    def tick(self) -> None:
        if self._offer:
            return
        super().tick()
        if self._still_since is not None and self.clock() - self._still_since > _THROW_AGAIN_AFTER:
            self._still_since = None
            self.throw()

    def marked(self, seen: Inspection) -> Pixels:
        return marks.ringed(seen, self._in_tray(seen))

    def live_checks(self, seen: Inspection) -> list[Check]:
        return [Check("waiting", say("setup.dice_rolls", seen=len(self._rolls), rolls=ROLLS))]

    def checks(self, seen: Inspection, findings: Findings) -> list[Check]:
        if (count := len(self._in_tray(seen))) == GAME_DICE:
            return [Check("good", say("setup.dice_again"))]
        return [Check("bad" if count else "waiting", say("setup.dice_count", expected=GAME_DICE, count=count))]

    def board(self) -> Checklist:
        if not self._offer:
            return super().board()
        owned = self._learned(None)
        large = sum(size == "large" for size, _ in owned.dice)
        colours = listed(say(f"colour.{colour}") for colour in sorted(owned.colours))
        checks = [
            Check("good", say("setup.dice_sizes", large=large, small=len(owned.dice) - large)),
            Check("good", say("setup.dice_colours", colours=colours)),
        ]
        for size, colour in self._candidates[:1]:
            checks.append(Check("waiting", say(f"setup.special_{size}", colour=say(f"colour.{colour}"))))
        return Checklist(self._offer, tuple(checks))

    def line(self) -> str:
        if self._offer:
            return say("setup.special_line" if self._candidates else "setup.special_none_line")
        return super().line() if self.context.devices.tray else say("setup.dice_line", count=GAME_DICE, rolls=ROLLS)

    def options(self) -> list[Option]:
        if not self._offer:
            # People press Roll before they throw, which must not skip the step.
            return [offer("setup.dice_roll", self.throw), self.skip()]
        options = [offer("setup.special_yes", lambda: self._keep(self._candidates[0]))] if self._candidates else []
        if len(self._candidates) > 1:
            options.append(offer("setup.special_other", self._offer_another))
        return [*options, offer("setup.special_none", lambda: self._keep(None)), self.skip()]
