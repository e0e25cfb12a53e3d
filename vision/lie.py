"""Finds dice that do not lie flat.

Flat dice all stand upright, so in the picture their upright edges point away from one vanishing point, and
their top faces are foreshortened alike. A leaning die breaks that pattern even when it looks ordinary alone.
"""

import numpy as np

from vision.arrays import Floats
from vision.judge import Judged
from vision.tensors import Judge

_FEWEST_TO_COMPARE = 4
_USUAL_ERROR = 0.06
_LEANING = 0.13  # set on generated rolls, to catch a tilt of 20 degrees
_USUAL_SPREAD = 0.8  # of the rise across a picture's width, for a common lens


def _expected_rise(places: Floats, rises: Floats, weights: Floats) -> Floats:
    """What the other dice say that each die's rise should be."""
    others = weights * (1 - np.eye(len(weights)))
    others /= others.sum(1, keepdims=True)
    middle, mean = others @ places, others @ rises
    offsets = places - middle[:, None]
    covariance = (others * (offsets * (rises - mean[:, None])).sum(2)).sum(1)
    variance = (others * (offsets**2).sum(2)).sum(1)
    spread = (covariance + 0.002 * _USUAL_SPREAD) / (variance + 0.002)
    expected: Floats = mean + np.maximum(spread, 0)[:, None] * (places - middle)
    return expected


def _with_hidden_sides(boxes: Floats, rises: Floats, expected: Floats) -> Floats:
    """A neighbour in front of a die's side makes it look lower than it is, so part of that is given back."""
    length = np.linalg.norm(expected, axis=1, keepdims=True) + 1e-6
    upward = expected / length
    offsets = boxes[None, :, :2] - boxes[:, None, :2]
    distance = np.linalg.norm(offsets, axis=2)
    near = distance < (boxes[None, :, 2] + boxes[:, None, 2]) * 0.7
    blocked = (near & ((offsets * upward[:, None]).sum(2) < -0.3 * distance)).any(1, keepdims=True)
    shortfall = np.clip(length - (rises * upward).sum(1, keepdims=True), 0, length)
    restored: Floats = rises + upward * shortfall * blocked * 0.6
    return restored


def _tilts(judged: Judged, picture_size: int) -> Floats:
    """About the sine of each die's tilt against the others; zero when there are too few to tell."""
    if len(judged) < _FEWEST_TO_COMPARE:
        return np.zeros(len(judged))
    places, rises = judged.boxes[:, :2] / picture_size, judged.answers[:, Judge.RISE]
    care = 1 / (np.exp(2 * judged.answers[:, Judge.LOG_RISE_ERROR]) + _USUAL_ERROR**2)
    weights = care
    for _ in range(3):
        expected = _expected_rise(places, rises, weights)
        tilt = np.linalg.norm(_with_hidden_sides(judged.boxes, rises, expected) - expected, axis=1)
        weights = care / (1 + (tilt / 0.12) ** 2)
    # Where all the dice fit the pattern badly, it takes more to stand out.
    excess: Floats = tilt - 2 * max(float(np.median(tilt)) - _USUAL_ERROR, 0)
    return excess


def suspicion(judged: Judged, picture_size: int) -> Floats:
    """Above 0 for a die that leans: its tilt against the others, with the judge's own opinion of it."""
    opinion = judged.answers[:, Judge.LEANING]
    score: Floats = np.maximum(_tilts(judged, picture_size) + 0.02 * opinion - _LEANING, 0.05 * (opinion - 2))
    return score
