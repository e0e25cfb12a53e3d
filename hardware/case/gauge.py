"""A small plate to print first, with one of each hole that something must fit."""

from hardware.case import bought, fittings
from hardware.case.fittings import PANEL
from hardware.case.layout import Layout
from hardware.case.piece import AS_IT_STANDS, GOLD, M2, M2_5, M3, Piece
from hardware.case.solids import about, block, rod, union


def gauge(layout: Layout) -> Piece:
    fit, bore, through = layout.sizes.fit, 2 * layout.half_bore, (-PANEL - 1, 1)
    places = {bought.LARGE_BUTTON.hole: (19, 19), bought.SMALL_BUTTON.hole: (16, 50)}
    places |= {bought.POWER_BUTTON.hole: (38, 57), bought.LED: (52, 60)}
    holes = [fittings.round_hole(diameter, fit).translate((*place, 0)) for diameter, place in places.items()]
    holes += [rod(screw.pilot, through, x, 60) for screw, x in ((M2, 59), (M2_5, 64), (M3, 69))]
    holes += [block(about(54, bore), about(19, bore), through), fittings.de9_hole().translate((55, 44, 0))]
    return Piece("fit-gauge", block((0, 74), (0, 67), (-PANEL, 0), 4) - union(holes), GOLD, AS_IT_STANDS)
