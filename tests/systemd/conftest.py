import sys
from pathlib import Path

import pytest

# Neither the installer nor the drawings' scripts are part of the package.
sys.path += [str(Path(__file__).parents[2] / folder) for folder in ("systemd", "docs")]


@pytest.fixture
def pi(tmp_path, capsys):
    from tests.systemd.fake_pi import FakePi

    return FakePi(tmp_path, capsys)
