"""The card, and the category while it is proposed and answered."""

from console.games.guess_club.view import View
from console.hosts.guess_club import narration
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say


def draw_card(canvas: Canvas, box: Box, view: View) -> None:
    rows, below = box.cut_bottom(60, 10)
    for number, (row, category) in enumerate(zip(rows.rows(len(view.card), 12, 130), view.card, strict=True), 1):
        canvas.panel(row)
        figure, name = row.inset(24, 8).cut_left(70, 16)
        canvas.text(str(number), figure, 60, theme.GOLD, "centre", bold=True)
        canvas.text(category.name, name, 46, bold=True)
    canvas.text(narration.forms(view), below, 30, theme.GOLD)


def draw_category(canvas: Canvas, box: Box, view: View) -> None:
    shown = (*(view.category.examples if view.category else ()), *view.references)
    top, rules = box.cut_bottom(130 if view.references else 200, 12)
    top, forms = top.cut_bottom(44, 8)
    heading, cells = top.cut_top(40, 6)
    canvas.text(say("guess-club.may_copy" if shown else "guess-club.no_examples"), heading, 28, theme.MUTED)
    for cell, example in zip(cells.grid(len(shown), 4 if view.references else 3, 10, 150), shown, strict=True):
        widgets.pill(canvas, cell, example, theme.RAISED, theme.PAPER, 42)
    canvas.text(narration.forms(view), forms, 30, theme.GOLD)
    canvas.panel(rules)
    for number, row in enumerate(rules.inset(24, 10).rows(3), 1):
        canvas.text(say(f"guess-club.how_{number}"), row, 30)
