"""The evening's standings."""

from console.modes.finale.boards import Evening
from console.table.show import Show
from console.tv import motion, theme, widgets
from console.tv.art import props
from console.tv.scene import Scene


def draw(scene: Scene, board: Evening, show: Show) -> None:
    start, rows = scene.beat("evening"), theme.BODY.inset(180, 0).stack(len(board.places), 8, 124)
    for number, (row, place) in enumerate(zip(rows, board.places, strict=True)):
        leads = place.rank == 1
        with scene.moving(row.centre, motion.slide(start + 0.16 * (len(rows) - 1 - number), -160, 0, 0.3)):
            scene.panel(row, scene.look.raised if leads else None, theme.GOLD if leads else scene.look.raised)
            rank, rest = row.inset(24, 6).cut_left(84, 16)
            name, score = rest.cut_right(560, 16)
            if leads:
                scene.put(props.crown(56), rank.centre)
            else:
                scene.text(str(place.rank), rank, 50, scene.look.muted)
            widgets.player(scene, name, place.name, board.seat_of(place.name), 50)
            scene.text(place.score, score, 40, theme.GOLD if leads else theme.PAPER, "right")
