"""A reveal: the votes stacked on their faces, and the stick."""

from console.games.guessocracy.state import Phase
from console.games.guessocracy.tally import FACES
from console.games.guessocracy.view import Poll
from console.hosts.guessocracy.host import GuessocracyBoard
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.keyboard import SEAT_KEYS
from console.tv.theme import Box
from console.words import say


def _stick(canvas: Canvas, box: Box, board: GuessocracyBoard, poll: Poll, keyboard: bool) -> None:
    dial = board.view.dial
    if poll.stick:
        taken = say(
            "guessocracy.stick_taken",
            name=poll.stick.name,
            size=say(f"dial.{dial}_size"),
            ms=round(poll.stick.after_ms),
        )
        widgets.pill(canvas, box, taken, theme.BAD, size=40)
        return
    keys = [
        say("keys.key_of", key=SEAT_KEYS[seat - 1][dial == "small"].upper(), seat=seat)
        for seat in board.button_racers
        if keyboard
    ]
    canvas.framed(box, theme.DIAL[dial])
    free = (
        say("keys.stick", keys=say("common.comma").join(keys))
        if keys
        else say("guessocracy.stick_free", size=say(f"dial.{dial}_size"))
    )
    canvas.text(free, box.inset(24, 8), 36, theme.DIAL[dial], "centre", bold=True)


def draw(canvas: Canvas, box: Box, board: GuessocracyBoard, show: Show) -> None:
    view = board.view
    poll = view.polls[view.dial] if view.phase is Phase.REVEAL else None
    votes, colour = poll.votes if poll else view.keyed, theme.DIAL[view.dial]
    chart, banner = box.cut_bottom(84, 14)
    for column, face in zip(chart.columns(len(FACES), 12), FACES, strict=True):
        voters, won = [name for name, vote in votes.items() if vote == face], poll and poll.majority == face
        canvas.framed(column, colour if won else theme.PANEL)
        stack, foot = column.inset(10, 12).cut_bottom(84, 10)
        label, stack = stack.cut_top(62, 4)
        face_box, figure = foot.inset(6, 0).columns(2)
        widgets.die(canvas, face_box, face, colour if won else theme.MUTED)
        canvas.text(
            str(len(voters)) if voters else "",
            figure,
            52,
            colour if won else theme.PAPER,
            "centre",
            bold=True,
        )
        if poll and won:
            crown = say(f"guessocracy.tie_{view.dial}") if poll.tied else say("guessocracy.crown")
            canvas.text(crown, label, 30, colour, "centre", bold=True)
        slots = stack.rows(max(len(voters), 4), 6)[::-1]
        for slot, name in zip(slots, voters, strict=False):
            canvas.panel(slot, theme.PLAYERS[board.seat_of(name) - 1], 10)
            canvas.text(name, slot.inset(5, 0), 30, theme.NIGHT, "centre", bold=True)
    if poll:
        _stick(canvas, banner, board, poll, show.keyboard)
