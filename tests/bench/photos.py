"""Scores the reader on a folder of labelled pictures. docs/reader.md describes its labels.jsonl."""

import json
import statistics
import time
from collections import Counter

import cv2

from vision.dice_set import DiceSet
from vision.pictures import PictureError, open_picture
from vision.reader import Reader
from vision.reading import GAME_DICE, Cause


def _labels(folder):
    path, labels = folder / "labels.jsonl", []
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"{path} cannot be read: {error}") from None
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                label = json.loads(line)
                labels.append(label | {"path": folder / label["file"], "faces": Counter(label["faces"])})
        except (ValueError, KeyError, TypeError):
            raise SystemExit(f'{path}, line {number}: it must be JSON with "file" and "faces"') from None
    return labels


def _tells_of_a_missing_die(reader, pixels, present):
    """A hand would make the table wait, and say nothing."""
    causes = {problem.cause for problem in reader.read(pixels, present + 1, DiceSet.ordinary(present + 1)).problems}
    return Cause.MISSING in causes and Cause.HAND not in causes


def _score(reader, label, times):
    pixels, started = open_picture(label["path"]), time.perf_counter()
    reading = reader.read(pixels, GAME_DICE if "dice" in label else None)
    times.append((time.perf_counter() - started) * 1000)
    true, read = label["faces"], Counter(die.face for die in reading.dice)
    if not label.get("countable", True):
        if reading.sure:
            print(f"{label['file']}: sure of a roll that is spoiled")
        return Counter(spoiled=1, sure_wrong=reading.sure)
    exact, legible = true == read, label.get("legible", True)
    if not exact and (legible or reading.sure):
        missed, invented = sorted((true - read).elements()), sorted((read - true).elements())
        print(f"{label['file']}: missed {missed}, invented {invented}" + ", and was sure" * reading.sure)
    if not legible:
        named = any(problem.cause is Cause.SYMBOL for problem in reading.problems)
        return Counter(illegible=1, named=named, sure_wrong=reading.sure and not exact)
    told = _tells_of_a_missing_die(reader, pixels, true.total())
    return Counter(
        pictures=1, exact=exact, sure=exact and reading.sure, sure_wrong=reading.sure and not exact, told=told
    )


def score(folder):
    cv2.setNumThreads(1)
    reader, total, times = Reader(), Counter(), []
    for label in _labels(folder):
        try:
            total.update(_score(reader, label, times))
        except PictureError as error:
            raise SystemExit(f"{label['path']}: {error}") from None
    if not times:
        raise SystemExit(f"{folder / 'labels.jsonl'} names no picture")
    print(f"{total['pictures']} pictures that can be counted: {total['exact']} exact, {total['sure']} sure and right")
    print(f"{total['spoiled']} spoiled; {total['illegible']} illegible, with a symbol named in {total['named']}")
    print(f"sure and wrong, among them all: {total['sure_wrong']} (target 0)")
    print(f"expecting one die more, it says that one is missing in {total['told']} of {total['pictures']} (target 98%)")
    print(f"median {statistics.median(times):.0f} ms a picture, on one thread")
