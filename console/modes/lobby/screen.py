"""Draws the lobby: the seats, and how to join."""

from collections.abc import Mapping
from functools import partial

from console.modes.game.spec import GameSpec
from console.modes.lobby.mode import LobbyBoard
from console.table.inputs import ON_ARRIVAL, SeatButton
from console.table.show import Show
from console.text.words import say
from console.tv import motion, theme, widgets
from console.tv.art import mascots
from console.tv.keyboard import SEAT_KEYS
from console.tv.parts import invitation, waiting
from console.tv.rect import Rect
from console.tv.scene import Lectern, Scene
from console.tv.screen import Screen, Screens

_FIGURE = Rect(70, 48, 330, 330)  # of the announcer, whose stage this is
_BUBBLE_HEIGHT = 104
_HEADLINE = theme.HEADLINE.cut_left(_FIGURE.right + 20 - theme.HEADLINE.x)[1]


def _lectern(board: LobbyBoard, show: Show) -> Lectern:
    """While nobody is being greeted, the announcer says what to do next."""
    bubble = _beside_the_invitation(show)[0].cut_top(_BUBBLE_HEIGHT)[0].cut_left(_FIGURE.right + 26 - theme.BODY.x)[1]
    ready = any(seat and seat[1] != "computer" for seat in board.seats)
    words = say("show.all_here" if ready else "show.take_a_seat")
    return Lectern(_FIGURE, bubble, 46, words, "glad" if ready else "calm")


def _beside_the_invitation(show: Show) -> tuple[Rect, Rect]:
    if not show.invitation:
        return theme.BODY.cut_right(0)
    return theme.BODY.cut_right(720 if show.invitation.wifi else 440, 24)


def _ornaments(scene: Scene, board: LobbyBoard, game: GameSpec, title: str) -> None:
    """The game's pieces, thrown in on either side of the game's name."""
    at, (x, y) = scene.beat("lobby", board.game), _HEADLINE.at(0.5, 0.31)
    reach = widgets.width_of(title, 76) / 2
    for number, colour in enumerate(("pink", "white", "blue", "yellow", "red", "green")):
        side, place = (-1, 1)[number % 2], number // 2
        size, fill = 80 - 14 * place, theme.DICE[colour]
        piece = game.ornament(size, number + 1, fill)
        target = (x + side * (reach + 76 + place * (88 - 7 * place)), y + (0, 10, -4)[place])
        scene.put(piece, target, motion.fly(at + 0.08 * number, (x + side * 1000, y), target, 0.7, turns=-side))


def _seat(scene: Scene, rect: Rect, number: int, board: LobbyBoard, keyboard: bool) -> None:
    seat, look = board.seats[number - 1], scene.look
    scene.panel(rect, look.raised if seat else look.panel, theme.of_seat(number) if seat else look.raised)
    if rect.width > 1.7 * rect.height:  # a low card has the mascot beside the name
        figure, words = rect.inset(12, 8).cut_left(min(rect.height * 0.7, rect.width * 0.32), 6)
        figure, (name, detail) = figure.cut_top(30)[1], words.cut_top(16)[1].cut_bottom(words.height * 0.44)
    else:
        above, detail = rect.inset(12, 8).cut_bottom(54)
        figure, name = above.cut_bottom(min(above.height * 0.45, 54))
    size = min(figure.width, figure.height, 150)
    scene.text(str(number), rect.inset(14, 8)._replace(width=36, height=44), 34, look.muted)
    if seat is None:
        key = SEAT_KEYS[number - 1][0].upper() if keyboard and number <= len(SEAT_KEYS) else None
        how = say("buttons.sit" if number in board.with_buttons else "keys.sit" if key else "lobby.no_buttons", key=key)
        scene.target(rect, SeatButton(number, "large", ON_ARRIVAL))
        scene.put(
            mascots.silhouette(size * 0.8, number, theme.mixed(theme.of_seat(number), look.panel, 0.55)), figure.centre
        )
        scene.text(say("lobby.free"), name, 34, look.muted)
        scene.text(how, detail, 24, look.muted, face="text")
        return
    at, how = scene.beat("seated", number, seat[0]), say(f"{board.game}.kind_{seat[1]}")
    scene.put(mascots.mascot(size, number, "glad"), figure.centre, motion.pop(at), motion.hop(at + 0.3))
    scene.text(seat[0], name, 48)
    if theme.is_host(number):
        mark = rect.moved(4, -10).cut_top(36)[0].cut_right(min(widgets.width_of(say("host.mark"), 24) + 28, 110))[1]
        widgets.pill(scene, mark, say("host.mark"), theme.PAPER, theme.INK, 24)
    scene.text(say("lobby.first", how=how) if seat[0] == board.first else how, detail, 24, look.muted, face="text")


def _notes(scene: Scene, body: Rect, notes: list[str]) -> Rect:
    """Draws them at the foot of the body. Returns the room above."""
    one_row, two_rows = (46, 84) if theme.has_large_text() else (36, 58)
    heights = [one_row if widgets.width_of(note, 23, "text") < body.width else two_rows for note in notes]
    above, below = body.cut_bottom(min(sum(heights), 210), 12)
    squeeze = below.height / sum(heights)
    for number, (note, height) in enumerate(zip(notes, heights, strict=True)):
        row, below = below.cut_top(height * squeeze)
        scene.text(note, row, 26, theme.GOLD if number else scene.look.muted, face="text")
    return above


def _draw(games: Mapping[str, GameSpec], scene: Scene, board: LobbyBoard, show: Show) -> None:
    _ornaments(scene, board, games[board.game], show.stage.title)
    body, side = _beside_the_invitation(show)
    body = body.cut_top(_BUBBLE_HEIGHT, 16)[1]
    if show.invitation:
        invitation.draw(scene, side, show.invitation)
    if show.waiting:
        body, strip = body.cut_bottom(58, 8)
        waiting.draw(scene, strip, show.waiting)
    notes = [say(f"{show.controls}.lobby"), *board.notes]
    with theme.lettered(large=theme.has_large_text() and len(notes) < 4):  # more would leave no room for the seats
        seats = _notes(scene, body, notes)
    for number, rect in enumerate(seats.grid(len(board.seats), len(board.seats) // 2, 14), 1):
        _seat(scene, rect, number, board, show.keyboard)


def screens(games: Mapping[str, GameSpec]) -> Screens:
    screen = Screen(
        partial(_draw, games),
        lambda board: games[board.game].look,
        lambda *_: _HEADLINE,
        lectern=_lectern,
        invites=True,
    )
    return {LobbyBoard: screen}
