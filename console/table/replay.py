"""Reads a stored game back: which of its commands stand, and where they lead."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import msgspec

from console.app.games import GAMES
from console.errors import UserError
from console.rules.game import Command, Game, Refusal
from console.storage.journal import StoredGame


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


def replay(stored: StoredGame) -> tuple[Game[Any, Any], list[Command], list[Any]]:
    """The game's rules, its commands, and its state at the start and after each of them."""
    if stored.game not in GAMES:
        raise UserError(f"Stored game {stored.id} is {stored.game}, which this release does not have.")
    game = GAMES[stored.game]
    try:
        commands = _standing(game, stored.commands)
        start = game.start(msgspec.json.decode(stored.setup, type=game.setup_type))
        return game, commands, list(accumulate(commands, game.apply, initial=start))
    except (msgspec.DecodeError, Refusal, TypeError, UnicodeError) as error:
        raise UserError(f"Stored game {stored.id} is damaged: {error}") from None
