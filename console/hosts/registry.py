"""The host of each game."""

from typing import Any

from console.hosts.guess_club.host import GuessClubHost
from console.hosts.guessocracy.host import GuessocracyHost
from console.hosts.host import Host

HOSTS: dict[str, type[Host[Any, Any]]] = {"guessocracy": GuessocracyHost, "guess-club": GuessClubHost}
