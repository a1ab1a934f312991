"""The real solver process."""

import subprocess
import threading

import pytest
from django.db import InterfaceError, OperationalError, connection

from games.coach.solver_client import SolverClient
from games.coach.solver_process import MOST_JOBS, MOST_SERIES, SolverProcess, turn_to_compile
from games.models import Game
from tests.server import wait_for
from tests.variants.test_rules_key import Lenient, Strict
from variants import VARIANTS
from variants.position import Position
from variants.solver.questions import Question

CASTLE = VARIANTS["beleaguered-castle"]


@pytest.fixture
def process(compiled_solver):
    started = SolverProcess()
    yield started
    started.stop()


def ask(process, variant, position):
    results = []
    assert process.reserve()
    assert process.submit(Question(variant, position), results.append).wait(300)
    return results[0]


def test_it_answers_reports_a_crash_and_starts_again(process):
    position = CASTLE.deal(1)
    assert ask(process, CASTLE, position) == ("unwinnable", "")
    assert ask(process, CASTLE, Position({})) is None
    assert ask(process, CASTLE, position) == ("unwinnable", "")


def test_it_answers_unregistered_variants_of_one_slug_each_by_its_own_rules(process):
    rivals = Strict(), Lenient(), Strict()
    verdicts = [ask(process, variant, variant.deal(1))[0] for variant in rivals]
    assert verdicts == ["unwinnable", "winnable", "unwinnable"]


def test_it_does_not_start_while_another_is_compiling(process, monkeypatch):
    started = threading.Event()

    def refuse(*arguments, **options):
        started.set()
        raise OSError

    monkeypatch.setattr(subprocess, "Popen", refuse)
    monkeypatch.setattr(process, "_compile_the_rest_soon", lambda: None)
    with turn_to_compile("solver"):
        process.start_soon()
        assert not started.wait(0.2)
    assert started.wait(60)


def test_the_search_that_is_asked_for_does_not_wait_for_the_rest(process, monkeypatch):
    monkeypatch.setattr(process, "_compile_the_rest_soon", lambda: None)
    golf, klondike = (Question(v, v.deal(1)) for v in map(VARIANTS.get, ("golf", "klondike")))
    assert not process.is_compiling_for(Question(CASTLE, CASTLE.deal(1)))
    with turn_to_compile("compiler"):
        assert process.is_compiling_for(golf)
        wait_for(lambda: not process.is_compiling_for(golf), seconds=300)
    monkeypatch.setattr(process, "_compile_for", lambda *_: None)
    assert process.is_compiling_for(klondike)


def test_it_knows_which_questions_it_has_yet_to_answer(process):
    asked, other = (Question(CASTLE, CASTLE.deal(deal)) for deal in (1, 2))
    assert process.reserve()
    with turn_to_compile("solver"):
        done = process.submit(asked, lambda result: None)
        assert process.is_working_on(Question(CASTLE, CASTLE.deal(1)))
        assert not process.is_working_on(other)
    assert done.wait(300)
    assert not process.is_working_on(asked)


@pytest.mark.usefixtures("solver")
def test_an_answer_found_during_an_outage_is_stored_when_the_database_is_back(transactional_db):
    failures = [OperationalError(), InterfaceError()]

    def unsteady(execute, sql, *arguments):
        if sql.startswith("UPDATE") and '"verdict" =' in sql and failures:
            raise failures.pop()
        return execute(sql, *arguments)

    variant = VARIANTS["beleaguered-castle"]
    with connection.execute_wrapper(unsteady):
        assert SolverClient(Game.dealt(variant, 1)).decide(variant.deal(1)).verdict == "unwinnable"
    assert not failures


def test_its_queue_is_bounded(process):
    assert [process.reserve() for _ in range(MOST_JOBS + 1)] == [True] * MOST_JOBS + [False]


def test_a_series_waits_for_every_other_question_and_few_can_wait(monkeypatch):
    process, order, ended = SolverProcess(), [], threading.Event()
    hint, spare = (Question(CASTLE, CASTLE.deal(deal)) for deal in (1, 2))

    def solve(question):
        order.append(question)
        if len(order) == 1:  # all this arrives during the first search
            others = [process.ask_when_idle(series(1)) for _ in range(MOST_SERIES)]
            order.append(others.count(True))
            process.reserve()
            process.submit(hint, lambda reply: None)
        return "unknown", ""

    def series(length):
        for _ in range(length):
            yield spare
        if length > 1:
            ended.set()

    monkeypatch.setattr(process, "_solve", solve)
    assert process.ask_when_idle(series(2))
    assert ended.wait(60)
    assert order == [spare, MOST_SERIES - 1, hint, *[spare] * MOST_SERIES]
