"""Finds every sentence's code that the source can build, and checks that the catalogue has it."""

import ast
import itertools
import re
from pathlib import Path

import console
from console.text import words
from tests.console.text.built_codes import BUILT

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in Path(console.__file__).parent.rglob("*.py")}
CATALOGUE = words.catalogue("en")
# Each function that takes a code: the code's place among its arguments, and the section that is understood.
TAKES_A_CODE = {
    "say": (0, ""),
    "offer": (0, ""),
    "Sentence": (0, ""),
    "go": (1, ""),
    "Refusal": (0, "refused."),
    "require": (1, "refused."),
}
IDS = {"fix.on_show"}  # of options, kept in a constant
NOT_CODES = re.compile(r"\.(toml|json|py|js|css|ttf|onnx|wav|txt|csv)$")


def texts(node):
    """What an expression can be, with {} for each part that is filled in."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)]
        case ast.IfExp(_, one, other):
            return texts(one) + texts(other)
    return []


def calls(tree):
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))


def codes_in(tree):
    for call in calls(tree):
        place, section = TAKES_A_CODE.get(call.func.id, (99, ""))
        yield from (section + text for argument in call.args[place : place + 1] for text in texts(argument))
    # A code may wait in a variable or a table. Only the names of events and options look the same.
    names = {id(call.args[0]) for call in calls(tree) if call.func.id in ("Event", "Option") and call.args}
    names |= {id(side) for node in ast.walk(tree) if isinstance(node, ast.Compare) for side in node.comparators}
    names |= {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.MatchValue)}
    names |= {id(part) for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant | ast.JoinedStr) and id(node) not in names:
            for text in texts(node):
                found = re.fullmatch(r"([\w-]+)\.[\w{}]+", text)
                if found and found[1] in CATALOGUE and not NOT_CODES.search(text):
                    yield text


CODES = {code for tree in SOURCES.values() for code in codes_in(tree)}


def missing(codes):
    """What the voice says has several wordings, numbered from 1."""
    known = {f"{name}.{key}" for name, section in CATALOGUE.items() for key in section}
    return sorted(code for code in codes if code not in known and f"{code}_1" not in known and code not in IDS)


def test_every_code_that_is_written_out_has_its_sentence():
    assert len(CODES) > 500
    assert missing(code for code in CODES if "{}" not in code) == []


def test_every_code_that_is_built_from_parts_is_listed():
    assert {code for code in CODES if "{}" in code} == set(BUILT)


def test_every_code_that_is_built_from_parts_has_its_sentence():
    built = [code.format(*parts) for code, values in BUILT.items() for parts in itertools.product(*values)]
    assert len(built) > 300
    assert missing(built) == []


def test_the_search_finds_codes_however_they_are_written():
    source = 'say("a.b" if c else f"d.{e}_f"); require(g, "h"); i = {1: "menu.j"}; Event("menu.k")'
    assert set(codes_in(ast.parse(source))) == {"a.b", "d.{}_f", "refused.h", "menu.j"}
