"""What surrounds every screen: the corners and the headline above it, and the coach's tip and the prompt below."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from console.table.show import SILENCE, Show, Speech, Stage
from console.text.words import say, speaking
from console.tv import motion, theme, widgets
from console.tv.art import shapes
from console.tv.canvas import Canvas
from console.tv.parts import announcer, footer, invitation, menu, polls, waiting
from console.tv.parts.ticker import Turn
from console.tv.rect import Rect
from console.tv.scene import Lectern, Scene
from console.tv.screen import Screen, Screens

_ABSENT = Lectern(None, None)
_TIP_HEIGHT, _INVITATION_WIDTH = 92, 390


def _notice(scene: Scene, rect: Rect, notice: Turn) -> None:
    rect = rect._replace(height=rect.height + 8).moved(0, -2)
    with scene.moving(rect.centre, motion.slide(scene.beat("notice", notice.text), 0, -40, 0.2)):
        scene.panel(rect, theme.BAD, radius=14)
        words, more = rect.inset(16, 2).cut_right(60 if notice.others else 0)
        scene.text(notice.text, words, 28, theme.INK, face="text")
        scene.text(f"+{notice.others}" if notice.others else "", more, 26, theme.INK, "right")


def _corners(scene: Scene, show: Show, notice: Turn | None, lectern: Lectern, *, invited: bool = False) -> Lectern:
    """A notice takes the place of the address, and a long one that of the round too. Returns what is left for words."""
    corner, rest = say("show.preview") if show.preview else show.stage.corner, _beside(lectern, theme.CORNERS)
    width = min(widgets.width_of(corner, 26) + 44, 700)
    if corner and not (notice and widgets.width_of(notice.text, 24, "text") > rest.width - width - 110):
        rest, label = rest.cut_right(width, 16)
        widgets.pill(scene, label, corner, scene.look.label, theme.PAPER, 26)
    if notice:
        _notice(scene, rest, notice)
        return lectern
    bubble, small_print = rest.inset(0, -4), []
    if show.waiting and show.stage.progress:
        rest, queue = waiting.label(scene, rest, show.waiting)
        small_print.append(queue)
    if show.invitation and not invited:
        join = say("common.join", address=show.invitation.address, code=show.invitation.code)
        small_print.append(scene.text(join, rest, 26, scene.look.muted, "right", "text"))
    return lectern if lectern.bubble else lectern._replace(bubble=bubble, small_print=tuple(small_print))


def _beside(lectern: Lectern, rect: Rect) -> Rect:
    """Returns the part of the rectangle that is to the right of the announcer."""
    return rect.cut_left(max(lectern.figure.right + 20 - rect.x, 0))[1] if lectern.figure else rect


def _headline(scene: Scene, rect: Rect, stage: Stage, clear: Rect) -> None:
    """Each line is centred in `rect` if it then stays in `clear`, and otherwise has all of `clear`."""
    centred, plain = rect.inset(clear.x - rect.x, 0), scene.look is theme.PLAIN
    line_width = widgets.width_of(stage.line, 35, "text")
    height = 78 if line_width * 30 / theme.type_size(35) > clear.width else 94  # the line may need two rows
    title = (centred if widgets.width_of(stage.title, 76) <= centred.width else clear).cut_top(height)[0]
    line = (centred if line_width <= centred.width else clear).cut_top(height)[1]
    with scene.moving(title.centre, *([] if plain else [motion.slide(scene.beat("title", stage.title), 0, -22, 0.2)])):
        scene.text(stage.title, title, 76, scene.look.muted if plain else theme.PAPER, shadow=not plain)
    scene.text(stage.line, line, 35, scene.look.muted, face="text")


def _stage(scene: Scene, screen: Screen, stage: Stage, show: Show, lectern: Lectern) -> None:
    if room := screen.beside_headline(scene, stage.board):
        _headline(scene, room, stage, _beside(lectern, room))
    screen.draw(scene, stage.board, show)


def _tip(scene: Scene, rect: Rect, tip: str) -> None:
    plain = scene.look is theme.PLAIN
    fill, ink = (scene.look.raised, theme.PAPER) if plain else (theme.PAPER, theme.INK)
    with scene.moving(rect.centre, *([] if plain else [motion.slide(scene.beat("tip", tip), -60, 0, 0.25)])):
        scene.panel(rect, fill, None if plain else theme.GOLD)
        label, words = rect.inset(18, 6).cut_left(160, 20)
        widgets.pill(scene, label.inset(0, 12), say("show.coach"), theme.RED, theme.PAPER, 30)
        scene.text(tip, words, 34, ink, "left", "text")


def _too_soon(scene: Scene) -> None:
    text = say("show.too_soon")
    sign = theme.WAIT_BAR._replace(height=48).moved(0, -36).spread(1, 0, widgets.width_of(text, 30) + 60)[0]
    with scene.moving(sign.centre, motion.shake(scene.beat("too soon"), 8)):
        widgets.pill(scene, sign, text, theme.PAPER)


def _preview(scene: Scene, screen: Screen, preview: Stage, show: Show) -> None:
    game, side = theme.STAGE.cut_right(410, 24)
    with scene.shrunk(theme.STAGE, game.cut_top(206)[1].moved(0, 10)):
        _stage(scene, screen, preview, replace(show, stage=preview), _ABSENT)
    if show.invitation:
        invitation.draw(scene, side.cut_bottom(646)[1], show.invitation, with_wifi=False)
    widgets.pill(scene, theme.FOOTER.inset(420, 2), say("show.press_any"), theme.GOLD, size=44)


def _lectern(scene: Scene, screen: Screen, show: Show) -> Lectern:
    """Returns the announcer's place. Menus and plain screens have only its words."""
    if show.preview:
        return Lectern(Rect(76, 46, 270, 270), Rect(372, 128, 1018, 150), 56)
    if show.has_menu:
        return _ABSENT
    if screen.dim(show.stage.board):
        return Lectern(theme.ANNOUNCER, None, mood="hiding")
    if scene.look is theme.PLAIN:
        return _ABSENT
    return screen.lectern(show.stage.board, show) or Lectern(theme.ANNOUNCER, None)


