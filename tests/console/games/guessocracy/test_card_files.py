"""Owners' files of cards."""

import json
import os
from pathlib import Path

import pytest

from console.errors import UserError
from console.games.guessocracy import cards
from console.games.guessocracy.rules.card import COLOURS, Card, Effect
from console.text.words import LANGUAGES, speaking
from vision import reading

STORED = Path(__file__).parents[3] / "stored" / "cards-1.toml"
SAMPLE = STORED.read_text(encoding="utf-8")


def read(text, encoding="utf-8"):
    return cards.read_cards(text.encode(encoding), "own.toml").cards


def test_a_file_of_format_1_opens():
    green, orange = read(SAMPLE)
    assert green.dice == (Effect((5, 6), "large", times=0), Effect(size="small", colour="first", times=2))
    titles = {"en": "Café Rush", "ja": "朝のカフェ"}
    assert orange == Card("orange", titles, orange.text, look=0.5, distraction=True, race_seconds=8)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_may_save_it(encoding):
    assert read(SAMPLE.replace("\n", "\r\n"), encoding) == read(SAMPLE)


def test_a_choice_may_be_in_any_case():
    loud = SAMPLE.replace('"green"', '"Green"').replace('"large"', '" LARGE"').replace('"first"', '"First"')
    assert read(loud) == read(SAMPLE)
    (effect,) = read('[[card]]\ncolour="green"\ntitle="A"\ntext="B"\ndice=[{colour=["Red"], turn="Over"}]')[0].dice
    assert effect == Effect(colour=("red",), turn="over")


def test_the_lobby_reads_a_mistake_in_the_language_of_the_moment(tmp_path):
    (tmp_path / "own.toml").write_text(SAMPLE.replace('"large"', '"huge"'), encoding="utf-8")
    assert cards.faults(tmp_path) == ['own.toml, line 8: size must be "large" or "small"']
    with speaking("ja"):
        assert cards.faults(tmp_path) == ['own.toml の8行目：size に書けるのは、"large" か "small" です']  # noqa: RUF001


def test_the_built_in_cards_are_a_dozen_of_each_and_in_every_language():
    colours = [card.colour for card in cards.built_in()]
    assert min(colours.count("green"), colours.count("orange")) >= 12
    assert all(set(card.title) == set(card.text) == set(LANGUAGES) for card in cards.built_in())


def test_cards_know_the_readers_colours():
    assert COLOURS == reading.COLOURS


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("version = 1", "version = 2", 1, "newer than 1"),
        ("version = 1", 'version = "1"', 1, "whole number"),
        ("version = 1", "built_in = 0", 1, "true or false"),
        ("version = 1", 'title = "x"', 1, "under a [[card]] line"),
        ('colour = "green"', 'color = "green"', 4, "did you mean colour?"),
        ('colour = "green"', 'colour = "red"', 4, '"green" or "orange"'),
        ('colour = "green"', 'colour = "orange"', 4, "cannot change the dice"),
        ('colour = "orange"', 'colour = "green"', 13, "needs dice"),
        ('title = "Glass Ceiling"', "", 3, "needs a title"),
        ('"Glass Ceiling"', '"Glass Ceiling', 5, "never closed"),
        ('"Glass Ceiling"', '" "', 5, "blank"),
        ("Glass Ceiling", "x" * 25, 5, "limit is 24"),
        ("Café Rush", "glass  ceiling", 14, "already on line 5"),
        ("title.ja", "title.jp", 14, "not a language"),
        ("{first}", "red", 6, "needs {first}"),
        ("{chair}", "{first}", 16, "can have {chair}, {seconds}"),
        ("[5, 6]", "[5, 7]", 8, "face must be"),
        ("[5, 6]", "[]", 8, "face must be"),
        ("times = 2", "times = 6", 9, "from 0 to 5"),
        ("times = 2", "times = true", 9, "from 0 to 5"),
        ("times = 2", "tims = 2", 9, "did you mean times?"),
        (", times = 2", "", 9, "does nothing"),
        ('size = "large", face = [5, 6], ', "", 9, "never reached"),
        ('"first"', '"mauve"', 9, "one of white"),
        ("look = 0.5", "look = nan", 17, "from 0.2 to 4"),
        ("look = 0.5", "times = 2", 17, "belongs in an effect"),
        ("look = 0.5", 'picked = ["red"]', 17, "not a key"),
        ("race_seconds = 8", "race_seconds = 2020-01-01", 19, "from 3 to 60"),
        ("race_seconds = 8", "[[card.dice]]\ntimes = 1\n[[card.dice]]\nturn = 9", 22, "turn must be"),
        ("race_seconds = 8", "a." * 60 + "a = 1", 19, "too many dots"),
    ],
)
def test_a_mistake_names_its_line(right, wrong, line, cause):
    with pytest.raises(UserError, match=f"^own.toml, line {line}: ") as error:
        read(SAMPLE.replace(right, wrong))
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no cards"), ("[card]", "double"), ("#" * 100_001, "100 kB"), ("[[card]]\n" * 201, "200"), ("%PDF-", "text")],
    ids=range(5),
)
def test_a_file_that_is_not_cards_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)


def test_the_folder_adds_cards_replaces_them_by_title_and_survives_bad_files(tmp_path):
    (tmp_path / "own.toml").write_text(SAMPLE.replace("Glass Ceiling", "Inflation"), encoding="utf-8")
    (tmp_path / "bad.toml").write_text("[[card]]")
    (tmp_path / ".hidden.toml").write_text("?")
    os.mkfifo(tmp_path / "pipe.toml")
    in_play = {card.name: card for card in cards.in_play(tmp_path)}
    assert (len(in_play), len(in_play["Inflation"].dice)) == (len(cards.built_in()) + 1, 2)
    assert [fault[:17] for fault in cards.faults(tmp_path)] == ["bad.toml, line 1:", "pipe.toml is not "]
    (tmp_path / "own.toml").write_text(SAMPLE.replace("version = 1", "built_in = false"), encoding="utf-8")
    assert [card.name for card in cards.in_play(tmp_path)] == ["Glass Ceiling", "Café Rush"]


def test_the_command_prints_cards_or_the_fault(tallybox, tmp_path):
    assert len(tallybox("cards")[1]) == len(cards.built_in())
    status, lines, _ = tallybox("cards", STORED)
    assert (status, json.loads(lines[0])["dice"][0]) == (0, {"face": [5, 6], "size": "large", "times": 0})
    status, lines, error = tallybox("cards", tmp_path / "absent.toml")
    assert (status, lines, "cannot be read" in error) == (1, [], True)
