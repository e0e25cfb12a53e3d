"""Keeps the extras in step with the game on the table, and gives each phone its own."""

from collections.abc import Callable
from functools import cache

from console.modes.context import Context
from console.modes.extras import regulars
from console.modes.extras.offers import Offers
from console.modes.extras.remote import PhoneRemote
from console.modes.extras.souvenir import of_the_evening, souvenir
from console.modes.extras.watchers import Watchers
from console.modes.game.mode import GameMode
from console.modes.party.queue import Queue
from console.phones import limits
from console.phones.extras import Extras, Section, Souvenir
from console.phones.network import Network
from console.rules.game import Refusal
from console.rules.seating import names
from console.table.permissions import May
from console.text.words import Language, language, say
from console.tv import theme


class ExtrasKeeper:
    def __init__(
        self, context: Context, network: Network, remote: PhoneRemote, last_game: Callable[[], GameMode | None]
    ) -> None:
        """`last_game` gives the game that ended last, which may have been before the console started."""
        self._context, self._network, self._watchers = context, network, Watchers(context)
        self._queue, self._remote, self._last_game = Queue(context), remote, last_game
        self._players: list[str] = []  # of the game on the table
        self._playing = self._crowning = False
        self._ended: tuple[int, int] | None = None  # the revision of the last game to end
        self._souvenir: Callable[[Language], Souvenir] | None = None  # of that game, until the next begins
        self._colours: list[str] = []

    @property
    def revision(self) -> object:
        records, watchers = self._context.records, self._watchers
        watching = watchers.in_line, watchers.crowded_out
        return records.revision, records.regulars.stored, watching, self._ended, self._remote.revision

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._watchers.in_line)

    def follow(self, game: GameMode | None, *, crowning: bool) -> None:
        context, table, self._crowning = self._context, game.table if game else None, crowning
        self._playing = game is not None and not game.finished
        self._players = names(game.players) if game else []
        context.records.follow(table)
        context.audience.is_blind = context.dice_source in ("phones", "hand")
        context.audience.follow(table)
        on_hotspot = (self._network.address or "").partition(":")[0] == limits.HOTSPOT_ADDRESS
        self._queue.follow(playing=self._playing)
        self._remote.follow()
        self._watchers.follow(on_hotspot=on_hotspot)
        self._colours = [regulars.css_colour(theme.PLAYERS[colour - 1]) for _, colour in regulars.styles(context)]
        if game and game.table.is_stored:
            if self._playing:
                self._souvenir = None
            elif game.revision != self._ended:
                self._end(game)
        elif self._ended is None and context.room.evening and context.guests.present:
            self._ended = (0, 0)
            if last := self._last_game():
                self._souvenir = cache(lambda _language: souvenir(last, context))

    def forget(self) -> None:
        """Has the picture to take home made again, since a name in it may have been forgotten."""
        self._ended = self._souvenir = None

    def _end(self, game: GameMode) -> None:
        if self._ended is None or self._ended[0] != game.table.id:
            regulars.welcome_players(self._context, names(game.players))
        self._ended = game.revision
        self._souvenir = cache(lambda _language: souvenir(game, self._context))

    def _picture(self) -> list[Section]:
        """It lies open only while the TV shows the champion."""
        evening = self._context.room.evening
        if evening and evening[-1].last:
            picture = of_the_evening(self._context)
            if self._crowning:
                return [Section("champion", souvenir=picture)]
        elif evening and self._souvenir:
            picture = self._souvenir(language())
        else:
            return []
        return [Section("souvenir", say("souvenir.title"), True, souvenir=picture)]

    def _sections(self, phone: str, offers: Offers) -> list[Section]:
        context, guest = self._context, self._context.guests.with_phone(phone)
        if seat := context.guests.seat_of(guest):
            # Anybody can type a regular's name, so the page is for a phone that has played under it.
            known = phone in context.records.regulars.named(seat.name).phones
            is_theirs = known or context.guests.may(guest, May.MANAGE_PLAYERS)
            sections = regulars.own_page(context, seat.name, offers) if is_theirs and not self._playing else []
        else:
            sections = regulars.greeting(context, guest, offers) if context.audience.moment != "open" else []
        if not (seat and seat.name in self._players):
            sections += self._watchers.playing_along(guest, offers) + self._watchers.queueing(guest, offers)
        sections += self._remote.sections(guest, offers)
        return sections if self._playing else sections + self._picture()

    def extras(self, phone: str) -> Extras | None:
        sections = self._sections(phone, Offers())
        return Extras(sections, self._colours) if sections or self._colours else None

    def act(self, phone: str, key: str, text: str) -> None:
        self._sections(phone, offers := Offers())
        if key not in offers.actions:
            raise Refusal("too_late")
        offers.actions[key](text)
