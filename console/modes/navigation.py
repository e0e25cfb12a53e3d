"""The ways from one mode to another."""

from typing import Protocol

from console.rules.amending import Edit


class Navigation(Protocol):
    def start_game(self) -> None: ...
    def start_practice(self) -> None: ...
    def leave_game(self) -> None:
        """Back to the lobby. A game in play is given up."""

    def put_right(self, edit: Edit, what: str) -> None:
        """Amends the game on the table. `what` tells the table of it."""

    def enter_names(self) -> None: ...
    def set_up(self) -> None: ...
