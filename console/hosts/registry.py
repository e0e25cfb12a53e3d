"""Each game's kit, and its host."""

from console.hosts.guess_club import kit as guess_club
from console.hosts.guessocracy import kit as guessocracy

KITS = {"guessocracy": guessocracy.KIT, "guess-club": guess_club.KIT}
HOSTS = {name: kit.host for name, kit in KITS.items()}
