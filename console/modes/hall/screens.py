"""The hall of fame on the TV."""

from collections.abc import Mapping

from console.modes.game.spec import GameSpec
from console.modes.hall.pages import SIDE_BY_SIDE, DiceChart, HallBoard, Lists, Row
from console.table.show import Show
from console.text.words import say
from console.tv import motion, theme
from console.tv.art import props
from console.tv.rect import Rect, around
from console.tv.scene import Scene
from console.tv.screen import Screen, Screens
from console.tv.theme import Look


def _row(scene: Scene, rect: Rect, row: Row) -> None:
    rank, rest = rect.cut_left(56, 8)
    name, amount = rest.cut_right(150, 8)
    ink = theme.GOLD if row.rank == 1 else theme.PAPER
    if row.rank == 1:
        scene.put(props.crown(38), rank.centre)
    else:
        scene.text(str(row.rank), rank, 34, scene.look.muted)
    scene.text(row.name, name, 40, ink, "left")
    scene.text(row.amount, amount, 40, ink, "right")


def _lists(scene: Scene, board: Lists, show: Show) -> None:
    start, count = scene.beat("hall", board), len(board.lists)
    counts = [count] if count <= SIDE_BY_SIDE else [count - count // 2, count // 2]
    bands = zip(theme.BODY.rows(len(counts), 16), counts, strict=True)
    cells = [cell for band, across in bands for cell in band.spread(across, 16, 1728 / max(counts[0], 2) - 10)]
    for number, (cell, (title, rows)) in enumerate(zip(cells, board.lists, strict=True)):
        with scene.moving(cell.centre, motion.slide(start + 0.1 * number, 0, 50, 0.3)):
            scene.panel(cell, edge=scene.look.raised)
            heading, rest = cell.inset(18, 12).cut_top(62, 6)
            scene.panel(heading, scene.look.raised, radius=14)
            scene.text(title, heading.inset(12, 2), 36)
            for rect, row in zip(rest.rows(len(rows), 2, 78), rows, strict=True):
                _row(scene, rect, row)


def _dice(scene: Scene, board: DiceChart, show: Show) -> None:
    start, rect = scene.beat("dice chart"), theme.BODY.inset(180, 0)
    scene.panel(rect, edge=scene.look.raised)
    plot, legend = rect.inset(50, 16).cut_bottom(44, 6)
    top = max(*board.faces, *board.expected, 1)
    for face, (column, seen, expected) in enumerate(zip(plot.columns(6, 50), board.faces, board.expected, strict=True)):
        bars, foot = column.cut_bottom(150, 10)
        die, figure = foot.cut_top(96, 4)
        _, bar = bars.inset(16, 0).cut_bottom(max((bars.height - 12) * seen / top, 8))
        with scene.moving(bar.at(0.5, 1), motion.grow(start + 0.08 * face, 0.4)):
            scene.panel(bar, theme.SKY, radius=min(12, bar.height / 2))
        if expected:
            level = bars.bottom - (bars.height - 12) * expected / top
            scene.panel(around((bars.centre[0], level), bars.width + 16, 8), theme.GOLD, radius=4)
        scene.put(props.die(92, face + 1, theme.PAPER), die.centre)
        scene.text(str(seen), figure, 40)
    scene.text(say("hall.legend") if any(board.expected) else "", legend, 30, theme.GOLD, face="text")


def screens(games: Mapping[str, GameSpec]) -> Screens:
    def look(board: HallBoard) -> Look:
        return games[board.game].look

    return {Lists: Screen(_lists, look), DiceChart: Screen(_dice, look)}
