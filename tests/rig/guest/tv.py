"""The TV: its picture, its speaker at the far end of snd-aloop, and its end of the CEC wire."""

import array
import base64
import io
import subprocess
from functools import lru_cache
from pathlib import Path

from tests.rig.guest.shell import run

_SOUND = Path("/run/rig-sound")
_recorder = None


def text():
    """The text console that is in front, line by line."""
    rows, columns, _, _ = Path("/dev/vcsa").read_bytes()[:4]
    letters = Path("/dev/vcs").read_bytes().decode("latin-1")
    return "\n".join(letters[row * columns : (row + 1) * columns].rstrip() for row in range(rows)).strip("\n")


def _picture(screenshot):
    from PIL import Image  # a fresh system has none

    return Image.open(io.BytesIO(base64.b64decode(screenshot))).convert("RGB")


def colours(screenshot):
    """How many. A text console has a handful."""
    return len(_picture(screenshot).getcolors(2**24))


@lru_cache(maxsize=1)
def qr_codes(screenshot):
    picture, enlarged = _picture(screenshot).convert("L"), io.BytesIO()
    picture.resize((2 * picture.width, 2 * picture.height), resample=0).save(enlarged, "PPM")
    reader = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "pgm:-"]
    return sorted(subprocess.run(reader, input=enlarged.getvalue(), capture_output=True).stdout.decode().splitlines())


def has_sound():
    return not Path("/proc/asound/vc4hdmi0/pcm0p/sub0/hw_params").read_text().startswith("closed")


def listen():
    global _recorder
    _SOUND.write_bytes(b"")
    recorder = "arecord --quiet --device plughw:vc4hdmi0,1,0 --file-type raw --format S16_LE --channels 2 --rate 48000"
    _recorder = subprocess.Popen([*recorder.split(), _SOUND])


def loudest():
    """The peak since `listen`, from 0 to 1. None until something has been recorded."""
    recorded = _SOUND.read_bytes() if _SOUND.exists() else b""
    return max(array.array("h", recorded[: len(recorded) // 2 * 2])) / 2**15 if len(recorded) > 1 else None


def stop_listening():
    _recorder.terminate()
    _recorder.wait()


def heard():
    return Path("/run/rig-tv-heard").read_text()


def remote(key):
    run(f"cec-ctl --device 0 --skip-info --to 4 --user-control-pressed ui-cmd={key} --user-control-released")
