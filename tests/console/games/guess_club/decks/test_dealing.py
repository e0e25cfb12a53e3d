import pytest

from console.games.guess_club.decks.dealing import deal
from console.games.guess_club.rules.category import Category


def game(size, seed, rounds=4):
    """The names on each round's card, of which the first is played."""
    deck, seen, played, cards = [Category(str(number)) for number in range(size)], set(), set(), []
    for _ in range(rounds):
        cards.append([category.name for category in deal(deck, seed, seen, played)])
        seen.update(cards[-1])
        played.add(cards[-1][0])
    return cards


@pytest.mark.parametrize("seed", range(6))
def test_a_deck_of_five_fills_each_card_with_what_is_still_unplayed(seed):
    cards = game(5, seed)
    assert [len(set(card)) for card in cards] == [4, 4, 3, 2]
    assert len({*cards[0], *cards[1]}) == 5
    assert len({card[0] for card in cards}) == 4


@pytest.mark.parametrize("size", range(7, 20))
def test_nothing_repeats_until_all_has_been_seen(size):
    names = [name for card in game(size, size) for name in card]
    assert len(names) == 16
    assert len(set(names[:size])) == min(size, 16)


def test_a_deck_of_one_is_played_again():
    assert game(1, 0) == [["0"]] * 4