@contextmanager
def _set_for(show: Show) -> Iterator[None]:
    host = 0 if show.preview else show.host
    with speaking(show.language), theme.styled(show.styles, host), theme.lettered(large=show.large_text):
        yield


def with_announcer(scene: Scene, show: Show, speech: Speech = SILENCE, now: float = 0) -> Scene:
    """Returns a copy of a composed scene with the announcer in it, who has been saying this since `now`."""
    with _set_for(show):
        return announcer.added(scene, speech, now, still=show.reduced_motion)


def compose(scene: Scene, screens: Screens, show: Show, notice: Turn | None) -> None:
    if show.stage.board is None:
        compose_fail_safe(scene, show, notice)
        return
    with _set_for(show):
        board = (show.preview or show.stage).board
        screen = screens[type(board)]
        watched = screen.dim(board) and not show.preview  # no camera is watching the idle show's dice
        scene.look = theme.PLAIN if watched else screen.look(board)
        invited = bool(show.preview) or (screen.invites and not show.has_menu)
        scene.lectern = lectern = _corners(scene, show, notice, _lectern(scene, screen, show), invited=invited)
        if show.prompt and show.has_menu:
            spare = menu.draw(scene, theme.STAGE, show.prompt, show.cursor, show.controls)
            if show.invitation and spare.width >= _INVITATION_WIDTH:  # for a guest who arrives in mid-game
                invitation.draw(scene, spare.cut_right(_INVITATION_WIDTH)[1], show.invitation, with_wifi=False)
        elif show.preview:
            _preview(scene, screen, show.preview, show)
            scene.lectern = lectern._replace(reactions=announcer.reactions(scene, show.preview.events))
            return
        else:
            coached = show.tip and not show.stage.lesson  # the game's screen draws a lesson
            queue = () if show.stage.progress or screen.invites else show.waiting  # else in the corner, or the lobby's
            game, tip = theme.STAGE.cut_bottom(_TIP_HEIGHT if coached else polls.ROOM, 10)
            with scene.shrunk(theme.STAGE, game if coached or show.polls or queue else theme.STAGE):
                _stage(scene, screen, show.stage, show, lectern)
            if coached:
                _tip(scene, tip, show.tip)
            elif show.polls:
                polls.draw(scene, tip, show.polls)
            elif queue:
                waiting.draw(scene, tip.inset(0, -7).moved(0, 3), queue)
            bar = theme.WAIT_BAR
            scene.put(shapes.panel(bar.width, bar.height, theme.GOLD, None, 4, 0), bar.centre)
            scene.gauge = scene.actors.pop()
        if watched:  # the camera would see a bubble's light
            scene.lectern = lectern._replace(bubble=None)
        else:
            scene.lectern = lectern._replace(reactions=announcer.reactions(scene, show.stage.events))
        footer.draw(scene, show)
        if show.too_soon and not screen.steady(board):
            _too_soon(scene)


def compose_fail_safe(scene: Scene, show: Show, notice: Turn | None) -> None:
    """Words alone, which are enough to play on with."""
    with _set_for(show):
        scene.look = theme.PLAIN
        if show.prompt and show.has_menu:
            menu.draw(scene, theme.STAGE, show.prompt, show.cursor, show.controls)
        else:
            _headline(scene, room := theme.HEADLINE.moved(0, 260), show.stage, room)
            scene.text(say("show.fail_safe"), theme.BODY.cut_bottom(200)[1], 30, scene.look.muted, face="text")
        footer.draw(scene, show)
        _corners(scene, show, notice, _ABSENT)


def draw(canvas: Canvas, screens: Screens, show: Show, speech: Speech = SILENCE) -> Scene:
    """One still picture, of the screen once everything has come to rest."""
    scene = Scene()
    compose(scene, screens, show, Turn(show.notices[0], len(show.notices) - 1) if show.notices else None)
    canvas.paint(scene := with_announcer(scene, show, speech), math.inf)
    return scene
