"""The reader: a picture in, a reading out."""

from pathlib import Path

import numpy as np

from vision import doubts, kinds, pips
from vision.arrays import Floats, Pixels
from vision.judge import Judged
from vision.pyramid import Pyramid
from vision.reading import GAME_DICE, Cause, Reading, SeenDie
from vision.search import DiceSearch, Found
from vision.tensors import Judge

_STRONG_CAST = 0.3  # as a log gain


class Reader:
    """Not for sharing between threads. `model` is a folder of networks to use in place of the shipped ones."""

    def __init__(self, model: Path | None = None) -> None:
        self._search = DiceSearch(model)

    def read(self, pixels: Pixels, expected: int | None = GAME_DICE) -> Reading:
        """Read a roll of `expected` dice from the game's set, or with None any number of any dice."""
        pyramid = Pyramid(pixels)
        if expected is not None:
            found = self._search.quick(pyramid, expected)
            if len(found.dice) == expected:
                reading = self._reading(pyramid, found, expected)
                # A lean has had all its looks already, and a second try could only talk it away.
                if reading.sure or any(problem.cause is Cause.LEANING for problem in reading.problems):
                    return reading
        return self._reading(pyramid, self._search.thorough(pyramid, expected), expected)

    def _colours(self, pyramid: Pyramid, dice: Judged) -> Floats:
        """Colour logits. Where the dice agree that the light is coloured, look again with that taken out."""
        cast = np.median(dice.answers[:, Judge.CAST], axis=0)
        colours: Floats = dice.answers[:, Judge.COLOUR]
        if np.abs(cast).max() < _STRONG_CAST:
            return colours
        gains = np.exp(-np.array([cast[0], 0, cast[1]]) / 2.2)
        balanced: Floats = self._search.judge.look(pyramid, dice.boxes, gains=gains)[:, Judge.COLOUR]
        blended: Floats = (colours + 2 * balanced) / 3
        return blended

    def _reading(self, pyramid: Pyramid, found: Found, expected: int | None) -> Reading:
        problems = list(doubts.about_the_count(found, pyramid, expected))
        judged = found.dice
        if not len(judged):
            return Reading((), tuple(problems))
        large = kinds.large_dice(judged.boxes, (pyramid.width, pyramid.height))
        colours = self._colours(pyramid, judged)
        pink = kinds.pink_die(colours, large, in_game=expected is not None)
        names = kinds.colour_names(colours, large, pink)
        dice = tuple(
            SeenDie(
                int(face),
                x,
                y,
                side,
                "large" if large[n] else "small",
                names[n],
                n == pink,
                float(confidence),
            )
            for n, (face, (x, y, side), confidence) in enumerate(
                zip(judged.faces, judged.boxes.tolist(), judged.confidence, strict=True)
            )
        )
        patches = pips.flatten(pyramid, judged)
        problems += doubts.about_each_die(found, pyramid, patches, pips.fits(patches))
        if len(dice) == expected:
            problems += doubts.about_the_set(dice)
        return Reading(dice, tuple(problems))
