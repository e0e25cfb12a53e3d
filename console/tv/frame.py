"""What surrounds every screen: the headline above it, and the prompt below it or over it."""

from collections.abc import Callable
from typing import Any

from console.hosts.guess_club.host import ClubBoard
from console.hosts.guessocracy.host import GuessocracyBoard
from console.lobby import LobbyBoard
from console.prompts import Prompt
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.screens import guess_club, guessocracy, lobby
from console.tv.theme import Box
from console.words import say, speaking

_MENU_ROWS = 9
_SCREENS: dict[type, Callable[[Canvas, Any, Show], None]] = {
    LobbyBoard: lobby.draw,
    GuessocracyBoard: guessocracy.draw,
    ClubBoard: guess_club.draw,
}


def _hint(canvas: Canvas, box: Box, key: str, label: str, *, main: bool) -> Box:
    """A button's name and what it does, at the left of the box or else the right. Returns the room left."""
    key_width, label_width = (
        canvas.width_of(key, 28, bold=True) + 36,
        canvas.width_of(label, 34 if main else 28, bold=main),
    )
    width = min(key_width + 16 + label_width, box.width)
    used, rest = box.cut_left(width, 40) if main else box.cut_right(width, 40)[::-1]
    cap, words = used.inset(0, 16).cut_left(key_width, 16)
    widgets.pill(canvas, cap, key, theme.GOLD if main else theme.RAISED, theme.NIGHT if main else theme.PAPER, 28)
    canvas.text(label, words, 34 if main else 28, theme.PAPER if main else theme.MUTED, bold=main)
    return rest


def _row(canvas: Canvas, box: Box, prompt: Prompt, cursor: int) -> None:
    if prompt.title:
        label, box = box.cut_left(min(canvas.width_of(prompt.title, 34, bold=True), 300), 24)
        canvas.text(prompt.title, label, 34, bold=True)
    cells = box.columns(len(prompt.options), 8, 420 if prompt.style == "row" else 96)
    for number, (cell, option) in enumerate(zip(cells, prompt.options, strict=True)):
        chosen = number == cursor
        if prompt.style == "faces":
            widgets.die(
                canvas,
                cell.square(88 if chosen else 66),
                int(option.label),
                theme.GOLD if chosen else theme.MUTED,
            )
        else:
            canvas.panel(cell.inset(0, 4), theme.GOLD if chosen else theme.RAISED, 14)
            canvas.text(
                option.label,
                cell.inset(4, 4),
                30,
                theme.NIGHT if chosen else theme.PAPER,
                "centre",
                bold=True,
            )


def _menu(canvas: Canvas, prompt: Prompt, cursor: int) -> None:
    canvas.text(prompt.title, theme.TITLE, 72, align="centre", bold=True)
    across = 1 + (len(prompt.options) - 1) // _MENU_ROWS
    box = Box(theme.BODY.x, 224, theme.BODY.width, theme.BODY.bottom - 224).inset(314 if across == 1 else 0, 0)
    rows = [row for column in box.columns(across, 14) for row in column.rows(-(-len(prompt.options) // across), 10, 92)]
    for number, (row, option) in enumerate(zip(rows, prompt.options, strict=False)):
        chosen = number == cursor
        widgets.pill(
            canvas,
            row,
            option.label,
            theme.GOLD if chosen else theme.PANEL,
            theme.NIGHT if chosen else theme.PAPER,
            40,
        )


def _footer(canvas: Canvas, show: Show) -> None:
    prompt, keys = show.prompt, "keys" if show.keyboard else "buttons"
    back = prompt.back.label if prompt and prompt.back else say("common.menu")
    room = _hint(canvas, theme.FOOTER, say(f"{keys}.back"), back, main=False)
    if not (prompt and prompt.options):
        return
    if prompt.style == "go":
        _hint(canvas, room, say(f"{keys}.roll"), prompt.options[0].label, main=True)
    elif prompt.style == "menu":
        room = _hint(canvas, room, say(f"{keys}.roll"), say("common.choose"), main=True)
        canvas.text(say(f"{keys}.steps"), room, 28, theme.MUTED)
    else:
        options, help_ = room.cut_right(330, 16)
        _row(canvas, options, prompt, show.cursor)
        for line, code in zip(help_.inset(0, 8).rows(2), ("move", "pick"), strict=True):
            canvas.text(say(f"{keys}.{code}"), line, 26, theme.MUTED, "right")


def _corners(canvas: Canvas, show: Show) -> None:
    if show.notices:
        widgets.pill(canvas, theme.CORNERS, show.notices[0], theme.BAD)
        return
    left, right = theme.CORNERS.columns(2, 20)
    canvas.text(show.stage.corner, left, 30, theme.MUTED, bold=True)
    in_lobby = isinstance(show.stage.board, LobbyBoard) and not (show.prompt and show.prompt.style == "menu")
    if show.invitation and not in_lobby:
        invitation = say("common.join", address=show.invitation.address, code=show.invitation.code)
        canvas.text(invitation, right, 28, theme.MUTED, "right")


def draw(canvas: Canvas, show: Show) -> None:
    with speaking(show.language):
        _draw(canvas, show)


def _draw(canvas: Canvas, show: Show) -> None:
    canvas.clear()
    _corners(canvas, show)
    if show.prompt and show.prompt.style == "menu":
        _menu(canvas, show.prompt, show.cursor)
    else:
        canvas.text(show.stage.title, theme.TITLE, 72, bold=True)
        canvas.text(show.stage.line, theme.LINE, 38, theme.MUTED)
        if screen := _SCREENS.get(type(show.stage.board)):
            screen(canvas, show.stage.board, show)
    _footer(canvas, show)


def draw_wait(canvas: Canvas, waited: float | None) -> None:
    bar = theme.WAIT_BAR
    canvas.surface.fill(theme.NIGHT, canvas.rect(bar))
    if waited is not None:
        canvas.surface.fill(theme.GOLD, canvas.rect(bar._replace(width=bar.width * (1 - waited))))
