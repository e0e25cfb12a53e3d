"""The story of the scores: a line for each player, drawn a round at a time."""

import math

from console.modes.finale.boards import Chart
from console.table.show import Show
from console.text.words import say
from console.tv import motion, theme, widgets
from console.tv.art import mascots, shapes
from console.tv.rect import Rect, around
from console.tv.scene import Scene

_SECONDS, _PEN = 2.6, 7


def _levels(low: int, high: int) -> range:
    """Round numbers that span the scores, at most seven of them."""
    steps = (size * 10**power for power in range(12) for size in (1, 2, 5))
    step = next(step for step in steps if math.ceil(high / step) - low // step <= 6)
    return range(low // step * step, max(math.ceil(high / step), low // step + 1) * step + 1, step)


def _axes(scene: Scene, plot: Rect, levels: range, rounds: int) -> None:
    for number, level in enumerate(levels):
        y = plot.bottom - plot.height * number / (len(levels) - 1)
        scene.panel(around((plot.centre[0], y), plot.width, 2), scene.look.raised, radius=0)
        label = str(level).replace("-", "\N{MINUS SIGN}")
        scene.text(label, Rect(plot.x - 110, y - 20, 80, 40), 26, scene.look.muted, "right")
    for number in range(rounds + 1):
        spot = around((plot.x + plot.width * number / rounds, plot.bottom + 46), min(plot.width / rounds - 6, 170), 38)
        label = say("show.start") if not number else say("show.round", number=number) if rounds <= 7 else str(number)
        scene.text(label, spot, 26, scene.look.muted)


def draw(scene: Scene, board: Chart, show: Show) -> None:
    start, (rect, legend) = scene.beat("chart"), theme.BODY.cut_right(450, 16)
    scene.panel(rect, edge=scene.look.raised)
    plot = Rect(rect.x + 126, rect.y + 44, rect.width - 210, rect.height - 126)
    known = [score for _, scores in board.lines for score in scores if score is not None] or [0]
    levels, rounds = _levels(min(known), max(known)), max(max(len(scores) for _, scores in board.lines) - 1, 1)
    _axes(scene, plot, levels, rounds)
    width, seconds = plot.width / rounds, _SECONDS / rounds

    def height_of(score: int, line: int) -> float:
        apart = (line - (len(board.lines) - 1) / 2) * 3  # so that equal scores do not hide one another
        return plot.height * (1 - (score - levels[0]) / (levels[-1] - levels[0])) + apart

    lines = [(n, board.seat_of(place.name), scores) for n, (place, scores) in enumerate(board.lines)][::-1]
    for number in range(rounds):
        strokes = tuple(
            (theme.of_seat(seat), ((0.0, height_of(before, n) + 20), (width, height_of(after, n) + 20)))
            for n, seat, scores in lines
            for before, after in zip(scores[number : number + 1], scores[number + 1 :], strict=False)
            if before is not None and after is not None
        )
        art = shapes.strokes(width, plot.height + 40, _PEN, strokes)
        scene.put(
            art, (plot.x + width * (number + 0.5), plot.centre[1]), motion.wipe(start + number * seconds, seconds)
        )
        scene.sound(start + (number + 1) * seconds, f"die_{min(number + 1, 7)}")
    for n, seat, scores in lines:
        for number, score in enumerate(scores):
            if score is not None:
                twins = [m for m, _, others in lines if others[number : number + 1] == (score,)]
                x = plot.x + width * number + (twins.index(n) - (len(twins) - 1) / 2) * (24 if number == rounds else 8)
                piece = (
                    mascots.mascot(54, seat, "calm")
                    if number == rounds
                    else mascots.silhouette(26, seat, theme.of_seat(seat))
                )
                scene.put(piece, (x, plot.y + height_of(score, n)), motion.pop(start + number * seconds))
    ranked = sorted((place for place, _ in board.lines), key=lambda place: place.rank)
    for row, place in zip(legend.stack(len(ranked), 8, 110), ranked, strict=True):
        scene.panel(row, edge=theme.of_seat(board.seat_of(place.name)), radius=18)
        name, figure = row.inset(16, 6).cut_right(120, 8)
        widgets.player(scene, name, place.name, board.seat_of(place.name), 36)
        scene.text(place.score, figure, 44, align="right")
