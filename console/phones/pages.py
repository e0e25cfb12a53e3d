"""What one phone shows. It is made from the public Show and that player's own panel, and nothing else."""

import hashlib
from typing import TYPE_CHECKING

from console.app.games import GAMES
from console.app.kits import HOSTS
from console.games.guess_club.decks.collection import MAX_UPLOAD
from console.phones.guests import Guest, mark
from console.rules.seating import names
from console.table.prompts import Prompt
from console.table.room import Seat
from console.table.show import Show
from console.text.words import Language, say, speaking

if TYPE_CHECKING:
    from console.app.console import Console


def prompt_turn(prompt: Prompt) -> str:
    """Of a prompt in the TV's language. It changes with the options, so that no tap lands on one that has moved."""
    return hashlib.sha256(repr((prompt.key, [option.label for option in prompt.options])).encode()).hexdigest()[:16]


def _shape(prompt: Prompt | None) -> object:
    return prompt and ([option.phones for option in prompt.options], prompt.back is None)


class PagesInLanguage:
    """The pages of one moment in one language. `on_tv` decides what a tap means; a language only words it."""

    def __init__(self, console: "Console", on_tv: Show, language: Language) -> None:
        self._console, self._room, self._language = console, console.context.room, language
        show = on_tv if language == on_tv.language else console.show(language)
        self._asked = show.prompt if _shape(show.prompt) == _shape(on_tv.prompt) else on_tv.prompt
        self._turn = prompt_turn(on_tv.prompt) if on_tv.prompt else ""
        with speaking(language):
            self._scores = console.host.scores if console.host else {s.name: "" for s in self._room.seats.values()}
        self._shared: dict[str, object] = {
            "language": language,
            "game": self._room.game,
            "playing": console.host is not None,
            "corner": show.stage.corner,
            "title": show.stage.title,
            "line": show.stage.line,
            "tip": show.tip,
            "scores": [(name, score, self._room.number_of(name)) for name, score in self._scores.items()],
        }

    def page(self, guest: Guest, seat: Seat | None) -> dict[str, object]:
        with speaking(self._language):
            own = self._seated(seat.name) if seat else {"seating": self._seating(guest)}
        return {"ack": guest.number, **self._shared, **own}

    def _seating(self, guest: Guest) -> dict[str, object]:
        seats, numbers = self._room.seats, range(1, GAMES[self._room.game].max_players + 1)
        return {
            "name": guest.name,
            "asked": say("phone.asked", name=guest.wants, mark=mark(guest)) if guest.wants else None,
            "seats": [{"seat": n, "name": seats[n].name if n in seats else None} for n in numbers],
        }

    def _prompt(self, name: str) -> dict[str, object] | None:
        if (prompt := self._asked) is None:
            return None
        numbered = [*enumerate(prompt.options), *([(-1, prompt.back)] if prompt.back else [])]
        options = [{"option": number, "label": option.label} for number, option in numbered if option.open_to(name)]
        content = {"turn": self._turn, "style": prompt.style, "title": prompt.title, "options": options}
        return dict(content) if options else None

    def _seated(self, name: str) -> dict[str, object]:
        console, host, number = self._console, self._console.host, self._room.number_of(name)
        content: dict[str, object] = {
            "name": name,
            "seat": number,
            "score": self._scores.get(name, ""),
            "prompt": self._prompt(name),
            "menu": not (console.activity or console.menus.is_open),
        }
        if console.menus.at_top:
            content["extras"] = {"upload": MAX_UPLOAD if host is None and HOSTS[self._room.game].uses_decks else None}
        if host and name in names(host.players):
            return content | {"turn": host.turn, "panel": host.panel(name)}
        line = say("phone.next_round" if host else "phone.seated", seat=number)
        return content | {"panel": {"kind": "lines", "lines": [line]}}
