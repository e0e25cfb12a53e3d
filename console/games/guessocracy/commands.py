"""What can happen in Guessocracy, as the journal stores it."""

from msgspec import Struct

from console.games.game import Command, Next
from console.games.guessocracy.tally import Counts, Dial
from console.games.seating import Adjust, Join, Leave, Player, SetControl


class Setup(Struct, frozen=True):
    players: tuple[Player, ...]
    first_chair: str
    seed: int = 0
    look_seconds: int = 3
    stick_seconds: float = 6.0
    lag_seconds: float = 0.0  # of the TV
    settle_seconds: float = 0.0  # for a press to come in from its pin


class Die(Struct, frozen=True, omit_defaults=True):
    """Its place is in the pixels of the roll's photo."""

    face: int
    x: int = 0
    y: int = 0
    side: int = 0
    size: str = ""
    colour: str = ""
    pink: bool = False
    doubted: bool = False


class Rolled(Command, frozen=True, tag="rolled"):
    dice: tuple[Die, ...] = ()  # none when there is no usable picture
    trusted: bool = True  # False: the dice are a guess, which the table must go through


class LoseDice(Command, frozen=True, tag="lose_dice"):
    lost: int


class Vote(Command, frozen=True, tag="vote"):
    name: str
    large: int
    small: int


class Unlock(Command, frozen=True, tag="unlock"):
    name: str


class KeyDial(Command, frozen=True, tag="key_dial"):
    name: str
    dial: Dial
    value: int | None  # None takes a slip back


class TakeStick(Command, frozen=True, tag="take_stick"):
    name: str
    dial: Dial
    after_ms: float


class HoldWindow(Command, frozen=True, tag="hold_window"):
    pass


class SettleDie(Command, frozen=True, tag="settle_die"):
    die: int
    face: int


class CountByHand(Command, frozen=True, tag="count_by_hand"):
    pass


class KeyCounts(Command, frozen=True, tag="key_counts"):
    counts: Counts


AnyCommand = (
    Rolled
    | LoseDice
    | Vote
    | Unlock
    | KeyDial
    | TakeStick
    | HoldWindow
    | SettleDie
    | CountByHand
    | KeyCounts
    | Next
    | Join
    | Leave
    | SetControl
    | Adjust
)
