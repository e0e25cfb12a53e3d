"""The whole box, as groups of pieces that are put together in one step each."""

from collections import Counter

from hardware.case import base, bought, tray
from hardware.case.bought import Camera, Pi
from hardware.case.gauge import gauge
from hardware.case.layout import Layout
from hardware.case.mast import Mast
from hardware.case.piece import Piece
from hardware.case.pod import pod

SEATS = len(base.SEAT_SOCKETS)


class Box:
    def __init__(self, layout: Layout, pi: Pi = bought.PI_5, camera: Camera = bought.MODULE_3) -> None:
        self.layout, self.mast = layout, Mast(layout)
        self.deck, self.walls, self.lid = tray.deck(layout), tray.walls(layout), tray.lid(layout)
        self.floor, self.shell = base.floor(layout, pi), base.shell(layout)
        self.column, self.ribbon = self.mast.column(), self.mast.ribbon()
        self.camera_head, self.phone_head = self.mast.camera_head(camera), self.mast.phone_head()
        self.pod, self.pod_with_knobs = pod(layout.sizes, knobs=False), pod(layout.sizes, knobs=True)
        self.gauge = gauge(layout)

    def standing(self, phone: bool = False) -> list[Piece]:
        """Ready for play, less the pods."""
        head = self.phone_head if phone else [*self.camera_head, self.ribbon]
        return [*self.deck, *self.walls, *self.floor, *self.shell, *self.column, *head]

    def counts(self) -> Counter[str]:
        """How many of each piece a box with a camera and every seat's plain pod takes."""
        return Counter(piece.name for piece in [self.gauge, *self.standing(), *self.lid, *self.pod * SEATS])

    def made(self) -> dict[str, Piece]:
        """One of each part that is printed or cut."""
        pieces = [self.gauge, *self.standing(), *self.phone_head, *self.lid, *self.pod, *self.pod_with_knobs]
        return {piece.name: piece for piece in pieces if piece.made}
