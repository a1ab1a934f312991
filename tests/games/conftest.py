import threading

import pytest

from games.coach import solver_client
from tests.positions import LOST_AT_THIRD


class InlineSolver:
    """The real search on the test's own thread, where it can see the test's transaction."""

    is_idle, is_crowded = True, False

    def __init__(self):
        self.searches, self.is_full, self.states, self.held = 0, False, None, None
        self.is_compiling = False

    def is_compiling_for(self, question):
        return self.is_compiling

    is_warming_up_for = is_compiling_for

    def must_wait(self, asker, question):
        return bool(self.held)

    def submit(self, asker, question, then):
        def job():
            then(question, question.from_json(question.to_json()).reply(states=self.states))

        self.searches += 1
        job() if self.held is None else self.held.append(job)
        done = threading.Event()
        done.set()
        return done


@pytest.fixture
def solver(monkeypatch, compiled_solver):
    inline = InlineSolver()
    monkeypatch.setattr(solver_client, "solver", inline)
    monkeypatch.setattr(solver_client, "close_old_connections", lambda: None)
    return inline


@pytest.fixture
def lost(guest):
    slug, deal, line = LOST_AT_THIRD
    return guest.start(slug, deal).play(*line)
