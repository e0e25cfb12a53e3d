import tomllib
from importlib.resources import files
from itertools import combinations

import pytest

from console.games.guess_club.decks import built_in
from console.games.guess_club.decks.reading import PACKS
from console.games.guess_club.rules.category import EXAMPLES, MAX_ANSWER, MAX_CATEGORY
from console.rules.seating import folded
from console.text.words import LANGUAGES
from tests.night import Night

FILES = {"en": ".toml", "ja": ".ja.toml"}


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=PACKS)
def pack(request):
    return request.param


@pytest.fixture
def deck(language, pack):
    return built_in(language, pack)


def test_there_are_38_cards_of_four_different_categories_and_12_in_a_pack(deck, pack):
    assert len(deck) == len({folded(category.name) for category in deck}) == (38 if pack == "standard" else 12) * 4


def test_every_category_has_six_examples_among_fourteen_or_more_likely_answers(deck):
    for category in deck:
        assert len(set(category.examples)) == EXAMPLES, category.name
        assert len(set(map(folded, category.likely))) == len(category.likely) >= 14, category.name
        assert set(category.examples) < set(category.likely), category.name


def test_reading_had_no_repeat_to_drop_and_no_example_to_add(deck, language, pack):
    written = tomllib.loads(
        (files("assets") / "games" / "guess_club" / "decks" / (pack + FILES[language])).read_text(encoding="utf-8")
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


def test_no_two_decks_share_a_name_so_that_they_can_be_mixed(language):
    names = [folded(category.name) for pack in PACKS for category in built_in(language, pack)]
    assert len(names) == len(set(names))


def test_the_tvs_language_picks_the_edition(language):
    night = Night(toml=f'[tv]\nlanguage = "{language}"')
    night.room.choose_game("guess-club")
    night.roll()
    night.wait(0.1)
    assert len(set(night.tv.card) & set(built_in(language))) == 4
