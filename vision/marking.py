"""Draws a reading onto a copy of its picture."""

import cv2

from vision.arrays import Pixels
from vision.reading import Reading

_TRUSTED, _DOUBTED, _OUTLINE = (90, 230, 90), (60, 90, 255), (0, 0, 0)


def marked(pixels: Pixels, reading: Reading) -> Pixels:
    copy = pixels.copy()
    doubts = {problem.die: problem.cause for problem in reading.problems}
    for number, die in enumerate(reading.dice):
        radius, weight = round(die.side * 0.72), max(round(die.side / 28), 1)
        label = " ".join([str(die.face), *["pink"] * die.pink, *([doubts[number]] if number in doubts else [])])
        centre, corner = (
            (round(die.x), round(die.y)),
            (round(die.x + radius * 0.7), round(die.y - radius * 0.7)),
        )
        for colour, thickness in (
            (_OUTLINE, weight + 2),
            (_DOUBTED if number in doubts else _TRUSTED, weight),
        ):
            cv2.circle(copy, centre, radius, colour, thickness, cv2.LINE_AA)
            cv2.putText(
                copy,
                label,
                corner,
                cv2.FONT_HERSHEY_SIMPLEX,
                max(die.side / 70, 0.4),
                colour,
                thickness,
                cv2.LINE_AA,
            )
    return copy
