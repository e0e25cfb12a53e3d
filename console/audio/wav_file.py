"""Saves what a Recorder hears."""

import wave
from pathlib import Path

import numpy as np

from console.audio.recorder import Block
from console.audio.samples import FULL_SCALE, RATE
from console.errors import UserError


class WavFile:
    """It takes the place of an older file only once it is whole."""

    def __init__(self, path: Path) -> None:
        self._path, self._draft = path, path.with_name(f".{path.name}.part")
        if path.is_dir():
            raise UserError(f"{path} is a folder. Name a file, such as {path / 'game.wav'}.")
        try:
            self._file = self._draft.open("wb")
        except OSError as error:
            raise self._cannot(error) from None
        self._sound = wave.open(self._file, "wb")  # noqa: SIM115 (`close` does)
        self._sound.setparams((1, 2, RATE, 0, "NONE", ""))

    def _cannot(self, error: OSError) -> UserError:
        return UserError(f"{self._path} cannot be written: {error.strerror}")

    def take(self, block: Block) -> None:
        try:
            self._sound.writeframesraw(np.clip(block.sum(0), -FULL_SCALE, FULL_SCALE).astype(np.int16).tobytes())
        except OSError as error:
            raise self._cannot(error) from None

    def save(self) -> None:
        try:
            self._sound.close()
            self._file.close()
            self._draft.replace(self._path)
        except OSError as error:
            raise self._cannot(error) from None

    def close(self) -> None:
        for step in (self._sound.close, self._file.close, self._draft.unlink):
            try:
                step()
            except OSError:  # the draft has been saved, or the disk is full
                continue
