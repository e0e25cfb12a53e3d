"""What one phone shows. It is made from the public Show and that player's own panel, and nothing else."""

from typing import Any

from console.phones import pages
from console.phones.access import ModesForPhones
from console.phones.guests import Guest, mark
from console.rules.seating import names
from console.table.faults import Faults
from console.table.prompts import Role
from console.table.room import Room, Seat
from console.table.show import Show
from console.text.words import say, speaking


class PageWriter:
    """Writes the pages of one moment, in the language of its Show."""

    def __init__(self, modes: ModesForPhones, room: Room, faults: Faults, show: Show) -> None:
        self._modes, self._room, self._faults, self._show = modes, room, faults, show
        game, stage, card = modes.game, show.stage, None
        with speaking(show.language):
            self._scores = game.scores if game else {seat.name: "" for seat in room.seats.values()}
            with faults.caught():
                card = game.card() if game else None
        scores = [(name, score, room.number_of(name)) for name, score in self._scores.items()]
        self._shared: dict[str, Any] = {
            "language": show.language,
            "game": room.game,
            "playing": game is not None,
            "corner": stage.corner,
            "title": stage.title,
            "line": stage.line,
            "tip": show.tip,
            "scores": scores,
            "card": card,
        }

    def page(self, guest: Guest, seat: Seat | None) -> pages.WatcherPage | pages.PlayerPage:
        with speaking(self._show.language):
            return self._player(guest, seat.name) if seat else self._watcher(guest)

    def _question(self, role: Role, name: str | None = None) -> pages.Question | None:
        if (prompt := self._show.prompt) is None:
            return None
        options = [
            pages.Button(each.id, each.label, bool(each.typed))
            for each in prompt.options
            if each.access.allows(role, name)
        ]
        way_back = prompt.back if prompt.back and prompt.back.access.allows(role, name) else None
        back = pages.Button(way_back.id, way_back.label) if way_back else None
        return pages.Question(prompt.key, prompt.style, prompt.title, options, back) if options or back else None

    def _watcher(self, guest: Guest) -> pages.WatcherPage:
        seats, numbers = self._room.seats, range(1, self._room.most_players + 1)
        seating = pages.Seating(
            guest.name,
            say("phone.asked", name=guest.wants, mark=mark(guest)) if guest.wants else None,
            [pages.SeatEntry(number, seats[number].name if number in seats else None) for number in numbers],
        )
        return pages.WatcherPage(guest.number, **self._shared, prompt=self._question("audience"), seating=seating)

    def _player(self, guest: Guest, name: str) -> pages.PlayerPage:
        modes, game, number = self._modes, self._modes.game, self._room.number_of(name)
        turn: str | None = None
        panel: pages.Panel
        if game and name in names(game.players):
            turn, panel = game.turn, pages.Lines(lines=[])
            with self._faults.caught():
                panel = game.panel(name)
        else:
            panel = pages.Lines(lines=[say("phone.next_round" if game else "phone.seated", seat=number)])
        return pages.PlayerPage(
            guest.number,
            **self._shared,
            prompt=self._question("player", name),
            name=name,
            seat=number,
            score=self._scores.get(name, ""),
            menu=modes.may_open_menu,
            panel=panel,
            turn=turn,
            extras=pages.MenuExtras(modes.upload_limit) if modes.menu_depth == 1 else None,
        )
