"""Each game's kit, and its host."""

from console.games.guess_club import spec as guess_club
from console.games.guessocracy import spec as guessocracy

KITS = {"guessocracy": guessocracy.KIT, "guess-club": guess_club.KIT}
HOSTS = {name: kit.host for name, kit in KITS.items()}
