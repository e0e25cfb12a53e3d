"""What one phone shows. It is made from the public Show and that player's own panel, and nothing else."""

import hashlib
from typing import TYPE_CHECKING

from console.games.registry import GAMES
from console.games.seating import names
from console.hosts.registry import HOSTS
from console.phones.guests import Guest, mark
from console.prompts import Prompt
from console.room import Room, Seat
from console.shelf import MAX_UPLOAD
from console.show import Show
from console.words import say

if TYPE_CHECKING:
    from console.app import Console


def prompt_turn(prompt: Prompt) -> str:
    """Changes with the options too, so that a tap never lands on an entry that has moved."""
    return hashlib.sha256(repr((prompt.key, [option.label for option in prompt.options])).encode()).hexdigest()[:16]


def _prompt(prompt: Prompt | None, name: str) -> dict[str, object] | None:
    if prompt is None:
        return None
    numbered = [*enumerate(prompt.options), *([(-1, prompt.back)] if prompt.back else [])]
    options = [{"option": number, "label": option.label} for number, option in numbered if option.open_to(name)]
    content = {"turn": prompt_turn(prompt), "style": prompt.style, "title": prompt.title, "options": options}
    return dict(content) if options else None


def _seating(room: Room, guest: Guest) -> dict[str, object]:
    numbers = range(1, GAMES[room.game].max_players + 1)
    return {
        "name": guest.name,
        "asked": say("phone.asked", name=guest.wants, mark=mark(guest)) if guest.wants else None,
        "seats": [{"seat": n, "name": room.seats[n].name if n in room.seats else None} for n in numbers],
    }


def page(guest: Guest, seat: Seat | None, show: Show, console: "Console") -> dict[str, object]:
    room, host, stage = console.venue.room, console.host, show.stage
    scores = host.scores if host else {each.name: "" for each in room.seats.values()}
    content: dict[str, object] = {
        "ack": guest.number,
        "corner": stage.corner,
        "title": stage.title,
        "line": stage.line,
        "scores": list(scores.items()),
    }
    if seat is None:
        return content | {"seating": _seating(room, guest)}
    content |= {"name": seat.name, "score": scores.get(seat.name, ""), "prompt": _prompt(show.prompt, seat.name)}
    if console.menus.at_top:
        content["extras"] = {"upload": MAX_UPLOAD if host is None and HOSTS[room.game].uses_decks else None}
    if host and seat.name in names(host.players):
        return content | {"turn": host.turn, "panel": host.panel(seat.name)}
    line = say("phone.next_round" if host else "phone.seated", seat=room.number_of(seat.name))
    return content | {"panel": {"kind": "lines", "lines": [line]}}
