"""The peak memory of one `tallybox read`, early and late in 500 pictures of 12 megapixels."""

import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import psutil

from tests.bench.rolls import generated
from vision.pictures import from_jpeg, to_jpeg

PICTURES, DIFFERENT = 500, 10
# Linux counts the parent's memory in a child's ru_maxrss, so there the kernel's own high-water mark is read.
_MEASURED = """
import pathlib, resource, sys, console.cli
console.cli.main(sys.argv[1:])
if sys.platform == "linux":
    print(int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024, flush=True)
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
sys.stdin.read()
"""


def run(share):
    count = max(round(PICTURES * share), 2 * DIFFERENT)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"{number}.jpg" for number in range(DIFFERENT)]
        for number, file in enumerate(files):
            file.write_bytes(to_jpeg(cv2.resize(from_jpeg(generated(number)[0]), (4000, 3000))))
        command = [sys.executable, "-c", _MEASURED, "read", "--json", *(files[n % DIFFERENT] for n in range(count))]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reading:
            held = [psutil.Process(reading.pid).memory_info().rss for _ in range(count) if reading.stdout.readline()]
            peak = int(reading.stdout.readline())
    early, late = (max(part) / 1e6 for part in (held[: count // 2], held[count // 2 :]))
    print(f"{count} pictures: peak {peak / 1e6:.0f} MB (target 400)")
    print(f"most seen between pictures: {early:.0f} MB in the first half, {late:.0f} MB in the second")
