"""Things on the table that are not dice, drawn to be mistaken for them."""

from collections.abc import Callable

import numpy as np

from vision.arrays import Floats, Pixels
from vision.synth import pen
from vision.synth.scene import Rng
from vision.synth.styles import any_shade, named_shade, shade

_SHADOW = (25.0, 25.0, 25.0)


def _plastic(rng: Rng) -> Floats:
    return any_shade(rng) if rng.random() < 0.6 else named_shade(rng, str(rng.choice(["white", "black"])))


def _coin(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    metal = shade(rng.uniform(15, 55), rng.uniform(0, 0.7), rng.uniform(0.5, 0.9))
    pen.disc(canvas, centre + rng.normal(0, size * 0.03, 2), size * 0.62, _SHADOW)
    pen.disc(canvas, centre, size * 0.6, pen.ink(metal))
    pen.disc(canvas, centre, size * rng.uniform(0.35, 0.56), pen.ink(metal * 0.55), size * 0.04)
    pen.letters(rng, canvas, centre, size * 0.45, pen.ink(metal * rng.choice([0.45, 1.5])), 2)


def _counter(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    body, trim = _plastic(rng), pen.ink(_plastic(rng))
    pen.disc(canvas, centre + rng.normal(0, size * 0.04, 2), size * 0.56, pen.ink(body * 0.3))
    pen.disc(canvas, centre, size * 0.55, pen.ink(body))
    kind = rng.random()
    if kind < 0.3:
        pen.disc(canvas, centre, size * rng.uniform(0.25, 0.48), trim, size * rng.uniform(0.02, 0.1))
    elif kind < 0.5:
        for angle in np.arange(8) * np.pi / 4:
            pen.polygon(canvas, pen.oblong(centre + pen.along(angle) * size * 0.47, angle, *[size / 7] * 2), trim)
    elif kind < 0.65:  # a shirt button
        for hole in pen.oblong(centre, rng.uniform(0, 3), size * 0.2, size * rng.choice([0, 0.2])):
            pen.disc(canvas, hole, size * 0.045, _SHADOW)


def token(rng: Rng, canvas: Pixels, centre: Floats, size: float, card: pen.Ink | None = None) -> None:
    """A flat round marker with a number, and often a row of dots."""
    ink = pen.ink(named_shade(rng, str(rng.choice(["black", "black", "red"]))) * 0.7)
    pen.disc(canvas, centre + rng.normal(0, size * 0.02, 2), size * 0.53, (70.0, 80.0, 90.0))
    pen.disc(canvas, centre, size * 0.52, card or pen.ink(_plastic(rng) * 0.5 + 0.35))
    pen.write(rng, canvas, centre, size * rng.uniform(0.25, 0.5), ink, str(rng.integers(1, 13)))
    dots = int(rng.integers(6))
    for dot in range(dots):
        pen.disc(canvas, centre + np.array([(dot - dots / 2 + 0.5) * 0.09, 0.32]) * size, size * 0.03, ink)


def _gadget(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    """A phone's lens, a press stud or a socket: bright rings on something dark."""
    pen.polygon(
        canvas, pen.oblong(centre, rng.uniform(0, 3), *size * rng.uniform(1.3, 5, 2)), (rng.uniform(5, 50),) * 3
    )
    for radius in np.sort(rng.uniform(0.08, 0.55, 3))[::-1]:
        pen.disc(canvas, centre, size * radius, (rng.uniform(0, 1) ** 2 * 230,) * 3)
    pen.disc(canvas, centre + rng.normal(0, size * 0.15, 2), size * 0.05, (250.0,) * 3)


def _tile(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    body, angle = _plastic(rng), rng.uniform(0, 3)
    corners = pen.oblong(centre, angle, size, size * rng.uniform(0.85, 1.3))
    pen.polygon(canvas, corners + rng.normal(0, size * 0.08, 2), pen.ink(body * 0.3))
    pen.polygon(canvas, corners, pen.ink(body))
    if rng.random() < 0.8:
        pen.letters(rng, canvas, centre, size * rng.uniform(0.45, 0.7), pen.ink(_plastic(rng)), 1)


def _pencil(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    body, reach = _plastic(rng), pen.along(rng.uniform(0, 6.3)) * size
    width, end = size * rng.uniform(0.3, 0.8), centre + reach * rng.uniform(2, 9)
    for share, light in ((1.15, 0.25), (0.9, 0.7), (0.5, 1.0), (0.1, 1.6)):
        pen.stroke(canvas, centre, end, width * share, pen.ink(body * light))
    for step in rng.uniform(0, 2, rng.integers(6)):
        pen.letters(rng, canvas, centre + reach * step, width * 0.5, pen.ink(_plastic(rng)), 1)


def _ribbed(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    """Knurled or crimped metal: a ferrule, a cap, a zip, a key."""
    metal, angle = shade(rng.uniform(0, 360), rng.uniform(0, 0.3), rng.uniform(0.5, 1)), rng.uniform(0, 6.3)
    length, ahead, across = size * rng.uniform(1, 3), pen.along(angle), pen.along(angle + np.pi / 2)
    for share, light in ((1, 0.35), (0.75, 0.8), (0.3, 1.4)):
        pen.polygon(canvas, pen.oblong(centre, angle, length, size * share), pen.ink(metal * light))
    for _ in range(rng.integers(5, 30)):
        start = centre + ahead * rng.uniform(-0.5, 0.5) * length + across * rng.uniform(-0.4, 0.1) * size
        end = start + (across, ahead * 0.5, ahead * 0.1)[rng.integers(3)] * size * rng.uniform(0.1, 0.6)
        pen.stroke(canvas, start, end, size * rng.uniform(0.02, 0.1), pen.ink(metal * rng.choice([0.1, 0.4, 2])))


def _word(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    pen.letters(rng, canvas, centre, size, pen.ink(_plastic(rng)), int(rng.choice([1, 1, 3, 5])))


def _packet(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    angle = rng.uniform(0, 3)
    pen.polygon(canvas, pen.oblong(centre, angle, *size * rng.uniform(1.5, 4, 2)), pen.ink(_plastic(rng)))
    colour = pen.ink(_plastic(rng))
    if rng.random() < 0.5:  # a row of holes, studs or crayon ends
        pitch = size * rng.uniform(0.25, 0.6)
        for step in range(-3, 4):
            pen.disc(canvas, centre + pen.along(angle) * pitch * step, pitch * 0.35, colour)
    else:
        pen.disc(canvas, centre, size * rng.uniform(0.2, 0.5), colour)
        pen.letters(rng, canvas, centre, size * 0.3, pen.ink(_plastic(rng)), int(rng.integers(1, 8)))


def _specks(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    colour, radius = pen.ink(_plastic(rng)), size * rng.uniform(0.04, 0.2)
    for offset in rng.normal(0, size * 0.35, (rng.integers(1, 7), 2)):
        pen.disc(canvas, centre + offset, radius, colour)


def _light_ring(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    pen.disc(canvas, centre, size * rng.uniform(0.15, 0.9), (250.0,) * 3, size * rng.uniform(0.04, 0.2))


def _scrap(rng: Rng, canvas: Pixels, centre: Floats, size: float) -> None:
    for _ in range(rng.integers(1, 6)):
        pen.polygon(canvas, centre + rng.normal(0, size * 0.5, (4, 2)), pen.ink(_plastic(rng)))


_THINGS: tuple[Callable[[Rng, Pixels, Floats, float], None], ...] = (
    *(_coin, _counter, _counter, _tile, _pencil),
    *(_packet, _specks, _light_ring, _scrap, _ribbed, _word, _word, token, token, _gadget),
)


def strew(rng: Rng, canvas: Pixels, count: int, die: float) -> Floats:
    """Draw `count` things, and return the x, y and size of each."""
    things = np.column_stack([rng.random((count, 2)) * canvas.shape[1::-1], die * rng.uniform(0.6, 1.5, count)])
    for thing in things:
        _THINGS[rng.integers(len(_THINGS))](rng, canvas, thing[:2], float(thing[2]))
    return things
