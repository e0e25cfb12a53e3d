import tomllib
from importlib.resources import files
from itertools import combinations

import pytest

from console.games.guess_club.decks import built_in
from console.games.guess_club.rules.category import EXAMPLES, MAX_ANSWER, MAX_CATEGORY
from console.rules.seating import folded
from console.text.words import LANGUAGES
from tests.night import Night

FILES = {"en": "standard.toml", "ja": "standard.ja.toml"}


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def deck(language):
    return built_in(language)


def test_there_are_38_cards_of_four_different_categories(deck):
    assert len(deck) == len({folded(category.name) for category in deck}) == 38 * 4


def test_every_category_has_six_examples_among_fourteen_or_more_likely_answers(deck):
    for category in deck:
        assert len(set(category.examples)) == EXAMPLES, category.name
        assert len(set(map(folded, category.likely))) == len(category.likely) >= 14, category.name
        assert set(category.examples) < set(category.likely), category.name


def test_reading_had_no_repeat_to_drop_and_no_example_to_add(deck, language):
    written = tomllib.loads(
        (files("assets") / "games" / "guess_club" / "decks" / FILES[language]).read_text(encoding="utf-8")
    )
    assert written["version"] == 1
    assert [tuple(table["likely"]) for table in written["category"]] == [category.likely for category in deck]


def test_every_text_is_within_its_limit(deck):
    assert max(len(category.name) for category in deck) <= MAX_CATEGORY
    assert max(len(answer) for category in deck for answer in category.likely) <= MAX_ANSWER


def test_the_examples_are_some_of_the_best_answers_but_never_most_of_them(deck):
    for category in deck:
        assert 2 <= len(set(category.examples) & set(category.likely[:EXAMPLES])) <= 3, category.name


def test_the_order_of_the_examples_gives_no_rank_away(deck):
    for category in deck:
        assert list(category.examples) == sorted(category.examples, key=str.casefold)


def test_no_two_categories_share_more_than_a_third_of_their_answers(deck):
    for one, other in combinations(deck, 2):
        assert len(set(one.likely) & set(other.likely)) <= len(one.likely) / 3, (one.name, other.name)


def test_the_tvs_language_picks_the_edition(deck, language):
    night = Night(toml=f'[tv]\nlanguage = "{language}"')
    night.room.choose_game("guess-club")
    night.roll()
    night.wait(0.1)
    assert len(set(night.tv.card) & set(deck)) == 4
