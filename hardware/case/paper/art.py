"""The colours and pips that the paper parts share with the TV."""

INK, FAINT, WHITE, PAPER = (16, 16, 42), (120, 120, 140), (255, 255, 255), (252, 247, 232)
DIAL_COLOURS = {"large": (255, 203, 71), "small": (116, 205, 255)}
SEAT_COLOURS = (
    *((255, 138, 101), (100, 200, 255), (170, 225, 100), (240, 150, 235)),
    *((255, 220, 100), (110, 230, 205), (180, 165, 255), (235, 235, 235)),
)

_CORNERS = (-1, -1), (1, 1), (-1, 1), (1, -1)
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
