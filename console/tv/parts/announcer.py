"""Draws the announcer over a finished scene: a face that reacts to the scene's sounds, and a bubble with its words."""

import copy
import itertools
import math
from collections.abc import Iterable

from console.table.show import Event, Speech
from console.tv import theme, widgets
from console.tv.art import shapes, tally
from console.tv.art.tally import Mood
from console.tv.motion import Motion, Pose
from console.tv.rect import Rect
from console.tv.scene import Lectern, Scene
from console.tv.text import fonts, typeset

# It reacts to what the room hears, when the room hears it, so its face cannot give a result away early.
_MOODS: dict[str, Mood] = {
    **dict.fromkeys(("win", "fanfare", "answer", "clash"), "glad"),
    **dict.fromkeys(("reveal", "drumroll", "card"), "keen"),
    **dict.fromkeys(("slam", "distraction"), "shocked"),
    "fault": "sad",
}
_LONGEST_PHRASE = 60.0  # seconds
_OPENINGS, _OPENING_SECONDS = (1, 0.7, 0.3, 0.85, 0.45, 1, 0.6, 0.25, 0.7, 0.4), 0.08


def reactions(scene: Scene, events: Iterable[Event]) -> tuple[tuple[float, Mood], ...]:
    """Lists the changes of mood, each with its time. Call it once the scene has all its sounds."""
    heard = [*((scene.beat("heard", event), event.sound) for event in events), *scene.sounds]
    moods = sorted(((at, _MOODS[sound]) for at, sound in heard if sound in _MOODS), key=lambda each: each[0])
    return tuple(next(same) for _, same in itertools.groupby(moods, key=lambda each: each[1]))


def _talking(since: float) -> Motion:
    def path(part: float) -> Pose:
        return Pose(tall=_OPENINGS[math.floor(part * _LONGEST_PHRASE / _OPENING_SECONDS) % len(_OPENINGS)])

    return Motion(since, _LONGEST_PHRASE, path)


def _figure(scene: Scene, rect: Rect, lectern: Lectern, talking: bool, lips: list[Motion]) -> None:
    for mood, motions in widgets.in_turn(lectern.mood, lectern.reactions, bump=0.16):
        with scene.moving(rect.centre, *motions):
            scene.put(tally.figure(rect.height, mood), rect.centre)
            if mood != "hiding":
                scene.put(tally.mouth(rect.height * tally.MOUTH_SIZE, mood, talking), rect.at(*tally.MOUTH), *lips)


def _bubble(scene: Scene, room: Rect, text: str, lectern: Lectern) -> None:
    """It is as wide as its words, and replaces whatever small print it would touch."""
    size = min(theme.type_size(lectern.size), (room.height - 4) / typeset.LINE_HEIGHT)
    rect = room._replace(width=min(fonts.width(text, "display") * size + 48, room.width))
    for small_print in lectern.small_print:
        if rect.right + 12 > small_print.x:
            scene.actors = [actor for actor in scene.actors if not small_print.holds(actor.centre)]
    fill, ink = (scene.look.raised, theme.PAPER) if scene.look is theme.PLAIN else (theme.PAPER, theme.INK)
    if lectern.figure:
        tail = min(rect.height * 0.6, 48)
        scene.put(shapes.pointer(tail, fill, 3), (rect.x - tail * 0.1, rect.centre[1]))
    scene.panel(rect, fill, radius=24)
    scene.text(text, rect.inset(22, 2), lectern.size, ink)


def added(scene: Scene, speech: Speech, now: float, *, still: bool) -> Scene:
    """Returns a copy of the scene with the announcer in it, so that no word has the scene laid out again."""
    shown, lectern = copy.copy(scene), scene.lectern
    if lectern is None:
        return scene
    shown.actors = list(scene.actors)
    if lectern.figure:
        lips = [_talking(now)] if speech.talking and not still else []
        _figure(shown, lectern.figure, lectern, speech.talking, lips)
    if lectern.bubble and (text := speech.caption or lectern.words):
        _bubble(shown, lectern.bubble, text, lectern)
    return shown
