"""Before the roll, and the look itself."""

from console.games.guessocracy import tally
from console.games.guessocracy.tally import DIALS, Dial
from console.hosts.guessocracy.host import GuessocracyBoard
from console.hosts.guessocracy.survey import Step
from console.hosts.guessocracy.surveyor import SurveyView
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say

_EXAMPLE = (2, 2, 2, 4, 5, 5)


def dial_meaning(canvas: Canvas, box: Box, dial: Dial) -> None:
    name, meaning, tie = box.rows(3)
    canvas.text(
        say("dial.named", name=say(f"dial.{dial}"), size=say(f"dial.{dial}_size")),
        name,
        44,
        theme.DIAL[dial],
        bold=True,
    )
    canvas.text(say(f"dial.{dial}_meaning"), meaning, 30)
    canvas.text(say(f"dial.{dial}_tie"), tie, 28, theme.MUTED)


def draw_rules(canvas: Canvas, box: Box, board: GuessocracyBoard, show: Show) -> None:
    cards, steps = box.cut_top(330, 20)
    for card, dial in zip(cards.columns(2, 20), DIALS, strict=True):
        canvas.panel(card)
        words, example = card.inset(28, 20).cut_top(180, 20)
        dial_meaning(canvas, words, dial)
        answer = tally.correct(dial, tally.counted(_EXAMPLE))
        for cell, face in zip(example.columns(len(_EXAMPLE), 14), _EXAMPLE, strict=True):
            widgets.die(canvas, cell, face, theme.DIAL[dial] if face == answer else theme.MUTED)
    canvas.panel(steps)
    for number, row in enumerate(steps.inset(28, 16).rows(3), 1):
        canvas.text(say(f"guessocracy.how_{number}", seconds=board.view.setup.look_seconds), row, 32)


def draw_look(canvas: Canvas, survey: SurveyView) -> None:
    """Plain and dark, since the TV's light reaches the camera."""
    box = theme.BODY
    if survey.tray:
        picture, box = box.cut_left(1100, 24)
        canvas.picture(survey.tray.pixels, picture)
    if survey.step is Step.COUNTDOWN:
        canvas.text(str(survey.seconds_left), box, 420, theme.MUTED, "centre", bold=True)
    elif survey.step is Step.COVER:
        canvas.text(say("survey.cover"), box, 260, theme.GOLD, "centre", bold=True)
