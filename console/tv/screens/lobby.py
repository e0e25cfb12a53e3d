"""The lobby: the seats, and how to join."""

from functools import lru_cache

import numpy as np
import segno

from console.lobby import LobbyBoard
from console.show import Invitation, Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.keyboard import SEAT_KEYS
from console.tv.theme import Box
from console.words import say
from vision.arrays import Pixels


@lru_cache(maxsize=1)
def _qr_code(url: str) -> Pixels:
    dark = np.array(list(segno.make_qr(url, error="m").matrix_iter(border=4)), bool)
    return np.repeat(np.where(dark, 0, 255).astype(np.uint8)[..., None], 3, 2)


def _invitation(canvas: Canvas, box: Box, invitation: Invitation) -> None:
    canvas.panel(box)
    heading, rest = box.inset(20, 12).cut_top(54, 4)
    picture, rest = rest.cut_top(350, 8)
    address, rest = rest.cut_top(46)
    code, advice = rest.cut_top(60)
    canvas.text(say("lobby.scan"), heading, 34, align="centre", bold=True)
    canvas.picture(_qr_code(invitation.url), picture, smooth=False)
    canvas.text(invitation.address, address, 34, align="centre")
    canvas.text(say("lobby.code", code=invitation.code), code, 44, theme.GOLD, "centre", bold=True)
    canvas.text(say("lobby.mobile_data"), advice, 24, theme.MUTED, "centre")


def _seat(canvas: Canvas, box: Box, number: int, board: LobbyBoard, keyboard: bool) -> None:
    seat = board.seats[number - 1]
    canvas.panel(box, theme.RAISED if seat else theme.PANEL)
    spot, rest = box.inset(20, 6).cut_left(68, 18)
    name, detail = rest.inset(0, max(rest.height - 112, 0) / 2).cut_bottom(38)
    widgets.badge(canvas, spot, number)
    if seat:
        how = say(f"{board.game}.kind_{seat[1]}")
        canvas.text(seat[0], name, 44, bold=True)
        canvas.text(say("lobby.first", how=how) if seat[0] == board.first else how, detail, 27, theme.PAPER)
        return
    canvas.text(say("lobby.free"), name, 36, theme.MUTED)
    key = SEAT_KEYS[number - 1][0].upper() if number <= len(SEAT_KEYS) else None
    canvas.text(
        say("keys.sit" if keyboard else "buttons.sit", key=key) if key else say("lobby.no_buttons"),
        detail,
        27,
        theme.MUTED,
    )


def draw(canvas: Canvas, board: LobbyBoard, show: Show) -> None:
    body = theme.BODY
    if show.invitation:
        body, side = body.cut_right(470, 24)
        _invitation(canvas, side, show.invitation)
    notes = [say("keys.lobby" if show.keyboard else "buttons.lobby"), *board.notes]
    seats, below = body.cut_bottom(38 * len(notes), 14)
    for number, box in enumerate(seats.grid(len(board.seats), 2, 14), 1):
        _seat(canvas, box, number, board, show.keyboard)
    for number, (row, note) in enumerate(zip(below.rows(len(notes)), notes, strict=True)):
        canvas.text(note, row, 28, theme.GOLD if number else theme.MUTED)
