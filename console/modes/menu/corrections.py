"""The menu's pages for putting things right. Nothing changes until the table has seen what it does to the scores."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from console.modes.game.fixes import Corrections, Fix, Fixes
from console.modes.game.mode import GameMode
from console.modes.menu.mode import Menu
from console.modes.navigation import Navigation
from console.rules.amending import Edit
from console.rules.game import Refusal
from console.rules.seating import Adjust
from console.table.prompts import Option, offer
from console.text.words import isolated, say

_UNDOS_OFFERED = 3
_CHANGES_SPELT_OUT = 4


class CorrectionPages:
    """A page is a path of places in the tree of fixes, so that each phone can read it in its own language."""

    def __init__(self, menu: Menu, game: GameMode[Any, Any], corrections: Corrections, navigation: Navigation) -> None:
        self._menu, self._corrections, self._put_right = menu, corrections, navigation.put_right
        self._table, self._written = game.table, game.written
        self._previewed: tuple[Edit, dict[str, int] | Refusal] | None = None

    def _signed(self, points: int) -> str:
        return ("+" if points > 0 else "\N{MINUS SIGN}") + self._written(abs(points))

    def _undos(self) -> list[Fix]:
        table, found = self._table, list[Fix]()
        for move in reversed(table.past()):
            if table.game.exposure(move.before) < table.game.exposure(table.view()) or len(found) == _UNDOS_OFFERED:
                break
            if isinstance(move.command, Adjust):
                label = say("undo.adjustment", name=move.command.name, amount=self._signed(move.command.points))
            else:
                label = self._corrections.undo_label(move) or ""
            if label:
                found.append(Fix(say("fix.undo", move=label), Edit(move.at, None)))
        return found

    def _amounts(self, name: str) -> list[Fix]:
        amounts = [*self._corrections.adjustments, *(-amount for amount in self._corrections.adjustments)]
        return [Fix(self._signed(n), Edit(len(self._table.past()), 0, (Adjust(name, n),))) for n in amounts]

    def _all(self) -> list[Fix | Fixes]:
        players = [Fixes(name, partial(self._amounts, name)) for name in self._table.view().scores]
        return [*self._undos(), *self._corrections.fixes(self._table.past()), Fixes(say("fix.adjust"), players.copy)]

    def _walk(self, path: tuple[int, ...]) -> tuple[str, Edit | Sequence[Fix | Fixes]]:
        """What lies at the end of a path, and the choices that led there, in words."""
        here: Edit | Sequence[Fix | Fixes] = self._all()
        labels = []
        for place in path:
            assert not isinstance(here, Edit)
            chosen = here[place]
            labels.append(chosen.label)
            here = chosen.edit if isinstance(chosen, Fix) else chosen.more()
        if len(labels) > 1 and labels[-1].startswith(labels[-2]):  # a player's name need not be said twice
            labels = labels[-1:]
        return " · ".join(labels[-2:]) or say("fix.title"), here

    def _scores_after(self, edit: Edit) -> dict[str, int] | Refusal:
        if not self._previewed or self._previewed[0] != edit:
            try:
                self._previewed = edit, dict(self._table.preview(edit).scores)
            except Refusal as refusal:
                self._previewed = edit, refusal
        return self._previewed[1]

    def _preview(self, path: tuple[int, ...], what: str, edit: Edit) -> tuple[str, list[Option]]:
        after, now, written = self._scores_after(edit), self._table.view().scores, self._written
        if isinstance(after, Refusal):
            code = "adjust_later" if after.code == "not_now" else after.code
            return say(f"refused.{code}", **after.values), []
        moved = {name: score for name, score in after.items() if now.get(name, score) != score}
        changes = [
            say("fix.change", name=name, before=written(now[name]), after=written(score))
            if len(moved) <= _CHANGES_SPELT_OUT
            else f"{isolated(name)} {self._signed(score - now[name])}"
            for name, score in moved.items()
        ]
        title = say("fix.preview", fix=what, changes=say("common.comma").join(changes) or say("fix.no_change"))
        do_it = offer("fix.yes", lambda: self._put_right(edit, self._walk(path)[0]))
        return title, [do_it, offer("fix.no", self._menu.dismiss)]

    def page(self, path: tuple[int, ...] = ()) -> tuple[str, list[Option]]:
        title, here = self._walk(path)
        if isinstance(here, Edit):
            return self._preview(path, title, here)
        return title, [
            Option(str(n), fix.label, self._menu.opening(partial(self.page, (*path, n)))) for n, fix in enumerate(here)
        ]
