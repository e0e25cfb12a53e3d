"""The menu behind the Back button: pause, the game, and the seats. The box and the phones share it."""

from collections.abc import Callable
from functools import partial

from console import lobby
from console.games.registry import GAMES
from console.hosts.host import Venue
from console.hosts.registry import HOSTS
from console.prompts import BOX_ONLY, Option, Prompt
from console.words import say

Page = Callable[[], tuple[str, list[Option]]]


class Menus:
    def __init__(
        self,
        venue: Venue,
        in_game: Callable[[], bool],
        extras: Callable[[], list[Option]],
        leave_game: Callable[[], None],
    ) -> None:
        self._venue, self._room = venue, venue.room
        self._in_game, self._extras, self._leave_game = in_game, extras, leave_game
        self._pages: list[Page] = []

    @property
    def is_open(self) -> bool:
        return bool(self._pages)

    @property
    def at_top(self) -> bool:
        return len(self._pages) == 1

    def open(self) -> None:
        self._pages = [self._top]

    def close(self) -> None:
        self._pages = []

    def prompt(self) -> Prompt:
        title, options = self._pages[-1]()
        back = Option(say("common.back"), self._pages.pop)
        return Prompt(f"menu/{len(self._pages)}/{title}", tuple(options) or (back,), "menu", title, back=back)

    def _to(self, label: str, page: Page, phones: frozenset[str] | None = None) -> Option:
        return Option(label, partial(self._pages.append, page), phones)

    def _then(self, after: Callable[[], object], option: Option) -> Option:
        return Option(option.label, lambda: (option.action(), after()), option.phones)

    @property
    def _most(self) -> int:
        return GAMES[self._room.game].max_players

    def _top(self) -> tuple[str, list[Option]]:
        playing = self._in_game()
        options = [Option(say("menu.resume" if playing else "menu.done"), self.close)]
        options += [self._then(self.close, extra) for extra in self._extras()]
        if not playing:
            options.append(self._to(say("menu.game", game=say(f"games.{self._room.game}")), self._games))
            options += HOSTS[self._room.game].lobby_options(self._venue)
        if self._room.free(self._most):
            options.append(Option(say("menu.add_computer"), partial(self._room.seat_computer, self._most)))
        options.append(self._to(say("menu.seats"), self._seats))
        if playing:
            options.append(self._to(say("menu.end"), self._confirm_end))
        elif self._room.seats:
            options.append(self._then(self.close, Option(say("menu.clear"), self._room.clear, BOX_ONLY)))
        return say("menu.paused" if playing else "menu.title"), options

    def _games(self) -> tuple[str, list[Option]]:
        picks = [Option(say(f"games.{name}"), partial(self._room.choose_game, name)) for name in GAMES]
        return say("menu.games"), [self._then(self.close, pick) for pick in picks]

    def _confirm_end(self) -> tuple[str, list[Option]]:
        end = self._then(self.close, Option(say("menu.end_yes"), self._leave_game))
        return say("menu.end_title"), [Option(say("menu.end_no"), self.close), end]

    def _label(self, number: int) -> str:
        seat = self._room.seats.get(number)
        return say("menu.seat", number=number, name=seat.name if seat else say("lobby.free"))

    def _seats(self) -> tuple[str, list[Option]]:
        numbers = sorted({*range(1, self._most + 1), *self._room.seats})
        return say("menu.seats"), [self._to(self._label(number), partial(self._seat, number)) for number in numbers]

    def _seat(self, number: int) -> tuple[str, list[Option]]:
        room, seat = self._room, self._room.seats.get(number)
        if seat is None:
            sit = partial(room.seat_guest, number, lobby.kinds_for(self._venue, number, None)[0])
            return self._label(number), [Option(say("menu.add_guest"), sit)]
        # Changing how a person plays, or unseating them, is theirs or the box's to do.
        own = frozenset({seat.name}) if seat.phone or (self._in_game() and seat.kind != "computer") else None
        options = []
        if seat.kind != "computer":
            label = say("menu.kind", kind=say(f"{room.game}.kind_{seat.kind}"))
            options.append(Option(label, partial(lobby.next_kind, self._venue, number), own))
        if not self._in_game():
            options.append(self._then(self.close, Option(say("menu.first"), partial(room.choose_first, seat.name))))
            options.append(self._to(say("menu.move"), partial(self._move, number)))
        options.append(self._then(self.close, Option(say("menu.remove"), partial(room.vacate, number), own)))
        return self._label(number), options

    def _move(self, number: int) -> tuple[str, list[Option]]:
        others = [other for other in range(1, self._most + 1) if other != number]
        swaps = [Option(self._label(other), partial(self._room.swap, number, other)) for other in others]
        return say("menu.move"), [self._then(self.close, swap) for swap in swaps]
