"""Guess Club on the box's buttons alone: the choices of the moment as a row, with a list behind some of them."""

from dataclasses import replace
from functools import partial

from console.games.guess_club.play.choices import Choice, choices
from console.games.guess_club.play.hiding import covered
from console.games.guess_club.rules.category import MAX_ANSWER
from console.games.guess_club.rules.commands import Bet, Challenge, Claim, Hold, Reveal
from console.games.guess_club.rules.state import Phase, State
from console.games.guess_club.rules.view import View
from console.kit.play import SEAT_KEYS, GameContext, Option, PressKind, Prompt, Speller, Table, inputs, prompts
from console.kit.rules import Command, Next
from console.kit.words import say

_GO_ON = {
    Phase.PROPOSAL: "guess-club.accept",
    Phase.MATCH: "common.go_on",
    Phase.PAID: "common.go_on",
    Phase.SHOWDOWN: "guess-club.score_it",
    Phase.PAYOUT: "common.go_on",
    Phase.FOURTH: "guess-club.no_fourth",
}
_STAY_OPEN = ("forms", "paper")  # lists in which several things may be ticked


def go_on_label(view: View) -> str | None:
    if view.phase is Phase.WRITING:
        return None if view.awaited else say("guess-club.all_written")
    return say(_GO_ON[view.phase]) if view.phase in _GO_ON else None


class BoxPrompts:
    """Builds the prompts that only the box answers. Phones have their own buttons, so an open list disturbs nobody."""

    def __init__(self, table: Table[State, View], context: GameContext) -> None:
        self._table, self._context = table, context
        self._speller: Speller | None = None
        self._path: tuple[str, ...] = ()  # the open list: a group, then a player
        self._turn = ""

    def _is_claim(self, event: inputs.Input) -> bool:
        """While a pad is up for matching, a large button says "I have that too". In a list it moves, as ever."""
        large = isinstance(event, inputs.SeatButton) and event.size == "large"
        return large and self._table.view().phase is Phase.MATCH and not self._path

    def press_kind(self, event: inputs.BoxInput) -> PressKind | None:
        return PressKind.OWN if self._is_claim(event) else Speller.press_kind(event) if self._speller else None

    def handle(self, event: inputs.Input) -> bool:
        if self._speller:
            return self._speller.handle(event)
        if not (isinstance(event, inputs.SeatButton) and self._is_claim(event)):
            return False
        if (seat := self._context.room.seats.get(event.seat)) and seat.kind != "computer":
            self._claim(seat.name)
        return True

    def _claim(self, name: str) -> None:
        view = self._table.view()
        if not (pads := view.may_claim(name)):
            return
        if view.on_paper(name):
            self._table.play(Claim(name, pads[0]))
            return
        # Typed pads are secret, so only their phone can say which is meant.
        self._context.notify(say("guess-club.claim_by_phone", name=name))
        if not view.held:
            self._table.play(Hold())

    def _how_to_claim(self, view: View) -> str:
        seats = [
            number
            for number, seat in self._context.room.seats.items()
            if view.on_paper(seat.name) and view.revealed and seat.name != view.revealed.name
        ]
        if not self._context.keys_only:
            return say("guess-club.slam_call_out" if self._context.is_bare else "guess-club.slam") if seats else ""
        keys = " ".join(SEAT_KEYS[number - 1][0].upper() for number in seats if number <= len(SEAT_KEYS))
        return say("guess-club.slam_keys", keys=keys) if keys else ""

    def _type_answer(self) -> None:
        view = self._table.view()
        name, pad = view.active, view.hidden(view.active)[0]
        title = say("guess-club.what_it_says", name=name)
        self._speller = Speller(title, MAX_ANSWER, lambda said: self._table.play(Reveal(name, pad, said)), self._open)

    def _typing(self) -> list[Option]:
        view = self._table.view()
        on_paper = view.phase is Phase.TURN and view.on_paper(view.active)
        return [prompts.offer("guess-club.type_answer", self._type_answer, prompts.BOX_ONLY)] if on_paper else []

    def _open(self, *path: str) -> None:
        self._path, self._speller = path, None
        view = self._table.view()
        if path and view.phase in (Phase.MATCH, Phase.SHOWDOWN) and not view.held:
            self._table.play(Hold())

    def _play(self, command: Command, stay: bool) -> None:
        self._path = self._path if stay else ()
        self._table.play(command)

    def _option(self, choice: Choice) -> Option:
        play = partial(self._play, choice.command, choice.group in _STAY_OPEN)
        number = choice.command.number if isinstance(choice.command, Bet) else None
        return Option(choice.id, choice.label, play, prompts.BOX_ONLY, number, drawing=choice.drawing)

    def _list(self, key: str, offered: list[Choice]) -> Prompt:
        view, group = self._table.view(), self._path[0]
        back = prompts.offer("common.back", self._open, prompts.BOX_ONLY)
        options = [self._option(choice) for choice in offered]
        if group == "challenge" and view.closing:  # too many for one list: first whose, then which
            owners = [each.command.name if isinstance(each.command, Challenge) else "" for each in offered]
            options = [option for option, owner in zip(options, owners, strict=True) if (owner,) == self._path[1:]]
            options = options or [
                Option(name, name, partial(self._open, group, name), prompts.BOX_ONLY) for name in dict.fromkeys(owners)
            ]
        if group == "said":
            options[1:1] = self._typing()
        if group in _STAY_OPEN:
            options.append(prompts.offer("guess-club.done", self._open, prompts.BOX_ONLY))
        key, title = f"{key}/{self._path}", say(f"group.{group}")
        if group == "bet":
            default = next((place for place, option in enumerate(options) if (option.number or 0) >= view.token), 0)
            return Prompt(key, tuple(options), "numbers", default=default, back=back, final=True)
        return Prompt(key, tuple(options), "menu", title, back=back)

    def prompt(self, key: str) -> Prompt | None:
        view = self._table.view()
        if key != self._turn:
            self._turn, self._path, self._speller = key, (), None
        if self._speller:
            return self._speller.prompt(f"{key}/typing")
        offered = choices(covered(view), None)
        if listed := [choice for choice in offered if self._path and choice.group == self._path[0]]:
            return self._list(key, listed)
        options = [self._option(choice) for choice in offered if choice.group == "main"]
        if view.phase is Phase.CATEGORY:  # the card is on the screen, so its numbers will do
            options = [
                replace(each, label=str(n), number=n) if n <= len(view.card) else each
                for n, each in enumerate(options, 1)
            ]
        groups = dict.fromkeys(choice.group for choice in offered if choice.group != "main")
        options += [prompts.offer(f"group.{group}", partial(self._open, group), prompts.BOX_ONLY) for group in groups]
        options += self._typing()
        if label := go_on_label(view):
            options.insert(0, Option("go_on", label, partial(self._table.play, Next()), prompts.BOX_ONLY))
        if view.phase is Phase.MATCH and options[1:]:
            return Prompt(key, tuple(options), "row", self._how_to_claim(view), moved_by="small")
        return Prompt(key, tuple(options), "go" if len(options) == 1 else "row") if options else None
