"""Draws the foot of the screen, which says what the buttons do now."""

from console.table.inputs import ON_ARRIVAL, Back, BoxInput, Pick, Roll
from console.table.prompts import Prompt
from console.table.show import Show
from console.text.words import say
from console.tv import theme, widgets
from console.tv.art import props
from console.tv.rect import Rect
from console.tv.scene import Scene


def _key(scene: Scene, rect: Rect, name: str, *, main: bool) -> None:
    bright = main and scene.look is not theme.PLAIN
    scene.panel(rect, theme.GOLD if bright else scene.look.raised, radius=16, lip=6)
    scene.text(name, rect.inset(8, 3).moved(0, -3), 27, theme.INK if bright else theme.PAPER)


def _hint(scene: Scene, rect: Rect, key: str, label: str, click: BoxInput, *, main: bool) -> Rect:
    """A button's name and what it does, at the left of the rectangle or else the right. Returns the room left."""
    size, key_width = 36 if main else 27, widgets.width_of(key, 27) + 36
    width = min(key_width + 18 + widgets.width_of(label, size), rect.width if main else 400)
    used, rest = rect.cut_left(width, 30) if main else rect.cut_right(width, 30)[::-1]
    cap, words = used.cut_left(key_width, 16)
    _key(scene, cap.inset(0, 11), key, main=main)
    scene.text(label, words, size, theme.PAPER if main else scene.look.muted, "left")
    scene.target(used, click)
    return rest


def _cells(rect: Rect, prompt: Prompt) -> list[Rect]:
    """Each as wide as its label asks. When they do not fit, the widest give way first."""
    least, gap = 84 if prompt.style == "faces" else 76, 8 if len(prompt.options) < 14 else 4
    with theme.lettered(large=False):
        wanted = [max(widgets.width_of(option.label, 30) + 44, least) for option in prompt.options]
    room, widest = rect.width - gap * (len(wanted) - 1), rect.width
    growth = max(min(theme.type_size(30) / 30, (room - 1) / sum(wanted)), 1)  # for large text, all grow alike
    wanted = [width * growth for width in wanted]
    while sum(min(width, widest) for width in wanted) > room:
        widest *= 0.98
    cells = []
    for width in wanted:
        cell, rect = rect.cut_left(min(width, widest), gap)
        cells.append(cell)
    return cells


def _row(scene: Scene, rect: Rect, prompt: Prompt, cursor: int) -> None:
    if prompt.title:
        label, rect = rect.cut_left(min(widgets.width_of(prompt.title, 34), 380), 24)
        scene.text(prompt.title, label, 34, align="left")
    for number, (cell, option) in enumerate(zip(_cells(rect, prompt), prompt.options, strict=True)):
        chosen = number == cursor
        scene.target(cell, Pick(prompt.key, option.id))
        if prompt.style == "faces":
            colour = theme.GOLD if chosen else scene.look.muted
            scene.put(props.die(82 if chosen else 60, option.number or 0, colour), cell.centre)
            continue
        cell = cell.inset(0, 0 if chosen else 7)
        scene.panel(cell, theme.GOLD if chosen else scene.look.raised, theme.PAPER if chosen else None, 16, 6)
        words = cell.inset(min(cell.width * 0.08, 10), 2).cut_bottom(5)[0]
        scene.text(option.label, words, 30, theme.INK if chosen else theme.PAPER)


def draw(scene: Scene, show: Show) -> None:
    prompt, keys = show.prompt, show.controls
    back = prompt.back.label if prompt and prompt.back else say("common.menu")
    room = _hint(scene, theme.FOOTER, say(f"{keys}.back"), back, Back(), main=False)
    if not (prompt and prompt.options):
        return
    roll = say("keys.enter" if show.keyboard and prompt.takes_text else f"{keys}.roll")
    if prompt.style == "go":
        _hint(scene, room, roll, prompt.options[0].label, Roll(ON_ARRIVAL), main=True)
    elif prompt.direct:
        scene.text(say("fix.narrow"), room, 27, scene.look.muted, "left", "text")
    elif show.has_menu:
        room = _hint(scene, room, roll, say("common.choose"), Roll(ON_ARRIVAL), main=True)
        scene.text(
            say(f"{keys}.{'spell' if prompt.takes_text else 'steps'}"), room, 27, scene.look.muted, "left", "text"
        )
    else:
        options, help_ = room.cut_right(240, 16)
        _row(scene, options, prompt, show.cursor)
        move = f"move_{prompt.moved_by}" if prompt.moved_by and keys == "buttons" else "move"
        for line, code in zip(help_.inset(0, 0 if theme.has_large_text() else 8).rows(2), (move, "pick"), strict=True):
            scene.text(say(f"{keys}.{code}"), line, 24, scene.look.muted, "right", "text")
