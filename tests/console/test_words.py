"""Every code that the rules or the reader can give has its sentence."""

import re
from pathlib import Path

import pytest

import console
from console import words
from console.games.guess_club.state import Reason as PaymentReason
from console.games.guessocracy.state import Reason, Verdict
from vision.reading import COLOURS, Cause

SOURCE = "".join(path.read_text(encoding="utf-8") for path in Path(console.__file__).parent.rglob("*.py"))


def test_every_sentence_named_in_the_source_exists():
    named = re.findall(r'say\(\s*"([\w-]+)\.(\w+)"', SOURCE)
    refusals = re.findall(r'Refusal\("(\w+)"', SOURCE) + re.findall(
        r'require\((?:[^"\n]|\n {8,})*,\s+"(\w+)"[,)]', SOURCE
    )
    assert len(named) > 100
    assert len(refusals) > 60
    assert [
        key for name, key in named + [("refused", code) for code in refusals] if key not in words.section(name)
    ] == []


@pytest.mark.parametrize(
    ("name", "codes"), [("reason", Reason), ("verdict", Verdict), ("payment", PaymentReason), ("colour", COLOURS)]
)
def test_every_code_has_a_sentence(name, codes):
    assert set(codes) <= set(words.section(name))


def test_every_cause_of_doubt_has_a_sentence():
    assert set(Cause) <= {*words.section("picture_problem"), *words.section("die_problem")}


def test_a_name_is_never_taken_for_a_template():
    assert words.say("survey.ready", chair="{0} %s") == "{0} %s is in the chair"
