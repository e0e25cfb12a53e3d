import pytest

from hardware.case.bought import CAMERAS
from tests.hardware.case.scenes import judge


@pytest.mark.parametrize("camera", CAMERAS, ids=lambda camera: camera.name)
def test_rolls_in_the_box_are_read(reader, camera):
    """`./run bench case` compares many more with the generator's other rolls."""
    verdicts = [judge(reader, number, camera) for number in range(3)]
    assert all(exact for exact, sure in verdicts if sure)
    assert verdicts.count((True, True)) >= 2
