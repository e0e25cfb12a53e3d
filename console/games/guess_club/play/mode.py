"""The host of Guess Club."""

from dataclasses import dataclass

from console.games.guess_club.play import narration, phone
from console.games.guess_club.play.box_prompts import BoxPrompts
from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.rules import LEAVING_PHASES, ROUNDS
from console.games.guess_club.rules.state import Phase, Reason, State
from console.games.guess_club.rules.view import View
from console.modes.game.mode import Context, GameMode
from console.rules.seating import Player, names
from console.table.prompts import Option, Prompt
from console.table.show import Board, Cue, Stage
from console.table.table import Table
from console.text.words import say


@dataclass(frozen=True)
class ClubBoard(Board):
    view: View
    may_hurry: bool


class GuessClubMode(GameMode[State, View]):
    on_table = ("buttons", "knobs", "cardboard")
    phone_moves = phone.PhoneMove
    uses_decks = True

    def __init__(self, table: Table[State, View], context: Context) -> None:
        super().__init__(table, context)
        self._box = BoxPrompts(table)
        self._moment = ("", 0.0)  # the turn, and when it began

    @classmethod
    def setup(cls, context: Context, players: tuple[Player, ...], seed: int) -> do.Setup:
        own, first = context.settings.guess_club, context.room.first(names(players))
        return do.Setup(players, first, seed, own.bonuses, track=own.track, claim_seconds=own.claim_seconds)

    @classmethod
    def lobby_notes(cls, context: Context) -> list[str]:
        return [say("guess-club.deck", deck=context.shelf.in_use), *context.shelf.faults[:2]]

    @classmethod
    def lobby_options(cls, context: Context) -> list[Option]:
        return [Option(say("guess-club.deck", deck=context.shelf.in_use), context.shelf.choose_next)]

    @property
    def scores(self) -> dict[str, str]:
        return {name: narration.dollars(score) for name, score in self.table.view().scores.items()}

    @property
    def between_rounds(self) -> bool:
        view = self.table.view()
        return view.phase is Phase.CATEGORY and view.number <= ROUNDS  # a fourth is for the two who agreed to it

    def leaves_at_once(self) -> bool:
        return self.table.view().phase in LEAVING_PHASES and len(self.players) > self.table.game.min_players

    @property
    def turn(self) -> str:
        view = self.table.view()
        # While people type, only their own step counts: another's move must not outdate a draft.
        detail = "" if view.phase is Phase.WRITING else f"{view.actions}/{len(view.dealt)}/{len(view.card)}"
        dispute = f"{len(view.settled)}/{view.tied}" if view.dispute else ""
        return f"{self.table.id}/{view.number}/{view.phase}/{detail}/{dispute}"

    def tick(self) -> None:
        super().tick()
        view = self.table.view()
        if view.phase is Phase.CATEGORY and not view.card:
            self.table.play(do.DrawCard(self.context.shelf.deal(view.setup.seed, view.dealt)))
        if self._moment[0] != self.turn:
            self._moment = (self.turn, self.table.now)

    @property
    def _may_hurry(self) -> bool:
        """Whether a phone may move the game on. No one phone can rob the others of a claim or a challenge."""
        view, (turn, since) = self.table.view(), self._moment
        if view.phase not in (Phase.MATCH, Phase.SHOWDOWN):
            return True
        return turn == self.turn and self.table.now - since >= view.setup.claim_seconds

    def prompt(self) -> Prompt | None:
        return self._box.prompt(self.turn)

    def _cue(self, view: View) -> Cue | None:
        reasons = {payment.reason for payment in view.payments}
        sound = {
            Phase.WRITING: "lock" if view.pads else None,
            Phase.TURN: "lock" if Reason.BET in reasons else None,
            Phase.MATCH: "reveal",
            Phase.DISPUTE: "slam",
            Phase.PAID: "win" if Reason.MATCH in reasons else "fault",
            Phase.PAYOUT: "win" if Reason.WINNING_BET in reasons else "fault",
            Phase.OVER: "fanfare",
        }.get(view.phase)
        return Cue(sound, (self.turn, len(view.pads))) if sound else None

    def stage(self) -> Stage:
        view = self.table.view()
        corner = say("common.round", game=say("games.guess-club"), number=view.number, rounds=view.rounds)
        return Stage(
            view.phase,
            corner,
            *narration.headline(view),
            ClubBoard(self.seats, view, self._may_hurry),
            cue=self._cue(view),
        )

    def panel(self, name: str) -> dict[str, object]:
        return phone.panel(self.table.view(name), name, self._may_hurry)

    def phone_move(self, name: str, move: phone.PhoneMove, at: float) -> None:
        self.table.play(phone.command(self.table.view(name), name, move, self._may_hurry))
