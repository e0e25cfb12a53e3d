"""The awards, turned over one at a time."""

from console.modes.finale.boards import Awards
from console.table.show import Show
from console.tv import motion, theme, widgets
from console.tv.art import mascots, props
from console.tv.scene import Scene


def draw(scene: Scene, board: Awards, show: Show) -> None:
    start = scene.beat("awards", board.awards)
    for number, (rect, award) in enumerate(
        zip(theme.BODY.spread(len(board.awards), 22, 520), board.awards, strict=True)
    ):
        at, seat = start + 0.5 + 0.8 * number, board.seat_of(award.name)
        title, rest = rect.inset(24, 22).cut_top(124, 6)
        picture, rest = rest.cut_top(196, 8)
        name, reason = rest.cut_top(72, 12)
        scene.sound(at, "crown")
        with widgets.turning_over(scene, rect, at, theme.RED):
            scene.panel(rect, theme.PAPER, theme.GOLD, 26, 8)
            scene.text(award.title, title, 54, theme.RED)
            widgets.pill(scene, name, award.name, theme.of_seat(seat), size=44)
            scene.text(award.reason, reason, 32, theme.INK, face="text")
            x, y = picture.centre
            scene.put(mascots.mascot(180, seat, "glad"), (x - 44, y), motion.hop(at + 0.3))
        scene.put(props.rosette(150, theme.GOLD), (x + 92, y + 16), motion.slam(at + 0.2, angle=30))
