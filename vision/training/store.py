"""Keeps a training run's scenes and checkpoints on disk, so that a run that was stopped goes on where it was."""

import pickle
from pathlib import Path

from vision.training.samples import Sample, make_sample

SCENES_PER_FILE = 200


def write_whole(path: Path, data: bytes) -> None:
    """A run that is killed leaves the old file or the new one, never half of one."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def scene_file(work: Path, seed: int, number: int) -> Path:
    return work / f"scenes-{seed}-{number:04}.pickle"


def save_scenes(path: Path, samples: list[Sample]) -> None:
    write_whole(path, pickle.dumps(samples))


def load_scenes(path: Path) -> list[Sample]:
    samples: list[Sample] = pickle.loads(path.read_bytes())
    return samples


def generate(work: Path, seed: int, number: int, count: int = SCENES_PER_FILE) -> Path:
    """Makes one file of scenes, unless it is there already."""
    path, first = scene_file(work, seed, number), number * SCENES_PER_FILE
    if not path.exists():
        save_scenes(path, [make_sample((seed, first + scene)) for scene in range(count)])
    return path
