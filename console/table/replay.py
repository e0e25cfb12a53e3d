"""Reads a stored game back: which of its commands stand, and where they lead."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

import msgspec

from console.errors import UserError
from console.rules.game import Command, Game, Refusal
from console.storage.journal_file import StoredGame


class Amend(Command, frozen=True, tag="amend"):
    """An undo or a correction. The journal keeps what it replaces, and nothing in it is ever rewritten."""

    keep: int  # how many of the commands that stand so far still do
    then: tuple[msgspec.Raw, ...] = ()  # those that follow them now


def amend(keep: int, then: Sequence[Command]) -> Amend:
    return Amend(keep, tuple(msgspec.Raw(msgspec.json.encode(command)) for command in then))


def _standing(game: Game[Any, Any], stored: Sequence[str]) -> list[Command]:
    decode = msgspec.json.Decoder(game.command_type | Amend).decode
    commands: list[Command] = []
    for command in map(decode, stored):
        if isinstance(command, Amend):
            commands[command.keep :] = map(decode, command.then)
        else:
            commands.append(command)
    return commands


def game_of(stored: StoredGame, games: Mapping[str, Game[Any, Any]]) -> Game[Any, Any]:
    if stored.game not in games:
        raise UserError(f"Stored game {stored.id} is {stored.game}, which this release does not have.")
    return games[stored.game]


def replay(stored: StoredGame, game: Game[Any, Any]) -> tuple[list[Command], list[Any]]:
    """The commands that stand, and the state at the start and after each of them."""
    try:
        commands = _standing(game, stored.commands)
        start = game.start(msgspec.json.decode(stored.setup, type=game.setup_type))
        return commands, list(accumulate(commands, game.apply, initial=start))
    except (msgspec.DecodeError, Refusal, TypeError, UnicodeError) as error:
        raise UserError(f"Stored game {stored.id} is damaged: {error}") from None
