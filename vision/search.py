"""Gathers the dice of a picture: one quick glance, or a thorough search at several scales."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from vision import lie
from vision.arrays import Floats
from vision.finder import DiceFinder, Glance, distinct
from vision.judge import DieJudge, Judged
from vision.pyramid import Pyramid
from vision.tensors import Finder, Judge

# Sizes that the picture is shrunk to, as the side of a square of the same area.
_QUICK = 320
_THOROUGH = (640, 300, 130)
_FINEST = 1300
_SMALLEST_DIE = 12  # pixels; under this no pips can be seen
_CERTAIN, _IS_A_DIE, _MAY_BE_A_DIE = 0.96, 0.5, 0.35
_CLOSE_CALL = 0.06  # a die this near to being called leaning gets more looks
_ODD_SIZE = 2.6  # times larger or smaller than the picture's usual die


@dataclass(frozen=True, eq=False)
class Found:
    dice: Judged
    maybes: int  # things that may be dice, and were left out
    hand: float


def belief(judged: Judged) -> Floats:
    """The chance that each candidate is a die, from both networks."""
    evidence = judged.answers[:, Judge.IS_DIE] + 6 * (judged.found - 0.7)
    evidence += 4 * (judged.confidence - 1)  # print and weave seldom make one clear face
    chance: Floats = 1 / (1 + np.exp(-np.clip(evidence, -30, 30)))
    return chance


def _one_each(judged: Judged) -> Judged:
    """Drop repeats, and parts of a die (a pip, a side) that were taken for dice of their own."""
    judged = judged.take(np.argsort(-(judged.answers[:, Judge.IS_DIE] + 10 * judged.found), kind="stable"))
    boxes = judged.boxes
    distance = np.linalg.norm(boxes[:, None, :2] - boxes[None, :, :2], axis=2)
    overlaps = distance < 0.55 * np.maximum(boxes[:, None, 2], boxes[None, :, 2])
    kept: list[int] = []
    for row in range(len(boxes)):
        if not overlaps[row, kept].any():
            kept.append(row)
    return judged.take(kept)


class DiceSearch:
    def __init__(self, folder: Path | None) -> None:
        self._finder, self.judge = DiceFinder(folder), DieJudge(folder)

    def quick(self, pyramid: Pyramid, expected: int | None) -> Found:
        return self._judged(pyramid, [self._finder.glance(pyramid, self._scale(pyramid, _QUICK))], expected)

    def thorough(self, pyramid: Pyramid, expected: int | None) -> Found:
        scales = [self._scale(pyramid, size) for size in _THOROUGH]
        glances = [self._finder.glance(pyramid, scale) for scale in scales]
        candidates = np.concatenate([glance.candidates for glance in glances])
        strong = candidates[candidates[:, 3] > 0.5, 2]
        best = Finder.TYPICAL * 1.2 / float(np.median(strong)) if len(strong) else np.inf
        best = min(best, self._scale(pyramid, _FINEST))
        if best > scales[0] * 1.2 or (len(strong) and min(abs(np.log(best / scale)) for scale in scales) > 0.1):
            glances.append(self._finder.glance(pyramid, best))
        return self._judged(pyramid, glances, expected)

    @staticmethod
    def _scale(pyramid: Pyramid, size: int) -> float:
        # A very long picture is held to twice the size, which bounds the memory.
        return float(
            min(
                size / (pyramid.width * pyramid.height) ** 0.5,
                2 * size / max(pyramid.width, pyramid.height),
                1.5,
            )
        )

    def _judged(self, pyramid: Pyramid, glances: list[Glance], expected: int | None) -> Found:
        candidates = np.concatenate([glance.candidates for glance in glances])
        candidates = candidates[candidates[:, 2] >= _SMALLEST_DIE]
        candidates = candidates[np.argsort(-candidates[:, 3], kind="stable")]
        judged = self.judge.judge(pyramid, candidates[distinct(candidates, 0.3)])
        judged = _one_each(judged.take(belief(judged) > _MAY_BE_A_DIE))
        certain = belief(judged) > _CERTAIN
        if certain.any():
            oddness = np.abs(np.log(judged.boxes[:, 2] / np.median(judged.boxes[certain, 2])))
            judged = judged.take(certain | (oddness < np.log(_ODD_SIZE)))
        # With the whole set in plain view, a faint extra is print on the tray.
        dice = judged.take(belief(judged) > (_CERTAIN if certain.sum() == expected else _IS_A_DIE))
        dice = self.judge.look_again(
            pyramid, dice, lie.suspicion(dice, max(pyramid.width, pyramid.height)) > -_CLOSE_CALL
        )
        dice = dice.take(np.lexsort((dice.boxes[:, 0], dice.boxes[:, 1])))
        return Found(dice, len(judged) - len(dice), float(np.median([glance.hand for glance in glances])))
