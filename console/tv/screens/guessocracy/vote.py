"""Who has voted. Never what."""

from console.games.guessocracy.tally import DIALS
from console.games.seating import Player
from console.hosts.guessocracy.host import GuessocracyBoard
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.screens.guessocracy.survey import dial_meaning
from console.tv.theme import Box
from console.words import say


def _status(player: Player, board: GuessocracyBoard, keyboard: bool) -> str:
    kind, dials_set = (
        board.seats.get(player.name, (0, "computer"))[1],
        board.dials_set.get(player.name, frozenset()),
    )
    if len(dials_set) == len(DIALS):
        return say("ballot.set")
    if player.control == "table":
        return say("ballot.cardboard")
    if kind != "buttons":
        return say(f"ballot.{kind}")
    dial = "small" if "large" in dials_set else "large"
    if keyboard:
        return say("ballot.type" if player.name == board.typist else "ballot.queue", dial=say(f"dial.{dial}"))
    return say("ballot.tap", dial=say(f"dial.{dial}"), size=say(f"dial.{dial}_size"))


def draw(canvas: Canvas, box: Box, board: GuessocracyBoard, show: Show) -> None:
    cards, tiles = box.cut_top(196, 20)
    for card, dial in zip(cards.columns(2, 20), DIALS, strict=True):
        canvas.panel(card)
        dial_meaning(canvas, card.inset(28, 12), dial)
    view = board.view
    for tile, player in zip(tiles.grid(len(view.players), 2, 14, 150), view.players, strict=True):
        locked, typing = player.name in view.locked, show.keyboard and player.name == board.typist
        canvas.framed(tile, theme.GOOD if locked else theme.GOLD if typing else theme.PANEL)
        name, status = tile.inset(22, 10).rows(2)
        widgets.player(canvas, name, player.name, board.seat_of(player.name))
        text = say("ballot.locked") if locked else _status(player, board, show.keyboard)
        canvas.text(text, status, 28, theme.GOOD if locked else theme.MUTED, bold=locked)
