"""What the table needs from a game."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from console.rules.audience import AudienceRules
from console.rules.figures import Statistics
from console.rules.player import Player
from console.rules.story import Story

State = TypeVar("State")


class Seated(Protocol):
    """What every game's view tells."""

    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def number(self) -> int:
        """Of this round, from 1."""

    @property
    def scores(self) -> Mapping[str, int]: ...


View = TypeVar("View", bound=Seated)


class Refusal(Exception):
    """A move that the rules do not allow. `code` names its sentence in the catalogue."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values


def require(condition: object, code: str, /, **values: object) -> None:
    if not condition:
        raise Refusal(code, **values)


class Command(Struct, frozen=True, tag_field="do", omit_defaults=True):
    """Tags and field names are the journal's format: never rename one, and give a new field a default."""


class Next(Command, frozen=True, tag="next"):
    """Ends a wait."""


@dataclass(frozen=True)
class Plan:
    """A command to play after a wait. The wait runs on for as long as the key stays the same."""

    key: Hashable
    seconds: float
    command: Command


@dataclass(frozen=True)
class Game(Generic[State, View]):
    name: str
    min_players: int
    max_players: int
    setup_type: type[Struct]
    command_type: Any  # the union of its commands
    start: Callable[[Any], State]
    apply: Callable[[State, Any], State]
    view: Callable[[State, str | None], View]
    wait: Callable[[View], Plan | None]
    computer_move: Callable[[View, str], Plan | None]
    result: Callable[[State], dict[str, object]]
    to_record: Callable[[State], Struct]
    from_record: Callable[[dict[str, Any]], State]
    exposure: Callable[[View], tuple[int, ...]]  # rises with each round, and whenever a secret comes out
    incidental: tuple[type[Command], ...]  # commands that a corrected past may have no use for
    story: Callable[[State], Story]
    statistics: Statistics = field(default_factory=Statistics, kw_only=True)
    audience: AudienceRules | None = field(default=None, kw_only=True)
    # These three keep a corrected past in step with the old one. A game whose rounds always take one course needs none.
    place: Callable[[State], tuple[int, ...]] = lambda state: ()  # the round, and then how far it has got
    lacks_a_fact: Callable[[State], bool] = lambda state: False  # only the table's answer can move it on
    # What to play in the new state, in place of a command that was played in the old one.
    refitted: Callable[[State, State, Command], tuple[Command, ...]] = lambda old, new, command: (command,)


def leaders(scores: Mapping[str, int]) -> list[str]:
    return [name for name, score in scores.items() if score == max(scores.values())]


def result(scores: Mapping[str, int], finished: bool) -> dict[str, object]:
    return {"scores": dict(scores), "finished": finished, "winners": leaders(scores) if finished else []}
