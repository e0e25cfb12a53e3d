"""The pictures in a menu: dice ringed on their photo, and drawings."""

from functools import lru_cache

from console.table.exhibits import Spot, Strokes, TrayPhoto
from console.table.inputs import Pick
from console.table.prompts import Prompt
from console.table.show import Picture
from console.text.words import say
from console.tv import theme, widgets
from console.tv.art import props, shapes
from console.tv.rect import Rect, around
from console.tv.scene import Scene
from vision.pictures import PictureError, from_jpeg

RINGS = ((88, 160, 255), (255, 164, 40), theme.WHITE)  # of each third, told apart by colour-blind guests too
_LABEL = (96, 42)
_SHEET = 255  # a drawing's points are from 0 to this


def drawing(scene: Scene, rect: Rect, strokes: Strokes) -> None:
    """On a square of paper."""
    side = min(rect.width, rect.height)
    pen = max(side / 50, 2.5)
    zoom = (side - 4 * pen) / _SHEET
    points = (zip(stroke[::2], stroke[1::2], strict=True) for stroke in strokes if stroke)
    lines = tuple((theme.INK, tuple((2 * pen + x * zoom, 2 * pen + y * zoom) for x, y in each)) for each in points)
    scene.panel(rect.square(side), theme.PAPER, radius=side / 12)
    scene.put(shapes.strokes(side, side, pen, lines), rect.centre)


@lru_cache(1)
def _opened(jpeg: bytes) -> Picture | None:
    try:
        return Picture(from_jpeg(jpeg))
    except PictureError:  # the dice can be picked without it
        return None


def _round_the_dice(dice: tuple[Spot, ...]) -> tuple[int, int, int, int]:
    margin = max(round(1.6 * max(die.side for die in dice)), 1)
    across, down = [die.x for die in dice], [die.y for die in dice]
    return min(across) - margin, min(down) - margin, max(across) + margin, max(down) + margin


def _frame(scene: Scene, rect: Rect, picture: Picture | None, dice: tuple[Spot, ...]) -> tuple[Rect, Rect]:
    """Draws the part of the photo that has the dice, or else bare felt. Returns that part, and where it went."""
    left, top, right, bottom = _round_the_dice(dice) if dice else (0, 0, 10_000, 7_500)
    if picture:
        height, width = picture.pixels.shape[:2]
        left, top = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
        right, bottom = max(min(right, width), left + 1), max(min(bottom, height), top + 1)
        frame = widgets.photo(scene, rect, picture, (left, top, right, bottom))
    else:
        fit = min(rect.width / (right - left), rect.height / (bottom - top))
        scene.panel(frame := around(rect.centre, (right - left) * fit, (bottom - top) * fit), edge=scene.look.raised)
    return Rect(left, top, right - left, bottom - top), frame


def _beside(die: Rect, taken: list[Rect], within: Rect) -> Rect:
    """A place for its label that hides as little as can be."""

    def hidden(label: Rect, other: Rect) -> float:
        width = min(label.right, other.right) - max(label.x, other.x)
        return max(width, 0) * max(min(label.bottom, other.bottom) - max(label.y, other.y), 0)

    (x, y), across, down = die.centre, (die.width + _LABEL[0]) / 2 + 4, (die.height + _LABEL[1]) / 2 + 4
    sides = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
    places = [around((x + right * across, y + below * down), *_LABEL) for right, below in sides]
    return min(places, key=lambda label: round(sum(hidden(label, each) for each in taken) - 2 * hidden(label, within)))


def tray(scene: Scene, rect: Rect, prompt: Prompt, photo: TrayPhoto) -> None:
    """Each ringed die has its letter, and the face that was read. One with no place is set down in the corner."""
    picture = _opened(photo.jpeg) if photo.jpeg else None
    part, frame = _frame(scene, rect, picture, tuple(die for die in photo.dice if die.side))
    zoom, unplaced = frame.width / part.width, [die for die in photo.dice if not die.side]
    colours = RINGS if photo.ringed[1:] else (theme.GOLD,)
    rings = {die: colour for group, colour in zip(photo.ringed, colours, strict=False) for die in group}
    places = {}
    for die in dict.fromkeys((*photo.dice, *rings)):
        centre, side = (frame.x + (die.x - part.x) * zoom, frame.y + (die.y - part.y) * zoom), min(die.side * zoom, 200)
        if die in unplaced:
            down, across = divmod(unplaced.index(die), 5)
            centre, side = (frame.x + 80 + 140 * across, frame.y + 100 + 160 * down), 56
        places[die] = around(centre, side, side)
        if die in unplaced or not picture:
            scene.put(props.die(side, die.face, theme.PAPER), centre)
        if prompt.direct:  # each die's option has its place for an id
            scene.target(places[die].inset(-12, -12), Pick(prompt.key, str(photo.dice.index(die))))
    taken = list(places.values())
    for die, colour in rings.items():
        scene.put(shapes.ring(places[die].width * 1.5 + 16, colour), places[die].centre)
    for die, colour in rings.items():
        if die.letter:
            taken.append(label := _beside(places[die], taken, frame))
            widgets.pill(scene, label, f"{die.letter} = {die.face}", colour, size=30)


def group_buttons(scene: Scene, rect: Rect, prompt: Prompt, controls: str) -> None:
    """Shows which button keeps which ring of dice."""
    names = (say(f"{controls}.up"), say(f"{controls}.roll"), say(f"{controls}.down"))
    for row, name, colour, option in zip(
        rect.stack(prompt.direct, 20, 190), names, RINGS, prompt.options, strict=False
    ):
        scene.panel(row, edge=colour)
        scene.target(row, Pick(prompt.key, option.id))
        key, letters = row.inset(24, 18).cut_top(64, 6)
        widgets.pill(scene, key, name, colour, size=36)
        scene.text(option.label.replace(" ", "   "), letters, 60, colour)
