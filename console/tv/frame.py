"""What surrounds every screen: the corners and the headline above it, and the coach's tip and the prompt below."""

import math

from console.app import screens
from console.modes.lobby.seating import LobbyBoard
from console.table.show import Show, Stage
from console.text.words import say, speaking
from console.tv import footer, invitation, menu, motion, theme, widgets
from console.tv.art import shapes
from console.tv.canvas import Canvas
from console.tv.rect import Rect
from console.tv.scene import Scene
from console.tv.ticker import Turn

_STAGE = theme.HEADLINE._replace(height=theme.BODY.bottom - theme.HEADLINE.y)
_TIP_HEIGHT, _INVITATION_WIDTH = 92, 390


def has_menu(show: Show) -> bool:
    return show.prompt is not None and show.prompt.style == "menu"


def _notice(scene: Scene, rect: Rect, notice: Turn) -> None:
    rect = rect._replace(height=rect.height + 8).moved(0, -2)
    with scene.moving(rect.centre, motion.slide(scene.beat("notice", notice.text), 0, -40, 0.2)):
        scene.panel(rect, theme.BAD, radius=14)
        words, more = rect.inset(16, 2).cut_right(60 if notice.others else 0)
        scene.text(notice.text, words, 28, theme.INK, face="text")
        scene.text(f"+{notice.others}" if notice.others else "", more, 26, theme.INK, "right")


def _corners(scene: Scene, show: Show, notice: Turn | None) -> None:
    """A notice takes the place of the address, and a long one that of the round too."""
    corner, rest = say("show.preview") if show.preview else show.stage.corner, theme.CORNERS
    width = min(widgets.width_of(corner, 26) + 44, 800)
    if corner and not (notice and widgets.width_of(notice.text, 24, "text") > rest.width - width - 110):
        label, rest = rest.cut_left(width, 16)
        fill = {"studio": theme.RED, "club": theme.WOOD, "plain": scene.look.panel}[scene.look.backdrop]
        widgets.pill(scene, label, corner, fill, theme.PAPER, 26)
    if notice:
        _notice(scene, rest, notice)
    elif show.invitation and (has_menu(show) or not isinstance(show.stage.board, LobbyBoard)):
        join = say("common.join", address=show.invitation.address, code=show.invitation.code)
        scene.text(join, rest, 26, scene.look.muted, "right", "text")


def _headline(scene: Scene, rect: Rect, stage: Stage) -> None:
    title, line = rect.cut_top(94)
    plain = scene.look is theme.PLAIN
    if widgets.width_of(stage.line, 30, "text") > line.width:  # it needs two lines
        title, line = rect.cut_top(78)
    with scene.moving(title.centre, *([] if plain else [motion.slide(scene.beat("title", stage.title), 0, -22, 0.2)])):
        scene.text(stage.title, title, 76, scene.look.muted if plain else theme.PAPER, shadow=not plain)
    scene.text(stage.line, line, 35, scene.look.muted, face="text")


def _stage(scene: Scene, stage: Stage, show: Show) -> None:
    screen = screens.of(stage.board)
    _headline(scene, screen.beside_headline(scene, stage.board), stage)
    screen.draw(scene, stage.board, show)
    if stage.cue and stage.cue.sound == "distraction":
        widgets.pill(scene, Rect(96, 270, 330, 56), say("show.distraction"), scene.look.raised, theme.PAPER, 30)


def _tip(scene: Scene, rect: Rect, tip: str) -> None:
    plain = scene.look is theme.PLAIN
    fill, ink = (scene.look.raised, theme.PAPER) if plain else (theme.PAPER, theme.INK)
    with scene.moving(rect.centre, *([] if plain else [motion.slide(scene.beat("tip", tip), -60, 0, 0.25)])):
        scene.panel(rect, fill, None if plain else theme.GOLD)
        label, words = rect.inset(18, 6).cut_left(160, 20)
        widgets.pill(scene, label.inset(0, 12), say("show.coach"), theme.RED, theme.PAPER, 30)
        scene.text(tip, words, 34, ink, "left", "text")


def _preview(scene: Scene, preview: Stage, show: Show) -> None:
    game, side = _STAGE.cut_right(410, 24)
    with scene.shrunk(_STAGE, game):
        _stage(scene, preview, show)
    if show.invitation:
        invitation.draw(scene, side.inset(0, 80), show.invitation, with_wifi=False)
    widgets.pill(scene, theme.FOOTER.inset(420, 2), say("show.press_any"), theme.GOLD, size=44)


def compose(scene: Scene, show: Show, notice: Turn | None) -> None:
    with speaking(show.language):
        board = (show.preview or show.stage).board
        scene.look = screens.of(board).look(board)
        if show.preview:  # no camera is watching its dice
            scene.look = theme.STUDIO if scene.look is theme.PLAIN else scene.look
        _corners(scene, show, notice)
        if show.prompt and has_menu(show):
            spare = menu.draw(scene, _STAGE, show.prompt, show.cursor)
            if show.invitation and spare.width >= _INVITATION_WIDTH:  # for a guest who arrives in mid-game
                invitation.draw(scene, spare.cut_right(_INVITATION_WIDTH)[1], show.invitation, with_wifi=False)
        elif show.preview:
            _preview(scene, show.preview, show)
            return
        else:
            game, tip = _STAGE.cut_bottom(_TIP_HEIGHT, 10)
            with scene.shrunk(_STAGE, game if show.tip else _STAGE):
                _stage(scene, show.stage, show)
            if show.tip:
                _tip(scene, tip, show.tip)
            bar = theme.WAIT_BAR
            scene.put(shapes.panel(bar.width, bar.height, theme.GOLD, None, 4, 0), bar.centre)
            scene.gauge = scene.actors.pop()
        footer.draw(scene, show)


def compose_fail_safe(scene: Scene, show: Show, notice: Turn | None) -> None:
    """Words alone, which are enough to play on with."""
    with speaking(show.language):
        scene.look = theme.PLAIN
        if show.prompt and has_menu(show):
            menu.draw(scene, _STAGE, show.prompt, show.cursor)
        else:
            _headline(scene, theme.HEADLINE.moved(0, 260), show.stage)
            scene.text(say("show.fail_safe"), theme.BODY.cut_bottom(200)[1], 30, scene.look.muted, face="text")
        footer.draw(scene, show)
        _corners(scene, show, notice)


def draw(canvas: Canvas, show: Show) -> Scene:
    """One still picture, of the screen once everything has come to rest."""
    scene = Scene()
    compose(scene, show, Turn(show.notices[0], len(show.notices) - 1) if show.notices else None)
    canvas.paint(scene, math.inf)
    return scene
