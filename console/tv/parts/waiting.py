"""Shows who is waiting for a seat: as a strip between games, and as a label during one."""

from collections.abc import Sequence

from console.text.words import isolated, say
from console.tv import theme, widgets
from console.tv.rect import Rect
from console.tv.scene import Scene

_LABEL_SIZE, _LABEL_WIDTH = 28, 430
_WIDEST_NAME = 400


def draw(scene: Scene, rect: Rect, names: Sequence[str]) -> None:
    """Draws as many names as fit, in order, and how many more there are."""
    size = rect.height * 0.6
    scene.panel(rect, edge=theme.SKY)
    label, rest = rect.inset(8, 6).cut_left(widgets.width_of(say("queue.title"), size) + 44, 14)
    widgets.pill(scene, label, say("queue.title"), theme.SKY, size=size)
    for place, name in enumerate(names, 1):
        width = min(widgets.width_of(name, size), _WIDEST_NAME) + size * 1.5 + 24
        if width > rest.width - (size * 2.4 if place < len(names) else 0):
            scene.text(f"+{len(names) - place + 1}", rest, size, theme.SKY, "left")
            return
        cell, rest = rest.cut_left(width, 10)
        scene.panel(cell, scene.look.raised, radius=14)
        number, words = cell.inset(10, 0).cut_left(size * 1.3, size * 0.2)
        scene.text(str(place), number, size * 0.85, theme.GOLD)
        scene.text(name, words, size, align="left")


def label(scene: Scene, rect: Rect, names: Sequence[str]) -> tuple[Rect, Rect]:
    """Names the first few at the right of the rectangle. Returns the room that is left, and the label's own."""

    def naming(count: int) -> str:
        first = say("queue.next_up", names=say("common.comma").join(map(isolated, names[:count])))
        return f"{first} +{len(names) - count}" if names[count:] else first

    text = next((each for each in map(naming, (3, 2)) if widgets.width_of(each, _LABEL_SIZE) < _LABEL_WIDTH), naming(1))
    rest, own = rect.cut_right(min(widgets.width_of(text, _LABEL_SIZE), _LABEL_WIDTH) + 32, 16)
    plain = scene.look is theme.PLAIN  # a camera may be watching
    widgets.pill(
        scene, own, text, *((scene.look.raised, theme.PAPER) if plain else (theme.SKY, theme.INK)), _LABEL_SIZE
    )
    return rest, own
