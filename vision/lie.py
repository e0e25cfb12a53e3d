"""Finds dice that do not lie flat.

Flat dice all stand upright, so in the picture their upright edges point away from one vanishing point, and
their top faces are foreshortened alike. A leaning die breaks that pattern even when it looks ordinary alone.
"""

import numpy as np

from vision.arrays import Floats
from vision.judge import Judged
from vision.tensors import Judge

_FEWEST_TO_COMPARE = 4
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


def tilts(judged: Judged, picture_size: int) -> Floats:
    """About the sine of each die's tilt against the others; zero when there are too few to tell."""
    if len(judged) < _FEWEST_TO_COMPARE:
        return np.zeros(len(judged))
    places, rises = judged.boxes[:, :2] / picture_size, judged.answers[:, Judge.RISE]
    weights = np.ones(len(judged))
    for _ in range(3):
        tilt: Floats = np.linalg.norm(rises - _expected_rise(places, rises, weights), axis=1)
        weights = 1 / (1 + (tilt / 0.12) ** 2)
    return tilt
