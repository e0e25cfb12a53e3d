"""What the table can put right, as a tree of choices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from console.rules.amending import Edit
from console.rules.game import Command
from console.table.exhibits import Spot, Strokes, TrayPhoto
from console.table.table import Move, Table
from console.text.words import say


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit
    drawing: Strokes = ()
    secret: tuple[str, Callable[[], tuple[str, Strokes]]] | None = None  # whose it is, and what their phone shows


@dataclass(frozen=True)
class Fixes:
    label: str
    more: Callable[[], Sequence["Fix | Fixes"]]  # worked out only when they are looked at
    question: str = ""  # heads its page, in place of the label
    drawing: Strokes = ()
    photo: TrayPhoto | None = None  # for its page
    spot: Spot | None = None  # where it is on the photo of the page that offers it
    default: int = 0
    at_once: bool = False  # its fixes show what they do to the scores, and so need no second question


Asked = Callable[[Command], Fix]  # turns the table's answer into the correction that it completes


@dataclass(frozen=True)
class Corrections:
    """What one game lets the table put right."""

    adjustments: tuple[int, ...] = (1, 2, 3, 4, 5)  # the amounts that the menu offers, either way
    undo_label: Callable[[Move[Any]], str | None] = lambda move: None  # None for a move that is not worth undoing
    fixes: Callable[[Table[Any, Any]], list[Fixes]] = lambda table: []
    on_show: Callable[[Table[Any, Any]], Fixes | None] = lambda table: None  # of what the table is looking at now
    ask: Callable[[Table[Any, Any], Any, Asked], Fixes] | None = None  # for a view in which a fact is lacking
    written: Callable[[int], str] = str


def by_round(label: str, rounds: Mapping[int, Fixes]) -> list[Fixes]:
    """One entry for them all, with the latest round first. Nobody is asked to choose among one round."""
    pages = [
        replace(page, label=say("fix.round", number=number), question=page.question or page.label)
        for number, page in sorted(rounds.items(), reverse=True)
    ]
    return [Fixes(label, pages.copy)] if len(pages) > 1 else [replace(page, label=label) for page in pages]
