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

_RINGS = (theme.SKY, theme.GOLD, theme.PLAYERS[3])  # of each third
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


def tray(scene: Scene, rect: Rect, prompt: Prompt, photo: TrayPhoto) -> None:
    """Each die has its letter, and beside it the face that was read. One with no place is set down in the corner."""
    picture = _opened(photo.jpeg) if photo.jpeg else None
    placed_dice = tuple(die for die in photo.dice if die.side)
    left, top, right, bottom = _round_the_dice(placed_dice) if placed_dice else (0, 0, 10_000, 10_000)
    if picture:
        height, width = picture.pixels.shape[:2]
        left, top = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
        right, bottom = min(right, width), min(bottom, height)
        frame = widgets.photo(scene, rect, picture, (left, top, right, bottom))
    else:
        fit = min(rect.width / (right - left), rect.height / (bottom - top))
        scene.panel(frame := around(rect.centre, (right - left) * fit, (bottom - top) * fit), edge=scene.look.raised)
    zoom, unplaced = frame.width / (right - left), [die for die in photo.dice if not die.side]
    rings = {
        die: colour
        for group, colour in zip(photo.ringed, _RINGS if photo.ringed[1:] else [theme.GOLD], strict=False)
        for die in group
    }
    for die in dict.fromkeys((*photo.dice, *rings)):
        x, y, side = frame.x + (die.x - left) * zoom, frame.y + (die.y - top) * zoom, die.side * zoom
        if die in unplaced:
            down, across = divmod(unplaced.index(die), 5)
            x, y, side = frame.x + 70 + 120 * across, frame.y + 70 + 120 * down, 56
        if die in unplaced or not picture:
            scene.put(props.die(min(side, 120), die.face, theme.PAPER), (x, y))
        reach = min(side, 120) * 0.5 + 12
        if prompt.direct:  # each die's option has its place for an id
            scene.target(around((x, y), 2 * reach, 2 * reach), Pick(prompt.key, str(photo.dice.index(die))))
        if die in rings:
            scene.put(shapes.ring(min(side, 240) * 1.6 + 16, rings[die]), (x, y))
        if die.letter:
            scene.put(props.tag(40, die.letter, rings.get(die, scene.look.muted), theme.INK), (x - reach, y - reach))
            if picture and die not in unplaced:
                scene.put(props.die(40, die.face, theme.PAPER), (x + reach, y + reach))


def thirds(scene: Scene, rect: Rect, prompt: Prompt, *, keyboard: bool) -> None:
    """Which button keeps which ring of dice."""
    keys = "keys" if keyboard else "buttons"
    names = (say(f"{keys}.up"), say(f"{keys}.roll"), say(f"{keys}.down"))
    for row, name, colour, option in zip(
        rect.stack(prompt.direct, 20, 190), names, _RINGS, prompt.options, strict=False
    ):
        scene.panel(row, edge=colour)
        scene.target(row, Pick(prompt.key, option.id))
        key, letters = row.inset(24, 18).cut_top(64, 6)
        widgets.pill(scene, key, name, colour, size=36)
        scene.text(option.label.replace(" ", "   "), letters, 60, colour)
