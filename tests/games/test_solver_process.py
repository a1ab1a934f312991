"""The real solver process."""

import pytest

from games.coach.solver_process import MOST_JOBS, SolverProcess
from variants import VARIANTS


@pytest.fixture
def process():
    started = SolverProcess()
    yield started
    started.stop()


def ask(process, slug, position):
    results = []
    assert process.reserve()
    assert process.submit(slug, position, results.append).wait(300)
    return results[0]


def test_it_answers_reports_a_crash_and_starts_again(process):
    position = VARIANTS["beleaguered-castle"].deal(1)
    assert ask(process, "beleaguered-castle", position) == ("unwinnable", "")
    assert ask(process, "no-such-game", position) is None
    assert ask(process, "beleaguered-castle", position) == ("unwinnable", "")


def test_its_queue_is_bounded(process):
    assert [process.reserve() for _ in range(MOST_JOBS + 1)] == [True] * MOST_JOBS + [False]
