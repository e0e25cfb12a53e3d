"""A menu: a list that takes the screen. The Pager has kept it short."""

from console.table.inputs import Pick
from console.table.prompts import Prompt
from console.tv import theme, widgets
from console.tv.art import shapes
from console.tv.parts import exhibits, letters
from console.tv.rect import Rect
from console.tv.scene import Scene

_SIZE = 38
_WIDTHS = (900, 1728)  # the least and the most


def draw(scene: Scene, rect: Rect, prompt: Prompt, cursor: int, controls: str = "buttons") -> Rect:
    """Returns the room that is left at its right."""
    if prompt.style == "letters":
        letters.draw(scene, rect, prompt, cursor)
        return rect.cut_right(0)[1]
    if prompt.photo or any(option.drawing for option in prompt.options):
        _with_a_picture(scene, rect, prompt, cursor, controls)
        return rect.cut_right(0)[1]
    title, rest = rect.cut_top(136, 6)
    scene.text(prompt.title, title, 76, shadow=True)
    return _list(scene, rest, prompt, cursor)


def _with_a_picture(scene: Scene, rect: Rect, prompt: Prompt, cursor: int, controls: str) -> None:
    title, rest = rect.cut_top(116, 6)
    scene.text(prompt.title, title, 68, shadow=True)
    picture, rest = rest.cut_left(1180 if prompt.direct else 800 if prompt.photo else 560, 28)
    if prompt.photo:
        exhibits.tray(scene, picture, prompt, prompt.photo)
    elif strokes := prompt.options[cursor].drawing:
        exhibits.drawing(scene, picture, strokes)
    if prompt.direct:
        exhibits.group_buttons(scene, rest, prompt, controls)
    else:
        _list(scene, rest, prompt, cursor)


def _list(scene: Scene, rect: Rect, prompt: Prompt, cursor: int) -> Rect:
    widest = max((widgets.width_of(each.label, _SIZE) for each in prompt.options), default=0)
    rest = rect.spread(1, 0, min(max(widest + 150, _WIDTHS[0]), _WIDTHS[1]))[0]
    for number, row in enumerate(rest.rows(len(prompt.options), 8, 96)):
        chosen = number == cursor
        scene.panel(row, theme.GOLD if chosen else scene.look.panel, None if chosen else scene.look.raised, 20)
        arrow, words = row.inset(20, 4).cut_left(32, 14)
        if chosen:
            scene.put(shapes.pointer(32, theme.INK, 1), arrow.centre)
        if strokes := prompt.options[number].drawing:
            sheet, words = words.cut_left(words.height, 16)
            exhibits.drawing(scene, sheet, strokes)
        scene.text(prompt.options[number].label, words, _SIZE, theme.INK if chosen else theme.PAPER, "left")
        scene.target(row, Pick(prompt.key, prompt.options[number].id))
    return Rect(rest.right, rest.y, rect.right - rest.right, rest.height)
