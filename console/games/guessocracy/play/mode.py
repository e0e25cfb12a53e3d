"""Guessocracy in play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from console.games.guessocracy.play import dealer, events, lessons, phone, questions, recap, sticks
from console.games.guessocracy.play.ballots import Ballots
from console.games.guessocracy.play.card_face import CardFace, card_face
from console.games.guessocracy.play.narration import Tray, headline
from console.games.guessocracy.play.phone import (
    DialsPanel,
    LockedPanel,
    PhoneStick,
    PhoneUnlock,
    PhoneVote,
    PhotoPanel,
    StickPanel,
)
from console.games.guessocracy.play.photos import PhotoRequest, Photos
from console.games.guessocracy.play.race import Race
from console.games.guessocracy.play.recap import Recap
from console.games.guessocracy.play.survey import Survey, SurveyView
from console.games.guessocracy.play.suspense import Suspense
from console.games.guessocracy.rules import commands as do
from console.games.guessocracy.rules.state import DICE, Phase, State
from console.games.guessocracy.rules.story import StoryOfRolls
from console.games.guessocracy.rules.tally import Dial
from console.games.guessocracy.rules.view import View
from console.games.guessocracy.settings import SECTION
from console.kit.dice import Step
from console.kit.play import (
    Board,
    Card,
    GameContext,
    GameMode,
    Lesson,
    Lines,
    Option,
    Panel,
    Picture,
    PressKind,
    Prompt,
    Stage,
    Table,
    inputs,
    prompts,
)
from console.kit.rules import Next, Player, require
from console.kit.words import say

_WINDOW_GUARD = 1.0  # seconds before Roll can close a window, so that a stray press cannot rob the table of it


@dataclass(frozen=True)
class GuessocracyBoard(Board):
    """All that Guessocracy's screens and announcer are given."""

    view: View
    survey: SurveyView | None
    dials_set: Mapping[str, frozenset[Dial]]
    typist: str | None
    photo: Picture | None
    asked_die: int | None
    keyed_counts: tuple[int, ...]
    button_racers: tuple[int, ...]  # their seats
    some_call_out: bool = False  # since they have neither a button nor a phone
    card: CardFace | None = None
    away: frozenset[str] = frozenset()  # whose phones have gone
    photo_request: PhotoRequest | None = None
    in_suspense: bool = False  # the TV has yet to show who scores
    screen_dice: bool = False  # the dice are rolled on the TV
    practice: bool = False


def pace(context: GameContext) -> tuple[int, float, float]:
    own = context.settings(SECTION)
    return own.look_seconds, own.stick_seconds * context.patience, context.tv_lag


