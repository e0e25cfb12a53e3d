"""A few of the monkey's evenings. `./run bench monkey` has the rest."""

import pytest

from tests.monkey import evening


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_meets_no_exception_and_no_dead_end_and_the_referee_agrees(seed):
    did = evening(seed)
    assert did["corrections made"] > 0
    assert did["comparisons with the referee"] > 0
