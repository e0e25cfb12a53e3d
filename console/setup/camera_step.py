"""What the steps that look through the camera share: the live picture, and advice on its flaws."""

import secrets
from abc import abstractmethod
from collections.abc import Iterable

from console.camera_health import explained
from console.clock import Clock
from console.hosts.host import Venue
from console.setup.step import Leave, SetupStep
from console.show import Check, Checklist, Picture
from console.words import say
from vision.arrays import Pixels
from vision.flaws import Flaw
from vision.inspection import Findings, Inspection


def advice(flaw: Flaw) -> Check:
    return Check("bad", say("setup.advice", flaw=say(f"flaw.{flaw}"), mend=say(f"flaw_mend.{flaw}")))


def judged(flaws: Iterable[Flaw], found: frozenset[Flaw]) -> list[Check]:
    return [advice(flaw) if flaw in found else Check("good", say(f"flawless.{flaw}")) for flaw in flaws]


class CameraStep(SetupStep):
    def __init__(self, venue: Venue, clock: Clock, leave: Leave) -> None:
        super().__init__(venue, clock, leave)
        assert venue.eye
        self._eye, self.viewing = venue.eye, venue.eye.view()
        self._seen: Inspection | None = None
        self._picture: Picture | None = None
        self.throw()

    @classmethod
    def applies(cls, venue: Venue) -> bool:
        return venue.eye is not None

    @abstractmethod
    def checks(self, seen: Inspection, findings: Findings) -> list[Check]:
        """Of a still view."""

    def live_checks(self, seen: Inspection) -> list[Check]:
        """Those that can be made while something moves. They come first."""
        return []

    def notice(self, seen: Inspection) -> None:
        """Called with each new frame."""

    def marked(self, seen: Inspection) -> Pixels:
        return seen.preview

    @property
    def seen(self) -> Inspection | None:
        return None if self.viewing.fault else self._seen

    @property
    def findings(self) -> Findings | None:
        return self.seen.findings if self.seen else None

    def throw(self) -> None:
        """Simulated dice roll themselves."""
        if self.venue.devices.tray:
            self.venue.devices.tray.throw(secrets.randbits(32))

    def outcome(self) -> bool | None:
        if not self.findings:
            return False if self.viewing.fault else None
        return all(check.state != "bad" for check in self.board().checks)

    def tick(self) -> None:
        if (latest := self.viewing.latest) and latest is not self._seen:
            self._seen = latest
            self.notice(latest)
            self._picture = Picture(self.marked(latest))

    def board(self) -> Checklist:
        if fault := self.viewing.fault:
            return Checklist(None, (Check("bad", explained(fault)), Check("waiting", say("setup.no_picture_yet"))))
        if not (seen := self._seen):
            return Checklist(None, (Check("waiting", say("setup.no_picture_yet")),))
        still = self.checks(seen, seen.findings) if seen.findings else [Check("waiting", say("setup.hold_still"))]
        return Checklist(self._picture, (*self.live_checks(seen), *still))

    def line(self) -> str:
        return say("setup.simulated_line") if self.venue.devices.tray else super().line()

    def lamps(self) -> frozenset[str]:
        return frozenset({"tray_light"})

    def close(self) -> None:
        self._eye.rest()
        if self.venue.devices.tray:
            self.venue.devices.tray.cover()
