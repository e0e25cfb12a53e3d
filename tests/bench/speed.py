"""The time to read a 14-dice picture on one thread, beside two peers on the same pictures."""

import time

import cv2
import numpy as np

from tests.bench import peers
from tests.bench.rolls import SPOIL_EVERY, generated
from vision.pictures import from_jpeg
from vision.reader import Reader

PICTURES = 60


def run(share):
    cv2.setNumThreads(1)
    numbers = [number for number in range(max(round(PICTURES * share), 4)) if number % SPOIL_EVERY]
    readers = {"reader": Reader().read, "blobs": peers.blobs_and_dbscan(), "yolo": peers.yolo_sized()}
    times = {name: [] for name in readers}
    for number in [numbers[0], *numbers]:
        pixels = from_jpeg(generated(number, size=(1152, 864))[0])
        for name, read in readers.items():
            started = time.perf_counter()
            read(pixels)
            times[name].append((time.perf_counter() - started) * 1000)
    reader, blobs, yolo = (np.median(each[1:]) for each in times.values())
    print(f"OpenCV {cv2.__version__}, {len(numbers)} pictures of 1152 x 864, median times")
    print(f"reader: {reader:.1f} ms (mean {np.mean(times['reader'][1:]):.1f}, slowest {max(times['reader'][1:]):.0f})")
    print(f"SimpleBlobDetector with DBSCAN: {blobs:.1f} ms; the reader takes {reader / blobs:.2f} of that (target 1)")
    print(f"YOLOv8n-sized network at 640: {yolo:.1f} ms; the reader takes {reader / yolo:.2f} of that (target 0.33)")
