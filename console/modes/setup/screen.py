"""Set-up: a live picture, and what has been checked."""

from console.table.show import Checklist, Show
from console.tv import theme, widgets
from console.tv.art import shapes
from console.tv.scene import Scene
from console.tv.screen import Screen, Screens


def draw(scene: Scene, board: Checklist, show: Show) -> None:
    rect, count = theme.BODY, len(board.checks)
    if board.picture:
        picture, rect = rect.cut_left(900 if count else rect.width, 28)
        widgets.photo(scene, picture, board.picture)
    across = 1 if board.picture or count <= 7 else 2 if count <= 14 else 3
    down = -(-count // across)
    columns = rect.spread(across, 12, 1400)
    rows = [row for column in columns for row in column.stack(down, 10, 150)] if count else []
    for row, check in zip(rows, board.checks, strict=False):
        scene.panel(row, edge={"good": theme.GREEN, "bad": theme.BAD}.get(check.state, scene.look.raised))
        spot, words = row.inset(20, 8).cut_left(52, 18)
        scene.put(shapes.mark(52, check.state), spot.centre)
        scene.text(check.text, words, 34, align="left", face="text")


SCREENS: Screens = {Checklist: Screen(draw, lambda _: theme.PLAIN)}
