"""Check the light, and say what to do about it."""

from console.modes.setup.camera_step import CameraStep, advice, judged
from console.table.prompts import Option, offer
from console.table.show import Check
from vision.flaws import Flaw
from vision.inspection import Findings, Inspection


class LightStep(CameraStep):
    name = "light"

    def live_checks(self, seen: Inspection) -> list[Check]:
        return judged([Flaw.FLICKER], seen.flaws)  # bad flicker never looks still

    def checks(self, seen: Inspection, findings: Findings) -> list[Check]:
        for flaw in (Flaw.DARK, Flaw.BRIGHT, Flaw.NO_DICE):  # with these, nothing else can be judged
            if flaw in seen.flaws:
                return [advice(flaw)]
        return judged((Flaw.DARK, Flaw.UNEVEN, Flaw.GLARE), seen.flaws)

    def options(self) -> list[Option]:
        return [offer("setup.next", lambda: self.leave(self.outcome())), self.skip()]
