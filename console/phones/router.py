"""Takes each phone's message to where it belongs, and writes each phone its page. No sockets here."""

import secrets
from collections import deque
from typing import TYPE_CHECKING

import msgspec

from console.clock import Clock
from console.phones import messages, pages
from console.phones.guests import Guest, Guests
from console.phones.messages import Outgoing
from console.phones.network import Network
from console.rules.game import Refusal, require
from console.rules.seating import names
from console.table.inputs import PhoneGone, PhoneSaid
from console.table.prompts import Option
from console.table.show import Show
from console.text import words
from console.text.words import Language, say, speaking

if TYPE_CHECKING:
    from console.app.console import Console


def _text(content: dict[str, object]) -> str:
    return msgspec.json.encode(content).decode()


def refusal_text(refusal: Refusal, language: Language) -> str:
    with speaking(language):
        return _text({"error": say(f"refused.{refusal.code}", **refusal.values), "code": refusal.code})


class PhoneRouter:
    def __init__(self, console: "Console", clock: Clock) -> None:
        self._console, self._clock = console, clock
        self._guests = Guests(console.context.room, console.notices, clock)
        self._run = secrets.token_hex(4)  # so that a phone can tell a restart from a dropped connection
        self._network = Network(console)
        self._replies: list[Outgoing] = []
        self._delayed: deque[tuple[float, Outgoing]] = deque()
        self._sent: dict[int, str] = {}  # the last page of each admitted connection
        self._written_for: object = None

    @property
    def claimant(self) -> str | None:
        return self._guests.claimant.name if self._guests.claimant else None

    def claim(self, seat: int) -> bool:
        return self._guests.claim(seat)

    def handovers(self) -> list[Option]:
        return self._guests.handovers()

    def notices(self) -> list[str]:
        asked = [say("notice.asked_for", name=guest.wants) for guest in self._guests.asking[:1]]
        return asked + self._network.notices()

    def handle(self, event: PhoneSaid | PhoneGone) -> None:
        """Runs in the TV's language, as whatever a phone chooses may post a notice or name a computer player."""
        guest = self._guests.on_connection(event.connection)
        if isinstance(event, PhoneGone):
            self._sent.pop(event.connection, None)
            if guest:
                guest.connection = None
        elif event.connection == messages.SERVER_LINE:
            self._network.moved(event.text or None)
        else:
            self._take(guest, event)

    def _take(self, guest: Guest | None, said: PhoneSaid) -> None:
        language = guest.language if guest else None
        try:
            message = msgspec.json.decode(said.text, type=messages.Message)
            if isinstance(message, messages.Ping):
                self._replies.append(Outgoing(said.connection, "{}"))
            elif isinstance(message, messages.Hello):
                language = message.language
                require(guest is None, "not_now")
                guest = self._welcome(message, said)
            elif guest is None:
                raise Refusal("wrong_code")
            elif message.number > guest.number:
                guest.number, self._written_for = message.number, None
                self._act(guest, message, said.at)
        except Refusal as refusal:
            self._refuse(said.connection, refusal, language, last=guest is None)
        except (msgspec.DecodeError, RecursionError) as error:
            self._refuse(said.connection, Refusal("bad_message", cause=error), language, last=guest is None)
        if guest:
            self._network.heard(guest.phone)

    def _refuse(self, connection: int, refusal: Refusal, language: Language | None, *, last: bool) -> None:
        self._replies.append(Outgoing(connection, refusal_text(refusal, language or words.language()), last=last))

    def _welcome(self, hello: messages.Hello, said: PhoneSaid) -> Guest:
        guest, token = self._guests.admit(hello, said.address)
        if guest.connection is not None:  # its old connection may be dead without anybody knowing
            self._refuse(guest.connection, Refusal("replaced"), guest.language, last=True)
        guest.connection, guest.language = said.connection, hello.language
        self._sent[said.connection], self._written_for = "", None
        welcome = _text({"token": token, "run": self._run})
        self._replies.append(Outgoing(said.connection, welcome, admits=True, language=hello.language))
        return guest

    def _act(self, guest: Guest, act: messages.Act, at: float) -> None:
        console, seat = self._console, self._guests.seat_of(guest)
        match act:
            case messages.Name(name=name):
                self._guests.give_name(guest, name)
            case messages.Sit(seat=number):
                self._guests.sit(guest, number)
            case _ if seat is None:
                raise Refusal("no_seat")
            case messages.Stand():
                self._guests.stand(guest)
            case messages.OpenMenu() if not console.menus.is_open:
                require(console.activity is None, "not_now")
                console.menus.open()
            case messages.Upload(name=file, data=data):
                console.notices.post(console.context.shelf.add(file, data))
                console.menus.close()
            case messages.Choose() as choice if seat:
                self._choose(seat.name, choice)
            case messages.GameMove() as move if seat:
                host = console.host
                require(not console.menus.is_open, "paused")
                if not (host and move.turn == host.turn and seat.name in names(host.players)):
                    raise Refusal("too_late")
                host.phone_move(seat.name, msgspec.json.decode(move.move, type=host.phone_moves), at)

    def _choose(self, name: str, choice: messages.Choose) -> None:
        prompt = self._console.prompt()
        if prompt is None or pages.prompt_turn(prompt) != choice.turn:
            raise Refusal("too_late")
        option = dict(enumerate(prompt.options)).get(choice.option) if choice.option != -1 else prompt.back
        if option is None or not option.open_to(name):
            raise Refusal("not_yours")
        option.action()

    def outgoing(self, show: Show) -> list[Outgoing]:
        """What is to be sent now. Pages wait as long as the TV lags, so that no phone shows a reveal first."""
        if self._sent and (moment := self._moment(show)) != self._written_for:
            self._written_for = moment
            self._write_pages(show)
        outgoing, self._replies = self._replies, []
        while self._delayed and self._delayed[0][0] <= self._clock():
            outgoing.append(self._delayed.popleft()[1])
        return outgoing

    def _moment(self, show: Show) -> object:
        """All that pages depend on. The TV's cursor, notices, live picture and idle show are no part of it."""
        host, room, stage = self._console.host, self._console.context.room, show.stage
        game = host and (host.table.id, host.table.moves, stage.board)
        return (game, stage.corner, stage.title, stage.line, show.prompt, show.tip, room.seats, room.game)

    def _write_pages(self, show: Show) -> None:
        due = self._clock() + self._console.context.settings.tv.lag_ms / 1000
        in_language: dict[Language, pages.PagesInLanguage] = {}
        for guest in self._guests.present:
            if (language := guest.language or show.language) not in in_language:
                in_language[language] = pages.PagesInLanguage(self._console, show, language)
            text = _text(in_language[language].page(guest, self._guests.seat_of(guest)))
            if guest.connection is not None and self._sent[guest.connection] != text:
                self._sent[guest.connection] = text
                self._delayed.append((due, Outgoing(guest.connection, text)))
