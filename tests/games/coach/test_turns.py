"""Sharing the solver between players."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from games.coach import turns
from games.coach.solver_client import SolverClient, StillThinking
from games.models import Game
from variants import VARIANTS
from variants.solver.questions import Question, Task

CASTLE = VARIANTS["beleaguered-castle"]


class Solver(turns.Turns):
    """On a clock of its own. Each job takes all the time that it is given."""

    def __init__(self):
        super().__init__()
        self.now, self.served = 0, []

    def ask(self, *askers):
        for asker in askers:
            self.add(lambda share, asker=asker: self.serve(asker, share), asker)

    def serve(self, asker, share):
        self.served.append(asker)
        self.now += share or 2

    def work(self, jobs):
        for _ in range(jobs):
            self.take_next()


@pytest.fixture
def shared(monkeypatch):
    solver = Solver()
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: solver.now))
    return solver


def test_a_player_with_many_tabs_waits_for_those_who_have_had_no_turn(shared):
    shared.ask("tabs", "tabs", "tabs")
    shared.work(1)
    assert shared.now == 2  # nobody else was waiting
    shared.ask("ada", "bob")
    shared.work(4)
    assert shared.served == ["tabs", "ada", "bob", "tabs", "tabs"]


def test_those_who_ask_together_have_all_begun_within_one_round(shared):
    shared.ask(*range(12))
    assert shared.is_crowded
    shared.work(11)
    assert shared.served == [*range(11)]
    assert 1.5 < shared.now < turns.ROUND_SECONDS
    assert shared.is_crowded
    shared.work(1)
    assert not shared.is_crowded


def test_only_verdicts_and_hints_are_held_to_a_share():
    asked = Question(CASTLE, CASTLE.deal(1), share=0.2)
    seconds = {task: replace(asked, task=task).seconds for task in Task}
    assert {task for task in Task if seconds[task] == 0.2} == {Task.DECIDE, Task.HINT}
    assert Question.from_json(asked.to_json()) == asked


def test_a_question_that_its_share_did_not_decide_is_asked_again(db, solver, monkeypatch):
    client, submit = SolverClient(Game.dealt(CASTLE, 1)), solver.submit

    def undecided(asker, question, then):
        return submit(
            asker, question, lambda *_: then(replace(question, share=0.1), ("unknown", ""))
        )

    monkeypatch.setattr(solver, "submit", undecided)
    with pytest.raises(StillThinking):
        client.decide(CASTLE.deal(1))
    monkeypatch.setattr(solver, "submit", submit)
    assert client.decide(CASTLE.deal(1)).verdict == "unwinnable"
