"""Generates scenes and trains both networks from one seed, on two cores."""

import argparse
import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files
from pathlib import Path

import cv2

from vision.training.decoys import with_decoys
from vision.training.fit import FINDER, JUDGE, fit
from vision.training.samples import Sample, make_sample

_SCENES = 48_000
_SCOUT_STEPS, _FINDER_STEPS, _JUDGE_STEPS = 1_200, 15_000, 27_000


def _scenes(seed: int, numbers: range) -> list[Sample]:
    return [make_sample((seed, number)) for number in numbers]


def _scout(seed: int, numbers: range, steps: int, folder: Path) -> list[Sample]:
    samples = _scenes(seed, numbers)
    fit(FINDER, samples, steps, seed, folder)
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run train", description="Train the dice reader's networks.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the scenes and the steps")
    parser.add_argument("--out", type=Path, default=Path(str(files("assets"))) / "model")
    options = parser.parse_args()
    seed, out = options.seed, options.out
    count, scout_steps, finder_steps, judge_steps = (
        max(round(amount * options.effort), 20) for amount in (_SCENES, _SCOUT_STEPS, _FINDER_STEPS, _JUDGE_STEPS)
    )
    out.mkdir(parents=True, exist_ok=True)
    # Each worker keeps to one core, and keeps its memory: getting it back from the kernel is slow.
    os.environ.update(OMP_NUM_THREADS="1", MALLOC_MMAP_MAX_="0", MALLOC_TOP_PAD_=str(2**28))
    pool = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), cv2.setNumThreads, (1,))
    with pool, tempfile.TemporaryDirectory() as scratch:
        print(f"Generating {count} scenes", flush=True)
        scout, first, chunk = Path(scratch), count // 8, count // 16
        jobs = [pool.submit(_scout, seed, range(first), scout_steps, scout)]
        jobs += [pool.submit(_scenes, seed, range(at, min(at + chunk, count))) for at in range(first, count, chunk)]
        chunks = [job.result() for job in jobs]
        print("Looking for decoys", flush=True)
        samples = [sample for part in pool.map(with_decoys, chunks, [scout] * len(chunks)) for sample in part]
        trainings = ((FINDER, finder_steps), (JUDGE, judge_steps))
        for job_done in [pool.submit(fit, task, samples, steps, seed, out) for task, steps in trainings]:
            job_done.result()
