"""Deals a full card from a deck of any size, with as few repeats as the deck allows."""

from collections.abc import Collection, Sequence
from random import Random

from console.games.guess_club.rules.category import Category

CARD = 4  # categories


def deal(deck: Sequence[Category], seed: int, seen: Collection[str], played: Collection[str]) -> tuple[Category, ...]:
    """Unseen categories come first. One that this game has `played` comes back only when there is no other."""
    cards = [deck[start : start + CARD] for start in range(0, len(deck), CARD)]  # each four in a row belong together
    Random(seed).shuffle(cards)
    cards.sort(key=lambda card: len(card) < CARD)
    in_order = [category for card in cards for category in card]
    unplayed = [category for category in in_order if category.name not in played] or in_order
    return tuple(sorted(unplayed, key=lambda category: category.name in seen)[:CARD])
