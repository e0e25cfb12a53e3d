"""Makes an animated GIF of a game's highlights, from the frames that the TV would show."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from console.errors import UserError
from console.games.guessocracy.play.mode import GuessocracyBoard
from console.settings import places
from console.table.show import Show
from console.tv.canvas import Canvas
from console.tv.director import Director
from console.tv.shots import step_of

_SIZE, _FRAME_MS = (800, 450), 60
_CLEAR = 255  # the palette's last place stands for "as in the frame before"
# Of the steps with each name that lead up to the best moment: how many of the last are shown, and how long each rests.
_CUTS = {
    "survey": (1, 0.6),
    "countdown": (2, 0.6),
    "vote": (2, 0.1),
    "reveal": (2, 0.3),
    "count": (1, 1.4),
    "verdict": (1, 0.7),
    "category": (1, 1.0),
    "writing": (2, 0.7),
    "turn": (1, 0.8),
    "match": (1, 1.2),
    "paid": (1, 1.2),
}
_LONGEST_ENDING = 4.0  # seconds


def _dial(show: Show) -> str | None:
    return show.stage.board.view.dial if isinstance(show.stage.board, GuessocracyBoard) else None


def _worth(story: list[Show]) -> tuple[bool, ...]:
    """Of a round up to some moment, as the film's story. The best ends in a win, straight after a count."""
    names = [show.stage.name for show in story[-2:]]
    if not names or names[-1] not in ("reveal", "verdict", "paid"):
        return ()
    cue = story[-1].stage.cue
    return names[-1] != "reveal", names[0] == "count", cue is not None and cue.sound == "win"


def _palette(samples: NDArray[np.uint8]) -> list[int]:
    """Some colours for what covers most of the screen, and the rest for what is rare, such as the dice."""
    different = np.unique(samples.reshape(-1, 3) // 3 * 3, axis=0)
    shares = ((samples, 100), (different[None], _CLEAR - 100))
    return [
        level
        for pixels, count in shares
        for level in [*(Image.fromarray(pixels).quantize(count, kmeans=1).getpalette() or ()), *[0] * 768][: 3 * count]
    ]


class Film:
    def __init__(self, path: Path) -> None:
        places.make_folder(path.parent)
        if path.is_dir():
            raise UserError(f"{path} cannot be written: it is a folder")
        self._path = path
        self._round: list[Show] = []  # so far
        self._best: list[Show] = []  # a round, up to its best moment

    def take(self, show: Show) -> None:
        if self._round and step_of(show) == step_of(self._round[-1]):
            return
        same_round = self._round and self._round[-1].stage.corner == show.stage.corner
        self._round = [*(self._round if same_round else ()), show]
        if _worth(self._round) > _worth(self._best):
            self._best = self._round

    def _cuts(self) -> list[tuple[Show, float]]:
        cuts: list[tuple[Show, float]] = []
        for show in reversed(self._best):
            name = show.stage.name
            most, rest = _CUTS.get(name, (0, 0))
            beside_the_point = name == "reveal" and _dial(show) != _dial(self._best[-1])
            if not beside_the_point and sum(other.stage.name == name for other, _ in cuts) < most:
                cuts.insert(0, (show, rest))
        return cuts

    def _frames(self, every: int) -> Iterator[NDArray[np.uint8]]:
        director, canvas, number = Director(), Canvas(pygame.Surface(_SIZE, 0, 32)), 0
        for show, rest in [*self._cuts(), (self._round[-1], None)]:
            director.follow(show, number * _FRAME_MS / 1000)
            until = director.now + _LONGEST_ENDING if rest is None else max(director.rests_at, director.now) + rest
            while director.now < until:
                if number % every == 0:
                    canvas.paint(director.scene, director.now)
                    yield np.frombuffer(pygame.image.tostring(canvas.surface, "RGB"), np.uint8).reshape(*_SIZE[::-1], 3)
                number += 1
                director.follow(show, number * _FRAME_MS / 1000)

    def save(self) -> None:
        colours = _palette(np.concatenate([frame[::4, ::4] for frame in self._frames(12)]))
        palette = Image.new("P", (1, 1))
        palette.putpalette(colours)
        images, lengths, before = [], list[int](), None
        for frame in self._frames(1):
            indexed = Image.fromarray(frame).quantize(palette=palette, dither=Image.Dither.NONE)
            now = np.minimum(np.asarray(indexed), _CLEAR - 1)
            if before is not None and (now == before).all():
                lengths[-1] += _FRAME_MS
                continue
            changes = now if before is None else np.where(now == before, _CLEAR, now)
            images.append(Image.frombytes("P", _SIZE, changes.astype(np.uint8).tobytes()))
            images[-1].putpalette([*colours, 255, 0, 255])
            lengths.append(_FRAME_MS)
            before = now
        options = {"duration": lengths, "loop": 0, "disposal": 1, "transparency": _CLEAR, "optimize": False}
        try:
            images[0].save(self._path, "GIF", save_all=True, append_images=images[1:], **options)
        except OSError as error:
            raise UserError(f"{self._path} cannot be written: {error.strerror}") from None
