"""The shapes in which hosts write a deck: any headings, all the examples in one cell, or a plain list."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from console.errors import UserError
from console.games.guess_club.decks import read_deck
from console.games.guess_club.rules.category import Category
from console.text.words import speaking

PETS = ("cat", "dog", "guinea pig", "fish", "03", "yo-yo")
ROW = f"Pets,{','.join(PETS)}"
DECK = [Category("Pets", PETS, PETS)]
NAMES = ["Pets", "Red, round things", "Numbers over 1,000", "Questions", "Films: the 80s", "お菓子"]


def read(text):
    return read_deck(text.encode(), "ours.csv")


def six(heading):
    return ",".join(heading.format(number) for number in range(1, 7))


@pytest.mark.parametrize(
    "header",
    [
        f"Category,{six('Answer {}')}",
        f"Topic,{six('Sample answer #{}')}",
        f"Question (required),{six('Word{}')}",
        f"お題,{six('例{}')}",
        f"カテゴリー,{six('回答{}')}".replace("1", "\N{FULLWIDTH DIGIT ONE}"),
        f"CATÉGORIE,{six('Réponse {}')}",
        f"Kategoria,{six('Przykład {}')}",
        f"Category,{six('{}')}",
        f"Category,{six('A{}')}",
        f"Category,{six('Example')}",
        "Category,1st answer,2nd answer,3rd answer,4th answer,5th answer,6th answer",
        "Category,First,Second,Third,Fourth,Fifth,Sixth",
        "Category,Examples",
        "Categories,Answers,,,,,",
    ],
)
def test_other_words_will_do_for_the_headings(header):
    assert read(f"Our deck\n{header}\n{ROW}") == DECK


@pytest.mark.parametrize("between", [*",;|/\n、\uff0c・•+~\t", ", ", " - ", " / ", " & ", ",\n", "\n\n"])
@pytest.mark.parametrize("header", ["Category,Examples", "Theme;6 answers"])
def test_the_examples_may_be_in_one_cell(header, between):
    answers = tuple(pet.replace(" ", "") for pet in PETS) if between == "\t" else PETS
    separator = "," if "," in header else ";"
    assert read(f'{header}\nPets{separator}"{between.join(answers)}"')[0].examples == answers


@pytest.mark.parametrize(
    ("cell", "examples"),
    [
        ("a, b, c, d, e, and f", tuple("abcdef")),
        ("[a, b, c, d, e, f]", tuple("abcdef")),
        ("a; b, c, d; e, f,", tuple("abcdef")),
        ("- a\n- b\n- c\n- d\n- e\n- f", tuple("abcdef")),
        ("1. a 2. b 3. c 4. d 5. e 6. f", tuple("abcdef")),
        ("-1, -2, -3, -4, -5, -6", ("-1", "-2", "-3", "-4", "-5", "-6")),
        ("Paris, Texas; AC/DC; c; d; e; f", ("Paris, Texas", "AC/DC", *"cdef")),
        ('""Paris, Texas"", AC/DC, c, d, e, f', ("Paris, Texas", "AC/DC", *"cdef")),
    ],
)
def test_a_cell_is_split_where_its_writer_meant(cell, examples):
    assert read(f'Category,Examples\nThings,"{cell}"')[0].examples == examples


def test_beside_examples_an_answer_is_a_likely_one():
    likely = [Category("Pets", PETS, (*PETS, *"abcdef"))]
    assert read(f"Category,{six('Answer {}')},{six('Example {}')}\nPets,a,b,c,d,e,f,{','.join(PETS)}") == likely
    assert read(f'Category,Examples,Answers\nPets,"{";".join(PETS)}","a, b, c, d, e, f"') == likely
    assert read(f"Category,{six('Answer {}')},Answer 7\n{ROW},a")[0].likely == (*PETS, "a")


def test_six_answers_in_a_cell_are_the_examples_under_any_heading():
    assert read(f"Category,Stuff\nPets,{';'.join(PETS)}") == DECK


def test_other_columns_are_left_out():
    assert read(f"No.,Name,Category,{six('Example {}')},Examples\n1,Ana,{ROW},mine") == DECK


def test_a_table_from_a_chat_is_read():
    assert read(f"| Category | Examples |\n|---|---|\n| Pets | {', '.join(PETS)} |") == DECK


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(NAMES),
        "\n\n".join(f'"{name}"' for name in NAMES),
        "Our party\nCategories\n" + "\n".join(NAMES),
        "Topic\n" + "\n".join(f"- {name}" for name in NAMES),
        "\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)),
        "\n".join(f',"{name}",,' for name in NAMES),
        "Category,Source\n" + "\n".join(f'"{name}",mine' for name in NAMES),
    ],
    ids=["plain", "quoted", "headed", "bullets", "numbered", "empty columns", "notes"],
)
def test_a_plain_list_is_a_deck_with_no_examples(text):
    assert read(text) == [Category(name) for name in NAMES]


@pytest.mark.parametrize("text", [f"Toys\nPets: {', '.join(PETS)}", f"Category,{six('Example {}')}\nToys\n{ROW}"])
def test_only_some_categories_may_have_examples(text):
    assert read(text) == [Category("Toys"), *DECK]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('"Two\nlines",a,b,c,d,e,f\nPets,a,b,c,d,e,f', "line 1: there is no header"),
        ('Pets;a;"two\nlines";c;d;e;f', "line 1: there is no header"),
        ('Pets,"a, b, c, d, e, f"', "line 1: there is no header"),
        ("Pets, a, b, c, d, e, f", "line 1: there is no header"),
        ('[{"category": "Pets"}]', "line 1: there is no header"),
        ('Toys\n"Pets\nCars', "line 2: a quote"),
        ('Category,Examples\nPets,"a, b, c, d, guinea pig"', 'line 2: "Pets" needs 6 examples, and has 5'),
        ('Category,Examples\nPets,"a, b, c, d, e, f, g"', 'line 2: "Pets" needs 6 examples, and has 7'),
        ("Category,First,Second\nPets,a,b", "line 1: the header has no examples column"),
        ("Category,Answer 1,Answer 2\nPets,a,b", "line 1: the header has no answer3 column"),
    ],
)
def test_what_could_be_misread_is_refused(text, error):
    with pytest.raises(UserError, match=error):
        read(text)


def test_a_mistake_is_told_in_the_language_of_whoever_reads_it():
    with pytest.raises(UserError) as caught:
        read("Category,Examples\nPets,a;b")
    with speaking("ja"):
        assert str(caught.value) == 'ours.csv の2行目："Pets"には例が6個必要ですが、2個あります'  # noqa: RUF001


@settings(max_examples=80)
@given(
    st.lists(
        st.sampled_from(["Category", "Examples", "Answer", "1", "6", "a", "sep=", ROW, *',,;|"\n\n:- [']), max_size=25
    )
)
def test_any_text_is_a_deck_or_a_plain_error(pieces):
    with suppress(UserError):
        assert all(len(category.examples) in (0, 6) for category in read("".join(pieces)))
