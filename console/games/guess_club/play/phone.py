"""Guess Club on a phone: what one player is offered, and what they may send."""

import hashlib

import msgspec
from msgspec import Struct

from console.games.guess_club.play import narration
from console.games.guess_club.play.box_prompts import go_on_label
from console.games.guess_club.play.choices import Choice, choices
from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules import likeness
from console.games.guess_club.rules.category import EXAMPLES, MAX_ANSWER, MAX_CATEGORY, Category
from console.games.guess_club.rules.preparing import MAX_POINTS
from console.games.guess_club.rules.state import REFERENCES, Phase
from console.games.guess_club.rules.view import View
from console.rules.game import Command, Next, Refusal, require
from console.rules.seating import Player, has_controls, is_visible
from console.text.words import say


class Tap(Struct, tag="tap", tag_field="do"):
    choice: str


class UsePad(Struct, tag="pad", tag_field="do"):
    pad: int


class Wait(Struct, tag="hold", tag_field="do"):
    """The list of challenges has been opened, and takes time to read."""


class Answers(Struct, tag="write", tag_field="do"):
    answers: list[str | do.Drawing]


class OwnCategory(Struct, tag="invent", tag_field="do"):
    name: str
    examples: list[str]


class References(Struct, tag="references", tag_field="do"):
    answers: list[str]


PhoneMove = Tap | UsePad | Wait | Answers | OwnCategory | References


def _offered(view: View, name: str, may_hurry: bool) -> dict[str, Choice]:
    offered = choices(view, name)
    if may_hurry and (label := go_on_label(view)):
        offered.append(Choice("main", label, Next()))
    return {hashlib.sha256(msgspec.json.encode(each.command)).hexdigest()[:12]: each for each in offered}


def _hand(view: View, name: str) -> dict[str, object]:
    revealing = view.phase is Phase.TURN and view.active == name
    usable = view.hidden(name) if revealing else view.may_claim(name)
    said = view.pads[view.revealed.name][view.revealed.pad] if view.revealed else None
    pads = [
        {
            "text": pad.text,
            "drawing": pad.drawing,
            "shown": pad.shown,
            "usable": number in usable,
            "hint": number in usable and said is not None and likeness.looks_alike(said.text, pad.text),
        }
        for number, pad in enumerate(() if view.on_paper(name) else view.pads.get(name, ()))
    ]
    return {
        "pads": pads,
        "verb": say("guess-club.reveal" if revealing else "guess-club.claim") if usable and pads else None,
        "said": said
        and view.revealed
        and say("guess-club.revealed", name=view.revealed.name, answer=narration.answer(said)),
    }


def _form(view: View, name: str) -> dict[str, object] | None:
    if name == view.starter and view.phase is Phase.CATEGORY:
        return {"do": "invent", "count": EXAMPLES, "longest": MAX_ANSWER, "longest_name": MAX_CATEGORY}
    if name == view.starter and view.phase is Phase.REFERENCES:
        return {"do": "references", "count": REFERENCES, "longest": MAX_ANSWER}
    return None


def panel(view: View, name: str, may_hurry: bool) -> dict[str, object]:
    """`view` is this player's own."""
    about = [line for line in (narration.examples(view), narration.forms(view)) if line]
    if view.phase is Phase.WRITING and name in view.awaited and Player(name, "own") in view.players:
        points = MAX_POINTS if "drawings" in view.forms else 0
        return {"kind": "writing", "about": about, "longest": MAX_ANSWER, "points": points}
    groups: dict[str, list[dict[str, str]]] = {}
    for key, choice in _offered(view, name, may_hurry).items():
        groups.setdefault(choice.group, []).append({"choice": key, "label": choice.label})
    paid = [narration.payment(each) for each in view.payments if name in (each.source, each.target)]
    return {
        "kind": "club",
        "about": about if view.phase in (Phase.PROPOSAL, Phase.WRITING) else paid,
        "main": groups.pop("main", []),
        "groups": [{"group": group, "label": say(f"group.{group}"), "choices": own} for group, own in groups.items()],
        "form": _form(view, name),
        **(_hand(view, name) if not view.closing else {"pads": []}),
    }


def _typed(text: str, longest: int) -> str:
    text = " ".join(text.split())
    require(len(text) <= longest, "text_long", limit=longest)
    require(not has_controls(text), "text_unprintable")
    return text


def command(view: View, name: str, move: PhoneMove, may_hurry: bool) -> Command:
    match move:
        case Tap(key) if key in (offered := _offered(view, name, may_hurry)):
            return offered[key].command
        case UsePad(pad):
            return do.Reveal(name, pad) if view.phase is Phase.TURN else do.Claim(name, pad)
        case Wait():
            return do.Hold()
        case Answers(answers):
            return do.Write(
                name, tuple(_typed(each, MAX_ANSWER) if isinstance(each, str) else each for each in answers)
            )
        case OwnCategory(title, examples) if name == view.starter and len(examples) <= EXAMPLES:
            require(is_visible(title), "category_blank")
            given = tuple(text for text in (_typed(each, MAX_ANSWER) for each in examples) if text)
            return do.Invent(Category(_typed(title, MAX_CATEGORY), given))
        case References(answers) if name == view.starter:
            return do.GiveReferences(tuple(_typed(each, MAX_ANSWER) for each in answers))
    raise Refusal("not_yours")
