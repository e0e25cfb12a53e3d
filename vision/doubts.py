"""Decides whether a reading can be trusted, and names the cause where it cannot."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from vision import lie
from vision.arrays import Floats
from vision.pyramid import Pyramid
from vision.reading import DICE_OF_EACH_SIZE, Cause, Problem, SeenDie
from vision.search import Found, belief
from vision.tensors import Judge

SURE_FACE = 0.98
_SURE_DIE = 0.95
_MOST_HIDDEN = 0.25
_LEANING = 0.27  # about the sine of 16 degrees
_PIP_TOLERANCE = 0.8  # the network's face must fit the pips at least this well, against the best fit
_DARK_PICTURE, _DARK_FACE = 40, 55  # brightest levels
_GLARE, _HAND, _SHARP = 0.25, 0.01, 0.2


def pips_agree(faces: Floats, fits: Floats) -> Floats:
    own = fits[np.arange(len(faces)), faces - 1]
    agree: Floats = (own > 0) & (own >= fits.max(1) * _PIP_TOLERANCE)
    return agree


def _why_unclear(patch: Floats, glare: float) -> Cause:
    grey = cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY)
    if patch.max() < _DARK_FACE:
        return Cause.DARK
    if glare > _GLARE:
        return Cause.GLARE
    detail = np.abs(cv2.Laplacian(cv2.GaussianBlur(grey, (3, 3), 0), cv2.CV_32F)).max() / (float(np.ptp(grey)) + 1)
    return Cause.BLUR if detail < _SHARP else Cause.UNCLEAR


def about_each_die(found: Found, pyramid: Pyramid, patches: Floats, fits: Floats) -> Iterator[Problem]:
    dice = found.dice
    tilt = lie.tilts(dice, max(pyramid.width, pyramid.height))
    leaning = (tilt + 0.2 * dice.chance(Judge.LEANING) > _LEANING) | (dice.chance(Judge.LEANING) > 0.9)
    clear = (dice.confidence >= SURE_FACE) & (belief(dice) >= _SURE_DIE) & pips_agree(dice.faces, fits)
    stacked = dice.chance(Judge.STACKED) > 0.7
    for number, answer in enumerate(dice.answers):
        if stacked[number]:
            yield Problem(Cause.STACKED, number)
        elif answer[Judge.HIDDEN] > _MOST_HIDDEN:
            yield Problem(Cause.HAND if found.hand > _HAND else Cause.COVERED, number)
        elif leaning[number]:
            yield Problem(Cause.LEANING, number)
        elif not clear[number]:
            yield Problem(_why_unclear(patches[number], answer[Judge.GLARE]), number)


def about_the_count(found: Found, pyramid: Pyramid, expected: int | None) -> Iterator[Problem]:
    count = len(found.dice)
    if count < (expected or 1):
        yield Problem(Cause.MISSING if count else Cause.EMPTY)
        if np.percentile(pyramid.scaled(200 / max(pyramid.width, pyramid.height))[0], 99.8) < _DARK_PICTURE:
            yield Problem(Cause.DARK)
        elif found.hand > _HAND:
            yield Problem(Cause.HAND)
    elif expected is None:
        if found.maybes:
            yield Problem(Cause.UNCLEAR)
    elif count > expected:
        yield Problem(Cause.EXTRA)


def about_the_set(dice: Sequence[SeenDie]) -> Iterator[Problem]:
    """Checks a roll of the right number of dice against the facts of the game's set."""
    large = sum(die.size == "large" for die in dice)
    if max(large, len(dice) - large) > DICE_OF_EACH_SIZE:
        yield Problem(Cause.SIZES)
    pink = next((number for number, die in enumerate(dice) if die.pink), None)
    if pink is None and large == DICE_OF_EACH_SIZE:
        yield Problem(Cause.PINK)
    elif pink is not None and dice[pink].face == 6:
        yield Problem(Cause.PINK, pink)
