"""Takes each phone's message to where it belongs, and sends each phone its page. No sockets here."""

import secrets
from collections import deque
from collections.abc import Mapping
from functools import partial

import msgspec

from console.clock import Clock
from console.phones import absences, messages, pages
from console.phones.access import LatestShow, ModesForPhones
from console.phones.extras import ExtrasForPhones
from console.phones.guests import Guest, Guests
from console.phones.messages import Outgoing
from console.phones.network import Network
from console.phones.page_writer import PageWriter
from console.rules.game import Refusal, require
from console.rules.seating import names
from console.table.faults import Faults
from console.table.inputs import AddressChanged, PhoneGone, PhoneInput, PhoneSaid, PhotoSent
from console.table.permissions import Access
from console.table.press_rule import Press, PressKind, PressRule
from console.table.prompts import Option
from console.table.room import Room, Seat, fingerprint
from console.table.show import Show
from console.text import words
from console.text.sentence import Sentence
from console.text.words import Language, say

_REWRITE_SECONDS = 2.0
_MOST_UPLOADS = 5  # from one phone, so that no guest fills the folder


class PhoneRouter:
    """Applies what phones send to the seats, the prompt or the game, and writes their pages."""

    def __init__(
        self,
        modes: ModesForPhones,
        extras: ExtrasForPhones,
        room: Room,
        guests: Guests,
        network: Network,
        presses: PressRule,
        faults: Faults,
        clock: Clock,
    ) -> None:
        self._modes, self._room, self._guests, self._network = modes, room, guests, network
        self._presses, self._faults, self._clock = presses, faults, clock
        self._extras = extras
        self._run = secrets.token_hex(4)
        self._replies: list[Outgoing] = []
        self._written: Mapping[int, str] = {}  # the latest page of each connection
        self._written_for: object = None
        self._written_at = clock()
        self._to_answer: set[str] = set()  # phones whose own page has changed, though the moment has not
        self._lagging: deque[tuple[float, Mapping[int, str]]] = deque()  # pages that the TV has yet to show
        self._sent: Mapping[int, str] = {}

    def notices(self) -> list[str]:
        asked = [say("notice.asked_for", name=guest.wants) for guest in self._guests.requesting_seats[:1]]
        game = self._modes.game
        unreached = self._network.notices(in_lobby=game is None) or absences.holding_up_notes(game, self._guests.away)
        return asked + unreached + absences.stand_in_notes(game, self._room)

    def handle(self, event: PhoneInput) -> None:
        """Runs in the TV's language, as whatever a phone chooses may post a notice or name a computer player."""
        match event:
            case AddressChanged(address):
                self._network.moved(address)
            case PhoneGone(connection):
                if guest := self._guests.on_connection(connection):
                    self._guests.hang_up(guest)
            case PhotoSent():
                event.answer.set_result(self._photo_refusal(event))
            case PhoneSaid(connection):
                self._take(self._guests.on_connection(connection), event)

    def _photo_refusal(self, photo: PhotoSent) -> Refusal | None:
        game, prompt = self._modes.game, self._modes.prompt()
        seat = self._room.seats.get(self._room.held_by(fingerprint(photo.token)) or 0)
        if seat is None:
            return Refusal("no_seat")
        options = prompt.options if prompt and prompt.key == photo.turn else ()
        try:
            if take := next(
                (each.photo for each in options if each.photo and each.access.allows(seat.role, seat.name)), None
            ):
                take(photo.data)
            elif game is None or self._modes.menu_depth or photo.turn != game.turn:
                return Refusal("photo_unwanted")
            else:
                game.take_photo(seat.name, photo.data)
        except Refusal as refusal:
            return refusal
        return None

    def _take(self, guest: Guest | None, said: PhoneSaid) -> None:
        language, number = guest.language if guest else None, None
        try:
            message = msgspec.json.decode(said.text, type=messages.Message)
            if isinstance(message, messages.Ping):
                self._replies.append(Outgoing(said.connection, pages.encoded(pages.Pong())))
            elif isinstance(message, messages.Hello):
                language = message.language
                require(guest is None, "not_now")
                guest = self._welcome(message, said)
            elif guest is None:
                raise Refusal("wrong_code")
            elif message.number > guest.number:
                guest.number = number = message.number
                if isinstance(message, messages.Extra):  # a vote from the audience changes no other page
                    self._to_answer.add(guest.phone)
                else:
                    self._written_for = None
                self._act(guest, message, said)
        except Refusal as refusal:
            self._refuse(said.connection, refusal, language, last=guest is None, act=number)
        except (msgspec.DecodeError, RecursionError) as error:
            self._refuse(said.connection, Refusal("bad_message", cause=error), language, last=guest is None)
        if guest:
            self._network.heard(guest.phone)

    def _refuse(
        self, connection: int, refusal: Refusal, language: Language | None, *, last: bool, act: int | None = None
    ) -> None:
        text = pages.refusal_text(refusal, language or words.language(), act)
        self._replies.append(Outgoing(connection, text, last=last))

    def _uploaded(self, guest: Guest, outcome: Sentence | Refusal) -> None:
        guest.uploads -= isinstance(outcome, Refusal)
        if guest.connection is None:
            return
        if isinstance(outcome, Refusal):
            self._refuse(guest.connection, outcome, guest.language, last=False)
            return
        with words.speaking(guest.language or words.language()):
            self._replies.append(Outgoing(guest.connection, pages.encoded(pages.News(str(outcome)))))

    def _welcome(self, hello: messages.Hello, said: PhoneSaid) -> Guest:
        guest, token = self._guests.admit(hello, said.address)
        if guest.connection is not None:  # its old connection may be dead without anybody knowing
            self._refuse(guest.connection, Refusal("replaced"), guest.language, last=True)
        guest.connection, guest.language = said.connection, hello.language
        self._written_for = None
        welcome = pages.encoded(pages.Welcome(token, self._run))
        self._replies.append(Outgoing(said.connection, welcome, admits=True, language=hello.language))
        return guest

    def _act(self, guest: Guest, act: messages.Act, said: PhoneSaid) -> None:
        modes, seat = self._modes, self._guests.seat_of(guest)
        if not isinstance(act, messages.Choose | messages.GameMove):  # the page changes under the finger
            self._presses.note(Press(guest.phone, PressKind.OWN, said.at))
        self._require(guest, act.access)
        match act:
            case messages.Name(name=name):
                self._guests.give_name(guest, name)
            case messages.Sit(seat=number, free=free):
                self._guests.sit(guest, number, seen_open=free)
            case messages.Rename(seat=number, was=was, name=name):
                self._guests.rename(guest, number, was, name)
            case messages.Choose() as choice:
                self._choose(guest, seat, choice, said.at)
            case messages.Extra(key=key, text=text):
                self._extras.act(guest.phone, key, text)
            case messages.Stand():
                self._guests.stand(guest)
                if modes.menu_depth == 1:  # where the button is
                    modes.close_menu()
            case messages.OpenMenu() if not modes.menu_depth:
                require(modes.may_open_menu, "not_now")
                modes.open_menu()
            case messages.Upload(name=file, data=data):
                require(guest.uploads < _MOST_UPLOADS, "many_uploads", limit=_MOST_UPLOADS)
                modes.upload(file, data, partial(self._uploaded, guest))
                guest.uploads += 1
            case messages.GameMove() as move if seat:
                game = modes.game
                require(not modes.menu_depth, "paused")
                if not (game and move.turn == game.turn and seat.name in names(game.players)):
                    raise Refusal("too_late")
                made = msgspec.json.decode(move.move, type=game.phone_moves)
                self._admit(guest, game.phone_press_kind(seat.name, made), said.at)
                game.phone_move(seat.name, made, said.at)

    def _choose(self, guest: Guest, seat: Seat | None, choice: messages.Choose, at: float) -> None:
        prompt = self._modes.prompt()
        option = prompt.find(choice.option) if prompt and prompt.key == choice.turn else None
        if option is None:
            raise Refusal("too_late" if seat else "no_seat")
        if seat and option.ask and not self._guests.may(guest, option.access):
            option = Option(option.id, option.label, option.ask)
        self._require(guest, option.access)
        self._admit(guest, PressKind.REPEAT if option.repeats else PressKind.DECISION, at)
        (partial(option.typed, choice.text) if option.typed and choice.text is not None else option.action)()

    def _require(self, guest: Guest, access: Access) -> None:
        if not self._guests.may(guest, access):
            require(self._guests.seat_of(guest), "no_seat")
            raise Refusal("host_only" if access.allows("host") else "not_yours")

    def _admit(self, guest: Guest, kind: PressKind, at: float) -> None:
        require(self._presses.admits(Press(guest.phone, kind, at)), "too_soon")

    def write_pages(self, latest: Show, in_language: LatestShow, *, at_leisure: bool) -> Mapping[int, str]:
        """Returns each phone's page. Seventy pages are slow to write, so they are kept while `_moment` is the same.

        A console `at_leisure` writes them afresh now and then, in case they depend on more than `_moment` lists.
        """
        if not (present := self._guests.present):
            return {}
        moment, now = self._moment(latest), self._clock()
        if moment != self._written_for or (at_leisure and now - self._written_at >= _REWRITE_SECONDS):
            self._written_for, self._written_at, self._to_answer = moment, now, set()
            self._written = self._write(present, latest, in_language)
        elif self._to_answer:
            due, self._to_answer = [guest for guest in present if guest.phone in self._to_answer], set()
            self._written = {**self._written, **self._write(due, latest, in_language)}
        return self._written

    def _write(self, guests: list[Guest], latest: Show, in_language: LatestShow) -> dict[int, str]:
        writers: dict[Language, PageWriter] = {}
        written = {}
        for guest in guests:
            if (language := guest.language or latest.language) not in writers:
                show = latest if language == latest.language else in_language(language)
                writers[language] = PageWriter(
                    self._modes, self._room, self._guests, self._faults, show, self._presses.seconds
                )
            page = writers[language].page(guest, self._guests.seat_of(guest))
            with words.speaking(language), self._faults.caught():
                page = msgspec.structs.replace(page, beside=self._extras.extras(guest.phone))
            assert guest.connection is not None
            written[guest.connection] = pages.encoded(page)
        return written

    def _moment(self, show: Show) -> object:
        """All that pages depend on. The TV's cursor, notices, live picture and idle show are no part of it."""
        game, room, stage = self._modes.game, self._room, show.stage
        in_play = game and (game.revision, stage.board, game.figures())
        seating = (
            room.seats,
            room.game,
            room.evening,
            self._guests.away,
            self._guests.claimant,
            self._guests.requesting_seats,
        )
        return (
            in_play,
            stage.corner,
            stage.title,
            stage.line,
            show.prompt,
            show.tip,
            show.filter,
            show.bare,
            self._extras.revision,
            seating,
        )

    def outgoing(self, shown: Mapping[int, str], lag: float) -> list[Outgoing]:
        """Returns the messages to send now. Pages wait as long as the TV lags, so that none shows a reveal first."""
        for guest in self._guests.present if self._guests.removed else ():
            if guest.phone in self._guests.removed and guest.connection is not None:
                self._refuse(guest.connection, Refusal("removed"), guest.language, last=True)
                self._guests.hang_up(guest)
        now, due = self._clock(), self._sent
        if shown != (self._lagging[-1][1] if self._lagging else due):
            self._lagging.append((now, shown))
        while self._lagging and self._lagging[0][0] + lag <= now:
            due = self._lagging.popleft()[1]
        messages, self._replies = self._replies, []
        if due is not self._sent:
            messages += [Outgoing(number, page) for number, page in due.items() if page != self._sent.get(number)]
            self._sent = due
        return messages
