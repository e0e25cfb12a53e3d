"""What can be undone or changed in Guess Club. Only what the whole table has seen is offered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from console.games.guess_club.play import narration
from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.state import Phase
from console.games.guess_club.rules.view import View
from console.modes.game.fixes import Fix, Fixes
from console.rules.amending import Edit
from console.rules.game import Next
from console.rules.player import Player
from console.table.table import Move
from console.text.words import say


def undo_label(move: Move[View]) -> str | None:
    match move.command:
        case do.Bet(name=name) | do.Reveal(name=name) | do.Claim(name=name) if (
            Player(name, "computer") in move.before.players
        ):
            return None
        case do.Bet(name=name, number=number):
            return say("undo.bet", name=name, number=number)
        case do.Reveal(name=name):
            return say("undo.reveal", name=name)
        case do.Claim(name=name):
            return say("undo.claim", name=name)
        case do.Pick() | do.Invent():
            return say("undo.category")
        case do.Challenge() if not move.after.tied:
            return say("undo.challenge")
        case Next() if move.before.phase in (Phase.MATCH, Phase.SHOWDOWN):
            return say("undo.payment")
    return None


def _rulings(moves: Sequence[Move[View]]) -> Iterator[tuple[str, Fix]]:
    """Each with the player whose pad it is about."""
    for move in moves:
        view, command = move.before, move.command
        if isinstance(command, do.ShowOfHands) and view.dispute and command.result != "tie":
            dispute, was_out = view.dispute, command.result == "out"
            label = narration.challenge_label(view, dispute)
            if was_out:
                answer = narration.answer(view.pads[dispute.name][dispute.pad])
                label = say(f"fix.not_{dispute.ground}", name=dispute.name, answer=answer)
            yield dispute.name, Fix(label, Edit(move.at, 1, (do.ShowOfHands("stands" if was_out else "out"),)))
        elif isinstance(command, Next):  # what went unchallenged
            for challenge in view.challenges:
                edit = Edit(move.at, 0, (challenge, do.ShowOfHands("out")))
                yield challenge.name, Fix(narration.challenge_label(view, challenge), edit)


def _by_player(moves: Sequence[Move[View]]) -> list[Fixes]:
    owned = defaultdict[str, list[Fix]](list)
    for name, fix in _rulings(moves):
        owned[name].append(fix)
    return [Fixes(name, own.copy) for name, own in owned.items()]


def fixes(past: Sequence[Move[View]]) -> list[Fixes]:
    rounds = defaultdict[int, list[Move[View]]](list)
    for move in past:
        rounds[move.before.number].append(move)
    found = [
        Fixes(say("fix.round", number=n), partial(_by_player, own)) for n, own in rounds.items() if any(_rulings(own))
    ]
    return [Fixes(say("fix.rulings"), found[::-1].copy)] if found else []
