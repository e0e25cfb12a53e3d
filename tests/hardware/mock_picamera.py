"""The real picamera2, loaded without a Pi, with an autospec in place of its camera class."""

import importlib
import os
import sys
import time
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from unittest.mock import MagicMock, create_autospec

import numpy as np
import pytest

PI_ONLY_MODULES = [
    *("av", "libcamera", "piexif", "pidng", "pidng.camdefs", "pidng.core"),
    *("prctl", "pykms", "simplejpeg", "v4l2", "videodev2"),
]
RIBBON_ID = "/base/soc/i2c0mux/i2c@1/imx708@1a"
ORANGE_BGR = (0, 128, 255)


def mode(size, crop_limits, bit_depth=10):
    return {"size": size, "crop_limits": crop_limits, "bit_depth": bit_depth}


MODULE_2 = [
    mode((640, 480), (1000, 752, 1280, 960)),
    mode((1640, 1232), (0, 0, 3280, 2464), bit_depth=8),
    mode((1640, 1232), (0, 0, 3280, 2464)),
    mode((1920, 1080), (680, 692, 1920, 1080)),
    mode((3280, 2464), (0, 0, 3280, 2464)),
]
MODULE_3 = [
    mode((1536, 864), (768, 432, 3072, 1728)),
    mode((2304, 1296), (0, 0, 4608, 2592)),
    mode((4608, 2592), (0, 0, 4608, 2592)),
]
ALL_CONTROLS = ("AfMode", "LensPosition", "AeFlickerMode", "AeFlickerPeriod")


def require_picamera2():
    try:
        version("picamera2")
    except PackageNotFoundError:
        reason = "picamera2 is not installed; ./run test adds it, as does pip install --no-deps picamera2"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def install(monkeypatch, *, modes=MODULE_3, controls=ALL_CONTROLS):
    """Make `picamera2.Picamera2` an autospec that acts like a camera module, and return it."""
    for name in PI_ONLY_MODULES:
        monkeypatch.setitem(sys.modules, name, MagicMock())
    picamera2 = importlib.import_module("picamera2")
    real = picamera2.Picamera2
    camera_class = create_autospec(real)
    camera_class.global_camera_info.return_value = [{"Id": RIBBON_ID, "Num": 0}]
    monkeypatch.setattr(picamera2, "Picamera2", camera_class)

    camera = camera_class.return_value
    camera.sensor_modes = modes
    camera.camera_controls = dict.fromkeys(controls)
    camera.autofocus_cycle.return_value = True

    # The library's own code builds and checks configurations, sets controls and releases requests.
    camera.camera = object()
    camera.sensor_resolution = modes[-1]["size"]
    camera.sensor_format = "SRGGB10_CSI2P"
    camera.camera_ctrl_info = camera.camera_controls
    camera.controls = picamera2.Controls(camera)
    for name in ("_make_initial_stream_config", "_add_display_and_encode", "align_stream"):
        getattr(camera, name).side_effect = getattr(real, name)
    for name in ("create_still_configuration", "set_controls", "captured_request"):
        getattr(camera, name).side_effect = partial(getattr(real, name), camera)
    camera.configure.side_effect = lambda config: real.check_stream_config(camera, config["main"], "main")

    def make_array(name):
        stream = camera.configure.call_args.args[0][name]
        width, height = stream["size"]
        colour = {"RGB888": ORANGE_BGR, "BGR888": ORANGE_BGR[::-1]}[stream["format"]]
        return np.full((height, width, 3), colour, np.uint8)

    request = create_autospec(picamera2.CompletedRequest, instance=True)
    request.make_array.side_effect = make_array
    request.get_metadata.side_effect = lambda: {"SensorTimestamp": time.monotonic_ns()}
    camera.capture_request.return_value = request
    return camera_class


def install_in_children(monkeypatch, folder, tweak=""):
    """Have child processes find the autospec, once `tweak` has run with it as `camera_class`."""
    (folder / "libcamera.py").touch()
    (folder / "picamera2.py").write_text(
        "import sys, time, pytest\n"
        "from tests.hardware.mock_picamera import install\n"
        f"sys.path.remove({str(folder)!r})\n"
        "del sys.modules['picamera2']\n"
        "camera_class = install(pytest.MonkeyPatch())\n" + tweak
    )
    monkeypatch.syspath_prepend(folder)
