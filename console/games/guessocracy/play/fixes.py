"""What can be undone or changed in Guessocracy. Only what the whole table has seen is offered."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from console.games.guessocracy.rules import commands as do
from console.games.guessocracy.rules.state import Phase
from console.games.guessocracy.rules.tally import FACES
from console.games.guessocracy.rules.view import View
from console.modes.game.fixes import Fix, Fixes
from console.rules.amending import Edit
from console.rules.game import Next
from console.rules.player import Player
from console.table.table import Move
from console.text.words import say


def undo_label(move: Move[View]) -> str | None:
    match move.command:
        case do.Photographed():
            return say("undo.photo")
        case do.Rolled():
            return say("undo.roll")
        case do.TakeStick(name=name, dial=dial) if Player(name, "computer") not in move.before.players:
            before, after = (view.polls[dial].stick for view in (move.before, move.after))
            won = after and after.name == name and not (before and before.name == name)
            return say("undo.stick", name=name, size=say(f"dial.{dial}_size")) if won else None
        case do.KeyDial(name=name, value=value) if value:
            return say("undo.dial", name=name, value=value)
        case do.SettleDie():
            return say("undo.die")
        case do.KeyCounts():
            return say("undo.counts")
        case Next() if move.before.phase is Phase.REVEAL and not move.before.polls[move.before.dial].stick:
            return say("undo.window")
    return None


def _die_label(die: do.Die) -> str:
    if not (die.size and die.colour):
        return say("fix.plain_die", face=die.face)
    return say("fix.die", face=die.face, size=say(f"dial.{die.size}_size"), colour=say(f"colour.{die.colour}"))


def _misread(at: int, roll: do.Rolled, dice: tuple[do.Die, ...]) -> list[Fixes]:
    def faces(number: int) -> list[Fix]:
        fixes = []
        for face in FACES:
            die = structs.replace(dice[number], face=face, doubted=False)
            changed = structs.replace(roll, dice=(*dice[:number], die, *dice[number + 1 :]))
            fixes.append(Fix(say("fix.was", face=face), Edit(at, 1, (changed,))))
        return [fix for fix, face in zip(fixes, FACES, strict=True) if face != dice[number].face]

    order = sorted(range(len(dice)), key=lambda number: (dice[number].face, dice[number].size, dice[number].colour))
    return [Fixes(_die_label(dice[number]), partial(faces, number)) for number in order]


def _miscounted(at: int, keyed: do.KeyCounts) -> list[Fixes]:
    def faces(wrong: int) -> list[Fix]:
        def moved(right: int) -> do.KeyCounts:
            counts = [count + (face == right) - (face == wrong) for face, count in enumerate(keyed.counts, 1)]
            return structs.replace(keyed, counts=tuple(counts))

        return [Fix(say("fix.was", face=face), Edit(at, 1, (moved(face),))) for face in FACES if face != wrong]

    return [Fixes(say("fix.plain_die", face=face), partial(faces, face)) for face in FACES if keyed.counts[face - 1]]


def _dice(moves: Sequence[Move[View]]) -> list[Fixes]:
    count = moves[-1].after.count
    for move in reversed(moves if count and count.counts is not None else ()):
        if isinstance(move.command, do.KeyCounts):
            return _miscounted(move.at, move.command)
        if isinstance(move.command, do.Rolled) and count:
            return _misread(move.at, move.command, count.dice)
    return []


def _dials(moves: Sequence[Move[View]]) -> list[Fixes]:
    def values(at: int, key: do.KeyDial) -> list[Fix]:
        edits = {value: Edit(at, 1, (structs.replace(key, value=value),)) for value in FACES if value != key.value}
        return [Fix(say("fix.was", face=value), edit) for value, edit in edits.items()]

    keyed = {(key.name, key.dial): (move.at, key) for move in moves if isinstance(key := move.command, do.KeyDial)}
    return [
        Fixes(say("fix.dial", name=key.name, dial=say(f"dial.{key.dial}"), value=key.value), partial(values, at, key))
        for at, key in keyed.values()
        if key.value
    ]


def fixes(past: Sequence[Move[View]]) -> list[Fixes]:
    rounds: dict[int, list[Move[View]]] = {}
    for move in past:
        rounds.setdefault(move.after.number, []).append(move)
    offered = []
    for code, find in (("dice", _dice), ("dials", _dials)):
        found = [Fixes(say("fix.round", number=n), partial(find, own)) for n, own in rounds.items() if find(own)]
        offered += [Fixes(say(f"fix.{code}"), found[::-1].copy)] if found else []
    return offered
