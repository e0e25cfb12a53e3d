"""Every game, by the name that records and the command line use."""

from typing import Any

from console.games import guess_club, guessocracy
from console.games.game import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (guessocracy.GAME, guess_club.GAME)}
