"""Takes each phone's message to where it belongs, and writes each phone its page. No sockets here."""

from collections import deque
from typing import TYPE_CHECKING

import msgspec

from console.clock import Clock
from console.games.game import Refusal, require
from console.games.seating import names
from console.inputs import PhoneGone, PhoneSaid
from console.phones import messages, pages
from console.phones.guests import Guest, Guests
from console.phones.messages import Letter
from console.prompts import Option
from console.show import Show
from console.words import say

if TYPE_CHECKING:
    from console.app import Console


def _text(content: dict[str, object]) -> str:
    return msgspec.json.encode(content).decode()


def refusal_text(refusal: Refusal) -> str:
    return _text({"error": say(f"refused.{refusal.code}", **refusal.values), "code": refusal.code})


class Desk:
    def __init__(self, console: "Console", clock: Clock) -> None:
        self._console, self._clock = console, clock
        self._guests = Guests(console.venue.room, console.notices, clock)
        self._replies: list[Letter] = []
        self._delayed: deque[tuple[float, Letter]] = deque()
        self._sent: dict[int, str] = {}
        self._written_for: object = None

    @property
    def claimant(self) -> str | None:
        return self._guests.claimant.name if self._guests.claimant else None

    def claim(self, seat: int) -> bool:
        return self._guests.claim(seat)

    def handovers(self) -> list[Option]:
        return self._guests.handovers()

    def notices(self) -> list[str]:
        return [say("notice.asked_for", name=guest.wants) for guest in self._guests.asking[:1]]

    def handle(self, event: PhoneSaid | PhoneGone) -> None:
        guest = self._guests.on_line(event.line)
        if isinstance(event, PhoneGone):
            self._sent.pop(event.line, None)
            if guest:
                guest.line = None
            return
        try:
            self._take(guest, event)
        except Refusal as refusal:
            self._replies.append(Letter(event.line, refusal_text(refusal), last=guest is None))

    def _take(self, guest: Guest | None, said: PhoneSaid) -> None:
        try:
            message = msgspec.json.decode(said.text, type=messages.Message)
            if isinstance(message, messages.Ping):
                self._replies.append(Letter(said.line, "{}"))
            elif isinstance(message, messages.Hello):
                require(guest is None, "not_now")
                self._welcome(message, said)
            elif guest is None:
                raise Refusal("wrong_code")
            elif message.number > guest.number:
                guest.number, self._written_for = message.number, None
                self._act(guest, message, said.at)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Refusal("bad_message", cause=error) from None

    def _welcome(self, hello: messages.Hello, said: PhoneSaid) -> None:
        guest, token = self._guests.admit(hello, said.address)
        if guest.line is not None:  # its old line may be dead without anybody knowing
            self._replies.append(Letter(guest.line, refusal_text(Refusal("replaced")), last=True))
        guest.line, self._written_for = said.line, None
        self._replies.append(Letter(said.line, _text({"token": token}), admits=True))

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
                console.menus.open()
            case messages.Upload(name=file, data=data):
                console.notices.post(console.venue.shelf.add(file, data))
                console.menus.close()
            case messages.Choose() as choice if seat:
                self._choose(seat.name, choice)
            case messages.Move() as move if seat:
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

    def letters(self, show: Show) -> list[Letter]:
        """What is to be sent now. Pages wait as long as the TV lags, so that no phone shows a reveal first."""
        console, now = self._console, self._clock()
        moment = (show, console.host.table.moves if console.host else None, console.venue.room.seats)
        if moment != self._written_for:
            self._written_for, due = moment, now + console.venue.settings.tv.lag_ms / 1000
            for guest in self._guests.present:
                text = _text(pages.page(guest, self._guests.seat_of(guest), show, console))
                if guest.line is not None and self._sent.get(guest.line) != text:
                    self._sent[guest.line] = text
                    self._delayed.append((due, Letter(guest.line, text)))
        letters, self._replies = self._replies, []
        while self._delayed and self._delayed[0][0] <= now:
            letters.append(self._delayed.popleft()[1])
        return letters
