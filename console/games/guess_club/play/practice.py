"""Guess Club's practice round: the end of a round, with answers dealt, since writing them takes minutes."""

from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.games.guess_club.rules.state import PADS, Phase, Reason, State
from console.games.guess_club.rules.view import View
from console.rules.game import Next
from console.table.table import Table
from console.text.words import say

_PLAYED_AHEAD = PADS - 2


def deal(table: Table[State, View]) -> None:
    """Each player is left with two answers. Every other player has one that nobody shares."""
    shared, rare = (say(f"practice.{which}_answers").split(",") for which in ("shared", "rare"))
    table.play(do.Invent(Category(say("practice.category"), tuple(shared), (*shared, *rare))))
    table.play(Next())
    for place, name in enumerate(list(table.view().scores)):
        table.play(do.Write(name, (*shared[: PADS - 1], shared[-1] if place % 2 else rare[place // 2])))
    for pad in range(_PLAYED_AHEAD):
        for command in (do.Reveal(table.view().active, pad), Next(), Next()):
            table.play(command)


def tip(view: View) -> str:
    if view.phase is Phase.TURN:
        return say("club_tip.first_turn" if view.actions == _PLAYED_AHEAD else "club_tip.turn", token=view.token)
    if view.phase is Phase.PAID:
        matched = any(payment.reason is Reason.MATCH for payment in view.payments)
        return say("club_tip.matched" if matched else "club_tip.unmatched")
    return say(f"club_tip.{view.phase}")