class GuessocracyMode(GameMode[State, View]):
    """Runs one game of Guessocracy in the room."""

    phone_moves = PhoneVote | PhoneUnlock | PhoneStick

    def __init__(self, table: Table[State, View], context: GameContext, cards: dealer.CardFolder | None) -> None:
        """With no `cards` none is dealt, whatever the settings say."""
        super().__init__(table, context)
        self._survey, self._sticks = Survey(table, context), sticks.Sticks(table, context)
        self._ballots, self._counts = Ballots(table, context), questions.CountsEntry(table)
        self._dealer, self._race = dealer.Dealer(table, context, cards), Race(table)
        self._photos, self._suspense = Photos(table, context), Suspense(table)
        self._photo: tuple[bytes | None, Picture | None] = (None, None)
        self._sticks.follow()

    @property
    def between_rounds(self) -> bool:
        return self.table.view().phase is Phase.SURVEY and self._survey.view() is None

    @property
    def turn(self) -> str:
        view = self.table.view()
        return f"{self.table.run}/{view.number}/{view.phase}/{view.dial}"

    @property
    def scores(self) -> dict[str, str]:
        view = self.table.view()
        return (
            {name: str(score) for name, score in view.scores_before.items()} if self._suspense.lasts else super().scores
        )

    def lessons(self) -> list[Lesson]:
        return [] if self._survey.view() else lessons.due(self.table.view())

    def _follow(self) -> None:
        """Catches up with the commands played and the settings changed since the last call."""
        view = self.table.view()
        if self.between_rounds:
            if (view.setup.look_seconds, view.setup.stick_seconds, view.setup.lag_seconds) != pace(self.context):
                self.table.play(do.SetPace(*pace(self.context)))
            self._dealer.before_roll()
        elif view.phase is Phase.VOTE:
            self._dealer.note_seen()
        self._sticks.follow()
        self._suspense.follow()
        self._race.follow()
        self._photos.follow()
        self._counts.follow()

    @property
    def _covering(self) -> bool:
        survey = self._survey.view()
        return survey is not None and survey.step is Step.COVER

    def press_kind(self, event: inputs.BoxInput) -> PressKind | None:
        view, survey = self.table.view(), self._survey.view()
        match view.phase, event:
            case _, inputs.SeatButton(seat) if self._ballots.taps(seat) and (
                view.phase is Phase.VOTE or self._covering
            ):
                return PressKind.TAP
            case Phase.SURVEY, inputs.SeatButton() | inputs.Digit() if survey and survey.step in (
                Step.COUNTDOWN,
                Step.COVER,
            ):
                return PressKind.EARLY
            case Phase.VOTE, inputs.SeatButton():
                return PressKind.OWN
            case Phase.VOTE, inputs.Digit() | inputs.Erase():
                return PressKind.TAP
            case Phase.REVEAL, inputs.SeatButton(seat):
                slip = view.dial == "large" and self._ballots.may_still_be_tapping(seat)
                return PressKind.OWN if slip else PressKind.TAP
        return None

    def phone_press_kind(self, name: str, move: object) -> PressKind:
        return PressKind.TAP if isinstance(move, PhoneStick) else PressKind.OWN

    def handle(self, event: inputs.Input) -> bool:
        self._follow()
        self._survey.handle(event)
        match self.table.view().phase, event:
            case Phase.REVEAL, inputs.SeatButton() as press:
                self._sticks.press(press)
            case Phase.SURVEY, inputs.SeatButton() if (
                self._covering
            ):  # guests begin to vote as soon as they hear the call
                return self._ballots.handle(event)
            case Phase.VOTE, _:
                return self._ballots.handle(event)
            case _:
                return False
        return True

    def tick(self) -> None:
        self._survey.tick()
        if self.table.view().phase is Phase.VOTE:
            self._ballots.tick()
        elif self._ballots.dials_set and not self._covering:
            self._ballots = Ballots(self.table, self.context)
        super().tick()
        self._follow()

    def set_paused(self, paused: bool) -> None:
        super().set_paused(paused)
        if paused:
            self._survey.interrupt()

    def prompt(self) -> Prompt | None:
        view, key, go_on = self.table.view(), self.turn, partial(self.table.play, Next())
        match view.phase:
            case Phase.SURVEY:
                return self._survey.prompt(key)
            case Phase.VOTE if self._ballots.whole:
                return prompts.go(
                    f"{key}/lock",
                    "guessocracy.lock",
                    partial(self._ballots.lock, self._ballots.whole),
                    prompts.BOX_ONLY,
                )
            case Phase.VOTE:
                return None if view.awaited else prompts.go(key, "guessocracy.all_set", go_on)
            case Phase.KEY_DIALS:
                return questions.cardboard_dial(self.table, key)
            case Phase.REVEAL:
                return self._window_prompt(view, key)
            case Phase.CHECK:
                return questions.settle_die(self.table, key)
            case Phase.KEY_COUNTS:
                return self._photos.prompt(key) if self._photos.request() else self._counts.prompt(key)
            case Phase.OVER:
                return None
        return prompts.go(key, "common.go_on", go_on)

    def _window_prompt(self, view: View, key: str) -> Prompt:
        taken, callers = view.polls[view.dial].stick, sticks.calling_out(self.context, view)
        if not (taken or view.held_open):
            hold = prompts.offer("guessocracy.hold_window", partial(self.table.play, do.HoldWindow()))
            return replace(prompts.go(key, "guessocracy.close_window", self._close_window), back=hold)
        if taken or not callers:
            return prompts.go(key, "guessocracy.close_window", self.end_window)
        takes = [Option(f"stick/{name}", name, partial(self._sticks.take_for, name)) for name in callers]
        options = (prompts.offer("guessocracy.nobody_objects", self.end_window), *takes)
        return Prompt(key, options, "row", say("guessocracy.who_objects"))

    def _close_window(self) -> None:
        """Ends the window early. It is always on offer, since a prompt that gained it would refuse "More time"."""
        require(self._sticks.open_for >= _WINDOW_GUARD, "too_soon")
        self.end_window()

    def end_window(self) -> None:
        self.table.play(Next())

    def menu_options(self) -> list[Option]:
        view = self.table.view()
        if view.phase in (Phase.CHECK, Phase.COUNT):
            return [prompts.offer("guessocracy.count_by_hand", partial(self.table.play, do.CountByHand()))]
        if view.phase not in (Phase.SURVEY, Phase.KEY_COUNTS):
            return []
        another = [prompts.offer("cards.another", self._dealer.another)] if view.card and self.between_rounds else []
        return another + [
            Option(f"dice/{dice}", say(f"guessocracy.die_{change}", count=dice), partial(self._play_with, dice))
            for change, dice in (("lost", view.dice_in_play - 1), ("found", view.dice_in_play + 1))
            if 0 < dice <= DICE and not self.context.dice.simulated  # simulated dice cannot roll off the table
        ]

    def _play_with(self, dice: int) -> None:
        self.table.play(do.LoseDice(DICE - dice))

    def _count_photo(self, view: View) -> Picture | None:
        if not (view.count and view.count.dice):
            return None
        if self._photo[0] is not (jpeg := self.table.photo()):
            self._photo = (jpeg, self.context.dice.picture(jpeg) if jpeg else None)
        return self._photo[1]

    def _lamps(self, view: View, survey: SurveyView | None) -> frozenset[str]:
        if survey:  # steady all through, since their light reaches the camera
            return frozenset({"tray_light", "countdown_lamp"})
        if view.phase is Phase.SURVEY:
            return frozenset({"tray_light", "ready_lamp"})
        if view.phase is Phase.REVEAL and not view.polls[view.dial].stick:
            return frozenset({"race_lamp"})
        return frozenset({"tray_light"} if view.count else ())

    def stage(self) -> Stage:
        view, survey = self.table.view(), self._survey.view()
        board = GuessocracyBoard(
            view=view,
            seats=self.seats,
            survey=survey,
            dials_set=self._ballots.dials_set,
            typist=self._ballots.typist if view.phase is Phase.VOTE else None,
            photo=self._count_photo(view),
            asked_die=view.count.question.die if view.count and view.count.question else None,
            keyed_counts=tuple(self._counts.counts),
            button_racers=sticks.on_buttons(self.context),
            some_call_out=bool(sticks.calling_out(self.context, view)),
            card=card_face(view),
            away=self.context.away,
            photo_request=self._photos.request(),
            in_suspense=self._suspense.lasts,
            screen_dice=self.context.dice.simulated,
        )
        dice = self.context.dice
        tray: Tray = "simulated" if dice.simulated else "watched" if dice.source == "camera" else "blind"
        title, line = headline(view, survey, tray, self._race.seconds_left, in_suspense=board.in_suspense)
        if board.photo_request:
            title, line = self._photos.headline(board.photo_request)
        elif self._photos.possible and not view.green:
            line = say("photo.or_key_line")
        racing = view.phase is Phase.REVEAL and not view.polls[view.dial].stick
        if racing and board.some_call_out and not view.held_open:
            line = say("guessocracy.call_out_line", hold=say("guessocracy.hold_window"))
        name = survey.step if survey else "photo" if board.photo_request else view.phase
        happening, lamps = events.of(view, survey, self._race.seconds_left), self._lamps(view, survey)
        return self.make_stage(
            name, title, line, board, events.step(view), view.rounds, happening, lamps, racing=racing
        )

    def recap(self) -> list[Recap]:
        story = self.table.story()
        assert isinstance(story, StoryOfRolls)
        return recap.pages(Board(self.seats), story.rolls)

    def card(self) -> Card | None:
        face = None if self.finished else card_face(self.table.view())
        return Card(face.colour, face.title, face.text) if face else None

    @property
    def awaited(self) -> list[str]:
        view = self.table.view()
        return view.awaited if view.phase is Phase.VOTE else []

    def figures(self) -> list[tuple[str, str]]:
        return phone.figures(self.table.view(), self._counts.counts, self.table.waited())

    def panel(self, name: str) -> Panel:
        view, number = self.table.view(), self.context.room.number_of(name)
        if view.phase is Phase.VOTE and Player(name, "own") in view.players:
            return LockedPanel() if name in view.locked else DialsPanel()
        if view.phase is Phase.REVEAL and number in sticks.on_phones(self.context):
            return StickPanel(say("guessocracy.phone_stick"), view.dial, view.polls[view.dial].stick is not None)
        if self._photos.wanted:
            return PhotoPanel(self.context.photo_bytes, self._photos.request() is not None)
        mine = view.changes if view.phase is Phase.STANDINGS else () if self._suspense.lasts else view.latest
        lines = [f"{change.points:+d}  {say(f'reason.{change.reason}')}" for change in mine if change.name == name]
        return Lines(lines=lines)

    def take_photo(self, name: str, data: bytes | None) -> None:
        self._photos.check()
        if data is not None:
            self._photos.take(name, data)

    def phone_move(self, name: str, move: PhoneVote | PhoneUnlock | PhoneStick, at: float) -> None:
        self._sticks.follow()
        match move:
            case PhoneVote(large, small):
                self.table.play(do.Vote(name, large, small))
            case PhoneUnlock():
                self.table.play(do.Unlock(name))
            case PhoneStick():
                require(self.context.room.number_of(name) in sticks.on_phones(self.context), "use_buttons")
                self._sticks.take(name, at)
