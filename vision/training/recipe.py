"""Generates scenes and trains both networks from one seed. The same command takes up a run that was stopped."""

import argparse
import math
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from pathlib import Path

import cv2

from vision.training import store
from vision.training.decoys import with_decoys
from vision.training.fit import FINDER, JUDGE, Plan, checkpoint, fit
from vision.training.samples import Sample

_SCENES = 48_000
_FINDER_STEPS, _JUDGE_STEPS = 15_000, 27_000
_FINDER_SHARE = 0.25  # of the time


def _options() -> argparse.Namespace:
    shipped = Path(str(files("assets"))) / "model"
    parser = argparse.ArgumentParser(prog="./run train", description="Train the dice reader's networks.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the scenes and the steps")
    parser.add_argument("--out", type=Path, default=shipped)
    parser.add_argument(
        "--start", type=Path, nargs="?", const=shipped, help="go on from the shipped networks, or those in this folder"
    )
    parser.add_argument("--minutes", type=float, default=math.inf, help="fit the training steps into this time")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument(
        "--work", type=Path, default=Path("build/training"), help="holds scenes and checkpoints meanwhile"
    )
    options = parser.parse_args()
    if min(options.effort, options.minutes, options.cores) <= 0:
        parser.error("--effort, --minutes and --cores must be above zero")
    if options.start and (
        absent := [task.file for task in (FINDER, JUDGE) if not (options.start / task.file).exists()]
    ):
        parser.error(f"{options.start} has no {absent[0]}")
    return options


def _add_decoys(finder: Path, path: Path) -> None:
    samples = store.load_scenes(path)
    if samples[0].decoys is None:
        store.save_scenes(path, with_decoys(samples, finder))


def _loaded(paths: list[Path]) -> list[Sample]:
    return [sample for path in paths for sample in store.load_scenes(path)]


def main() -> None:
    options = _options()
    seed, out, work = options.seed, options.out, options.work / f"seed-{options.seed}"
    scenes, finder_steps, judge_steps = (
        max(round(amount * options.effort), 20) for amount in (_SCENES, _FINDER_STEPS, _JUDGE_STEPS)
    )
    for folder in (out, work):
        folder.mkdir(parents=True, exist_ok=True)
    # Each worker keeps to one core, and keeps its memory: getting it back from the kernel is slow.
    os.environ.update(OMP_NUM_THREADS="1", MALLOC_MMAP_MAX_="0", MALLOC_TOP_PAD_=str(2**28))
    plan = partial(Plan, options.start, work, threads=options.cores)
    seconds, numbers = options.minutes * 60, range(math.ceil(scenes / store.SCENES_PER_FILE))
    with ProcessPoolExecutor(options.cores, multiprocessing.get_context("spawn"), cv2.setNumThreads, (1,)) as pool:
        print(f"Generating {scenes} scenes in {work}", flush=True)
        paths = list(pool.map(partial(store.generate, work, seed, count=min(scenes, store.SCENES_PER_FILE)), numbers))
        fit(FINDER, _loaded(paths), finder_steps, seed, work, plan(seconds * _FINDER_SHARE))
        print("Looking for decoys", flush=True)
        list(pool.map(partial(_add_decoys, work), paths))
    fit(JUDGE, _loaded(paths), judge_steps, seed, work, plan(seconds * (1 - _FINDER_SHARE)))
    for task in (FINDER, JUDGE):
        store.write_whole(out / task.file, (work / task.file).read_bytes())
    for path in (*paths, checkpoint(FINDER, work), checkpoint(JUDGE, work)):  # a later run may have another generator
        path.unlink()
