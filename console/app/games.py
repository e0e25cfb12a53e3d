"""Every game, by the name that records and the command line use."""

from typing import Any

from console.games.guess_club.rules import GAME as GUESS_CLUB
from console.games.guessocracy.rules import GAME as GUESSOCRACY
from console.rules.game import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (GUESSOCRACY, GUESS_CLUB)}
