"""The scores, and the reason for each change."""

from console.games.guessocracy.state import Change
from console.hosts.guessocracy.host import GuessocracyBoard
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say


def _own(changes: tuple[Change, ...], name: str) -> list[Change]:
    return [change for change in changes if change.name == name]


def _gain(canvas: Canvas, box: Box, changes: list[Change], size: float) -> None:
    if changes:
        text, colour = widgets.signed(sum(change.points for change in changes))
        canvas.text(text, box, size, colour, "right", bold=True)


def draw_column(canvas: Canvas, box: Box, board: GuessocracyBoard) -> None:
    view = board.view
    heading, rows = box.cut_top(40, 4)
    canvas.text(say("guessocracy.popularity"), heading, 28, theme.MUTED, "right")
    for row, (name, score) in zip(rows.rows(len(view.scores), 8, 104), view.scores.items(), strict=True):
        canvas.panel(row)
        label, figure = row.inset(14, 4).cut_right(76, 4)
        roles = [
            say(f"guessocracy.holds_{dial}")
            for dial, poll in view.polls.items()
            if poll.stick and poll.stick.name == name
        ]
        roles = roles or [say("guessocracy.chair")] * (name == view.chair)
        latest = _own(view.latest, name)
        if roles or latest:
            label, below = label.cut_bottom(34)
            role, gain = below.cut_right(64)
            canvas.text(say("common.comma").join(roles), role, 24, theme.MUTED)
            _gain(canvas, gain, latest, 26)
        widgets.player(canvas, label, name, board.seat_of(name), 32)
        canvas.text(str(score), figure, 52, align="right", bold=True)


def draw_verdict(canvas: Canvas, box: Box, board: GuessocracyBoard, show: Show) -> None:
    changes = board.view.latest
    if not changes:
        canvas.panel(box)
        canvas.text(say("verdict.no_change"), box, 48, theme.MUTED, "centre")
    for row, change in zip(box.rows(len(changes), 8, 104), changes, strict=True):
        canvas.panel(row)
        label, rest = row.inset(22, 4).cut_left(440, 16)
        points, reason = rest.cut_left(110, 28)
        widgets.player(canvas, label, change.name, board.seat_of(change.name), 38)
        _gain(canvas, points, [change], 52)
        canvas.text(say(f"reason.{change.reason}"), reason, 34)


def draw_standings(canvas: Canvas, box: Box, board: GuessocracyBoard) -> None:
    view = board.view
    ordered = sorted(view.scores.items(), key=lambda entry: -entry[1])
    for row, (name, score) in zip(box.rows(len(ordered), 10, 120), ordered, strict=True):
        canvas.panel(row)
        label, rest = row.inset(22, 4).cut_left(440, 16)
        reasons, figure = rest.cut_right(100, 8)
        reasons, gain = reasons.cut_right(100, 8)
        changes = _own(view.changes, name)
        parts = [
            f"{widgets.signed(each.points)[0]} {say(f'reason.{each.reason}_short', dial=say(f'dial.{each.dial}'))}"
            for each in changes
        ]
        widgets.player(canvas, label, name, board.seat_of(name), 40)
        canvas.text(say("common.comma").join(parts), reasons, 30, theme.MUTED)
        _gain(canvas, gain, changes, 40)
        canvas.text(str(score), figure, 60, align="right", bold=True)
