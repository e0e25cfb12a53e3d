"""A reveal: the dials turn over one by one, the lead changes hands, and the majority is crowned."""

from collections import Counter
from collections.abc import Mapping

from console.games.guessocracy.play.mode import GuessocracyBoard
from console.games.guessocracy.rules import pace, tally
from console.games.guessocracy.rules.tally import Dial
from console.games.guessocracy.rules.view import Poll
from console.games.guessocracy.screens import desks, lessons, look
from console.kit.play import SEAT_KEYS, Show
from console.kit.screens import Rect, Scene, around, motion, props, theme, tilted, widgets
from console.kit.words import say

_PAID = 0.4  # seconds after the crown


def _spots(booth: Rect) -> tuple[Rect, Rect]:
    """Returns the places of a player's mascot and of the dial that it holds up."""
    size = min(booth.height * 0.88, booth.width * 0.7)
    figure, (x, _) = size * 0.62, booth.centre
    return (
        around((x - size * 0.42, booth.bottom - figure / 2), figure, figure),
        around((x + size * 0.2, booth.bottom - size / 2 - 4), size, size),
    )


def _running(scene: Scene, rect: Rect, dial: Dial, turned: list[tuple[float, int]]) -> None:
    """Draws how many votes each face has so far, and lights the one in the lead. `turned` has each vote, timed."""
    cells, faces = desks.columns(rect), [face for _, face in turned]
    for cell in cells.values():
        scene.panel(cell, edge=scene.look.raised, radius=18)
    leads = [(at, tally.majority(dial, faces[:count])) for count, (at, _) in enumerate(turned, 1)]
    for lead, motions in widgets.in_turn(0, leads, bump=0.06):
        if lead:
            with scene.moving(cells[lead].centre, *motions):
                scene.panel(cells[lead], scene.look.raised, look.DIAL[dial], 18)
    for face, cell in cells.items():
        die, number = cell.inset(20, 20).cut_right(90)
        scene.put(props.die(min(die.width, die.height), face, theme.PAPER), die.centre)
        votes = [(at, 1) for at, each in turned if each == face]
        widgets.counter(scene, number, len(votes), votes, 120, lambda count: str(count or ""))


def _crowned(scene: Scene, rect: Rect, dial: Dial, poll: Poll, at: float) -> None:
    with scene.moving(rect.centre, motion.appear(at)):
        scene.panel(rect, look.DIAL[dial], lip=8)
        picture, words = rect.inset(30, 20).cut_left(rect.height * 1.5, 30)
        crown, die = picture.cut_right(picture.height, 10)
        scene.panel(picture.inset(-14, -6).moved(0, -4), theme.INK, radius=18)
        scene.put(props.crown(crown.width * 0.62), crown.centre, motion.slam(at, 0.15, 20))
        scene.put(props.die(die.height * 0.94, poll.majority, theme.PAPER), die.moved(0, -4).centre, motion.slam(at))
        scene.text(say(f"guessocracy.tie_{dial}" if poll.tied else "guessocracy.crown"), words, 96, theme.INK)
    scene.sound(at, "crown")


def _how_to_object(board: GuessocracyBoard, show: Show) -> str:
    if show.bare:
        return say("guessocracy.stick_call_out" if board.some_call_out else "guessocracy.stick_phone")
    dial, keys = board.view.dial, [(SEAT_KEYS[seat - 1], seat) for seat in board.button_racers if show.keyboard]
    named = say("common.comma").join(say("keys.key_of", key=pair[dial == "small"].upper(), seat=n) for pair, n in keys)
    return say("keys.stick", keys=named) if keys else say("guessocracy.stick_free", size=say(f"dial.{dial}_size"))


def _offer(scene: Scene, rect: Rect, dial: Dial, how: str, at: float) -> None:
    picture, words = rect.inset(22, 14).moved(0, -4).cut_left(150, 12)
    call, words = words.cut_top(words.height * 0.46)
    stick = props.stick(picture.height * (0.95 if dial == "large" else 0.8), look.DIAL[dial])
    with scene.moving(rect.centre, motion.appear(at)):
        scene.panel(rect, theme.RED, lip=8)
        scene.put(tilted(stick, 12), picture.centre, motion.hop(at + 0.6, 3, 12))
        scene.text(say("show.object"), call, 84)
        scene.text(how, words, 34, face="text")


def _rows(stage: Rect) -> tuple[Rect, Rect]:
    """Cuts the stage into room for the tally, and for the players under it."""
    return stage.cut_top(stage.height * 0.5, 10)


def _turned(votes: Mapping[str, int], times: Mapping[str, float]) -> list[tuple[float, int]]:
    return sorted((times[name], face) for name, face in votes.items())


def draw(scene: Scene, board: GuessocracyBoard, show: Show) -> None:
    view = board.view
    poll, start = view.polls[view.dial], scene.beat("reveal", view.number, view.dial)
    (delays, last), (top, row) = pace.turns(view), _rows(lessons.above(scene, desks.STAGE, board, show))
    times = {name: start + delays[name] if name in delays else motion.LONG_AGO for name in poll.votes}
    crowned_at, (result, offer), heard = start + last, top.cut_right(700, 20), Counter[int]()
    with scene.moving(result.centre, motion.vanish(crowned_at)):
        _running(scene, top, view.dial, _turned(poll.votes, times))
    _crowned(scene, result, view.dial, poll, crowned_at)
    _offer(scene, offer, view.dial, _how_to_object(board, show), crowned_at)
    for name, booth in desks.booths(board, row).items():
        (figure, dial), vote = _spots(booth), poll.votes[name]
        desks.dial(scene, dial, view.dial, vote, times[name])
        desks.figure(scene, board, name, figure, "glad" if vote == poll.majority else "thinking", crowned_at)
        heard[vote] += 1
        scene.sound(times[name], f"die_{heard[vote]}")  # a face's note rises with each vote for it
        if vote == poll.majority:
            desks.points(scene, dial.at(-0.02, 0.1), dial.width * 0.44, 1, motion.pop(crowned_at + _PAID))
    scene.sound(crowned_at + _PAID, "point")
    desks.draw(scene, board, dict.fromkeys(poll.votes, crowned_at + _PAID))


def draw_keying(scene: Scene, board: GuessocracyBoard, show: Show) -> None:
    """Draws the cardboard dials as the table keys them in."""
    view, (top, row) = board.view, _rows(desks.STAGE)
    times = {name: scene.beat("keyed", name, view.dial) for name in view.keyed}
    _running(scene, top, view.dial, _turned(view.keyed, times))
    for name, booth in desks.booths(board, row).items():
        figure, dial = _spots(booth)
        if name == view.unkeyed[0]:
            with scene.moving(dial.centre, motion.hop(scene.beat("asked", name, view.dial))):
                scene.put(props.dial(dial.width, look.DIAL[view.dial], True), dial.centre)
                scene.text("?", dial, dial.width * 0.58, theme.RED)
        else:
            desks.dial(scene, dial, view.dial, view.keyed.get(name), times.get(name, motion.LONG_AGO))
        desks.figure(scene, board, name, figure, "calm")
    desks.draw(scene, board, lit=view.unkeyed[0])
