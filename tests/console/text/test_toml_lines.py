import pytest

from console.text.toml_lines import Lines

TEXT = '''\
version = 1  # [[card]]
[[card]]
text = """
[[card]]
title = "a decoy"
"""
dice = [
    { size = "large", face = [5,
        6] },  # times = 1
    { "times" = 2 },
]

[[ "card" ]]
title.en = "a, b = c"
[[card.dice]]
[[card.dice]]
turn = 6
'''


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("version",), 1),
        (("card", 0, "title"), 2),
        (("card", 0, "dice", 0, "size"), 8),
        (("card", 0, "dice", 0, "face", 1), 9),
        (("card", 0, "dice", 1, "times"), 10),
        (("card", 1), 13),
        (("card", 1, "title"), 14),
        (("card", 1, "dice", 0, "turn"), 15),
        (("card", 1, "dice", 1, "turn"), 17),
        (("absent",), None),
    ],
)
def test_a_key_has_its_own_line_or_its_tables(path, line):
    assert Lines(TEXT).of(*path) == line


def test_a_value_is_found_under_its_key():
    assert [Lines(TEXT).of_value(("card", 0, "dice"), value) for value in (6, 2, 99)] == [9, 10, 7]


@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "a = {{ {} = 1 }}"])
def test_a_key_that_would_swamp_the_parser_is_noticed(form):
    assert Lines("\n" + form.format("a." * 1000 + "a")).overlong_key == 2
