import pytest

from console.errors import UserError
from console.games.guess_club.decks import read_deck
from console.games.guess_club.rules.category import Category

PLAIN = """version = 1

[[category]]  # name = "not a key", [[category]] {
name = "Letters"
examples = ["a", "b", "c", "d", "e", "f"]
likely = ["z", "c", "y"]

[[category]]
name = 'Digits = {#}'
examples = [
    "1", "2", "3",
    "4", "5", "6",
]
"""
DECK = [
    Category("Letters", tuple("abcdef"), tuple("zcyabdef")),
    Category("Digits = {#}", tuple("123456"), tuple("123456")),
]


@pytest.mark.parametrize("name", ["ours.toml", "OURS.TOML", "ours", "ours.toml.txt"])
def test_likely_answers_keep_their_rank_and_the_other_examples_follow(name):
    assert read_deck(PLAIN.encode(), name) == DECK


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace(" ", "\xa0").encode(),
        PLAIN.replace("version = 1", "").encode(),
        f"```toml\n{PLAIN}```".encode(),
    ],
    ids=["Notepad", "UTF-16", "no-break spaces", "no version", "copied from a chat"],
)
def test_a_deck_reads_the_same_however_it_was_saved(data):
    assert read_deck(data, "ours.toml") == DECK


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("version = 1", "\nversion = 2\nnovelty = 1", 2, "version is newer than 1"),
        ("version = 1", "version = true", 1, "must be a whole number"),
        ("version = 1", '\nname = "Ours"', 2, '"name" is not a key here; it belongs under a [[category]] line'),
        ("likely =", "likley =", 6, '"likley" is not a key here; did you mean likely?'),
        ("examples = [\n", "colour = 1\nexamples = [\n", 10, "the keys are name, examples, likely"),
        ("[[category]]\n", "[[categories]]\n", 8, "did you mean category?"),
        ("name = 'Digits = {#}'", "", 8, "needs a name"),
        ("'Digits = {#}'", '"LETTERS"', 9, "is already on line 4"),
        ('"5"', '"1"', 12, 'has the example "1" twice'),
        ('"5"', "5", 12, "must be in quotes, even a number"),
        ('"5", ', "", 10, "needs 6 examples, and has 5"),
        ('"5"', '"5", "7"', 10, "needs 6 examples, and has 7"),
        ('"y"', f'"{"y" * 31}"', 6, "has 31 characters, and the limit is 30"),
        ('["z", "c", "y"]', '"z, c, y"', 6, "likely must be a list"),
        ('"Letters"', '"Letters', 4, "a quote is opened and never closed"),
        ('"Letters"', "\u201cLetters\u201d", 4, "not curly ones"),
        ('"6",\n]', '"6",', 12, "not valid TOML"),
        pytest.param("likely", "a." * 10_000 + "a", 6, "too many dots", id="endless key"),
    ],
)
def test_a_fault_names_its_line(right, wrong, line, cause):
    with pytest.raises(UserError, match=rf"^ours\.toml, line {line}: ") as fault:
        read_deck(PLAIN.replace(right, wrong).encode(), "ours.toml")
    assert cause in str(fault.value)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("version = 1\n", "line 1: the file ends with no categories"),
        ('version = 1\n[category]\nname = "Pets"', "line 2: .* in double brackets"),
        (
            'category = [\n{name="A", examples=["1","2","3","4","5","6"]},\n{name="B", examples=["1"]},\n]',
            'line 3: "B" needs 6',
        ),
        pytest.param("category = " + "[" * 5000, "nested too deeply", id="deep lists"),
        pytest.param("version = " + "9" * 5000, "a number is too long", id="endless number"),
    ],
)
def test_a_deck_of_another_shape_is_refused(text, error):
    with pytest.raises(UserError, match=error):
        read_deck(text.encode(), "ours.toml")
