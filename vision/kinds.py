"""Size, colour and the pink die, each judged among the dice of one picture."""

import numpy as np

from vision.arrays import Floats
from vision.network import softmax
from vision.reading import COLOURS

_PINK = COLOURS.index("pink")
_TWO_SIZES = np.log(1.14)  # dice closer in size than this are all of one size
_PINK_ENOUGH, _PINK_LEAD = -4.0, 1.5  # in log odds


def _split(values: Floats) -> Floats:
    """The division into low and high that leaves the least spread within each."""
    ordered = np.sort(values)
    below = np.arange(1, len(values))
    sums = np.cumsum(ordered)[:-1]
    gap = (ordered.sum() - sums) / below[::-1] - sums / below
    high: Floats = values > ordered[np.argmax(gap**2 * below * below[::-1])]
    return high


def large_dice(boxes: Floats, picture: tuple[int, int]) -> Floats:
    """Which dice are large, allowing for a slanted camera and for a lens that shrinks the edges."""
    all_large = np.ones(len(boxes), bool)
    if len(boxes) < 2:
        return all_large
    sizes = np.log(boxes[:, 2])
    places = (boxes[:, :2] - np.array(picture) / 2) / max(picture)
    trend = np.column_stack([places, (places**2).sum(1) * 2])
    best_error, best = np.inf, all_large
    # Several first guesses at the trend, since a strong one makes near small dice outgrow far large ones.
    for guess in (np.zeros(3), *np.eye(3) * 0.5, *np.eye(3) * -0.5):
        large = _split(sizes - trend @ guess)
        terms = np.column_stack([trend, large, all_large])
        restraint = np.diag([0.02, 0.02, 0.02, 1e-6, 1e-6])
        fit = np.linalg.solve(terms.T @ terms + restraint, terms.T @ sizes)
        error = ((terms @ fit - sizes) ** 2).sum() + fit @ restraint @ fit
        if error < best_error:
            best_error, best = error, _split(sizes - trend @ fit[:3]) if fit[3] > _TWO_SIZES else all_large
    return best


def pink_die(colours: Floats, large: Floats, *, in_game: bool) -> int | None:
    """The large die that is clearly the pinkest, given each die's colour logits."""
    chance = np.clip(softmax(colours)[:, _PINK], 1e-9, 1 - 1e-9)
    odds = np.where(large, np.log(chance / (1 - chance)), -np.inf)
    *_, second, best = np.sort(np.append(odds, (-np.inf, -np.inf)))
    # The game's set is known to have one, so there a die need only be the pinkest.
    return int(odds.argmax()) if best > (_PINK_ENOUGH if in_game else 0) and best > second + _PINK_LEAD else None


def colour_names(colours: Floats, large: Floats, pink: int | None) -> list[str]:
    logits = colours.copy()
    if pink is not None:  # the set has one large pink die, so any other is its next best colour
        logits[large, _PINK] = -np.inf
        logits[pink, _PINK] = np.inf
    return [COLOURS[index] for index in logits.argmax(1)]
