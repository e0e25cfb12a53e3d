"""Putting the past right: some commands are changed, and all that came after is played again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from console.rules.game import Command, Game, Next, Refusal, State, View


@dataclass(frozen=True)
class Edit:
    at: int  # a place among the commands that stand
    removed: int | None  # how many go from there; None for all, which is an undo
    inserted: tuple[Command, ...] = ()


def _going_on(game: Game[State, View], state: State) -> Iterator[tuple[State, list[Command]]]:
    """The state as it is, and after each wait that can be skipped from there."""
    skips: list[Command] = []
    with suppress(Refusal):
        while True:
            yield state, skips
            state, skips = game.apply(state, Next()), [*skips, Next()]


def _played_again(game: Game[State, View], state: State, command: Command) -> tuple[State, list[Command]]:
    """A corrected round can have more verdicts to wait through, or fewer things to ask."""
    for later, skips in _going_on(game, state):
        with suppress(Refusal):
            return game.apply(later, command), [*skips, command]
    if isinstance(command, (Next, *game.incidental)):
        return state, []
    raise Refusal("built_upon")


def amended(
    game: Game[State, View], states: Sequence[State], commands: Sequence[Command], edit: Edit
) -> tuple[State, list[Command]]:
    """The new present, and the commands that lead to it from `edit.at`. `states` has one more than `commands`."""

    def progress(state: State) -> tuple[int, ...]:
        return (*game.exposure(game.view(state, None)), bool(game.result(state)["finished"]))

    state, tail = states[edit.at], list(edit.inserted)
    for command in edit.inserted:
        state = game.apply(state, command)
    if edit.removed is None:
        if progress(state)[:-1] < progress(states[-1])[:-1]:
            raise Refusal("already_seen")
        return state, tail
    for command in commands[edit.at + edit.removed :]:
        state, played = _played_again(game, state, command)
        tail += played
    for later, skips in _going_on(game, state):
        if progress(later) >= progress(states[-1]):
            return later, [*tail, *skips]
    raise Refusal("built_upon")
