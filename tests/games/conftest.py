import threading

import pytest

from games.coach import oracle
from tests.positions import LOST_AT_THIRD
from variants import VARIANTS
from variants.solver import solve


class InlineSolver:
    """The real search on the test's own thread, where it can see the test's transaction."""

    def __init__(self):
        self.searches, self.is_full, self.states, self.held = 0, False, None, None

    def reserve(self):
        return not self.is_full

    def release(self):
        pass

    def is_compiling_for(self, rules):
        return False

    def is_working_on(self, slug, position):
        return bool(self.held)

    def submit(self, slug, position, then):
        def job():
            answer = solve(VARIANTS[slug], position, states=self.states)
            then((answer.verdict, " ".join(map(str, answer.line))))

        self.searches += 1
        job() if self.held is None else self.held.append(job)
        done = threading.Event()
        done.set()
        return done


@pytest.fixture
def solver(monkeypatch, compiled_solver):
    inline = InlineSolver()
    monkeypatch.setattr(oracle, "solver", inline)
    monkeypatch.setattr(oracle, "close_old_connections", lambda: None)
    return inline


@pytest.fixture
def lost(guest):
    slug, deal, line = LOST_AT_THIRD
    return guest.start(slug, deal).play(*line)
