"""Whether rolls seen from the box's lens, under the box's light, are read as well as the generator's others."""

from hardware.case.bought import CAMERAS
from tests.hardware.case.scenes import judge
from vision.reader import Reader

ROLLS = 100


def run(share):
    reader, count = Reader(), max(round(ROLLS * share), 2)
    for camera in (None, *CAMERAS):
        verdicts = [judge(reader, number, camera) for number in range(count)]
        exact, sure = map(sum, zip(*verdicts, strict=True))
        name = f"in the box, {camera.name}" if camera else "any camera and light (the target)"
        print(
            f"{name}: {exact} of {count} exact, sure of {sure}, wrong in {verdicts.count((False, True))} of those",
            flush=True,
        )
