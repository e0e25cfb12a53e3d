"""The lobby: guests take seats with a press, and Roll starts the game."""

from dataclasses import dataclass

from console.app.games import GAMES
from console.app.kits import HOSTS
from console.modes.game.mode import Context
from console.table.inputs import SeatButton
from console.table.room import Kind, Seat
from console.table.show import Cue, Stage
from console.text.words import say


@dataclass(frozen=True)
class LobbyBoard:
    game: str
    seats: tuple[tuple[str, Kind] | None, ...]  # from seat 1
    first: str | None
    notes: tuple[str, ...]


def kinds_for(context: Context, number: int, seat: Seat | None) -> list[Kind]:
    """The ways in which this seat can keep its secrets, the best first."""
    kinds: list[Kind] = ["phone"] if seat and seat.phone else []
    kinds += ["knobs"] if number in context.devices.knobs.seats else []
    kinds += ["buttons", "cardboard"]
    on_table = [kind for kind in kinds if kind in HOSTS[context.room.game].on_table]
    return [kind for kind in kinds if kind not in on_table[1:]]  # to this game those are all one


def next_kind(context: Context, number: int) -> None:
    seat = context.room.seats[number]
    kinds = kinds_for(context, number, seat)
    context.room.change(number, kind=kinds[(kinds.index(seat.kind) + 1) % len(kinds) if seat.kind in kinds else 0])


def press(context: Context, button: SeatButton) -> None:
    """Either button sits down. Then the small one changes the dials, and the large one stands up."""
    room, seat = context.room, context.room.seats.get(button.seat)
    if seat is None or seat.kind == "computer":
        room.seat_guest(button.seat, kinds_for(context, button.seat, None)[0])
    elif button.size == "small":
        next_kind(context, button.seat)
    elif not seat.phone:  # guests try their buttons out, which must not cost a phone its seat
        room.vacate(button.seat)


def fill_seats(context: Context) -> None:
    """Whoever pressed Roll is playing, and computers make up the numbers."""
    room, game = context.room, GAMES[context.room.game]
    beyond = [number for number in room.seats if number > game.max_players]
    for number, free_seat in zip(beyond, room.free(game.max_players), strict=False):
        room.swap(number, free_seat)
    free = room.free(game.max_players)
    if free and all(player.control == "computer" for player in room.players(game.max_players, ())):
        room.seat_guest(free[0], kinds_for(context, free[0], None)[0])
    while len(room.players(game.max_players, ())) < game.min_players:
        room.seat_computer(game.max_players)


def stage(context: Context, claimant: str | None) -> Stage:
    room, game = context.room, GAMES[context.room.game]
    seats = [room.seats.get(number) for number in range(1, game.max_players + 1)]
    names = [seat.name for seat in seats if seat]
    notes = HOSTS[game.name].lobby_notes(context)
    if not room.evening:
        notes.append(say("practice.offer"))
    if (watchers := len(room.seats) - game.max_players) > 0:
        notes.append(say("lobby.too_many", count=watchers, most=game.max_players))
    board = LobbyBoard(
        game.name,
        tuple((seat.name, seat.kind) if seat else None for seat in seats),
        room.first(names) if names else None,
        tuple(notes),
    )
    line = say("lobby.claim", name=claimant) if claimant else say(f"games.{game.name}_line")
    cue = Cue("lock", board.seats) if names else None
    return Stage("lobby", say("common.product"), say(f"games.{game.name}"), line, board, frozenset({"ready_lamp"}), cue)
