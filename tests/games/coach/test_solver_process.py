"""The real solver process."""

import queue
import subprocess
import threading

import pytest
from django.db import InterfaceError, OperationalError, connection, transaction

from games.coach.solver_client import SolverClient
from games.coach.solver_process import MOST_QUESTIONS, MOST_SERIES, SolverProcess, turn_to_compile
from games.models import Analysis, Game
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


def ignore(question, reply):
    pass


def ask(process, variant, position):
    results = []
    question = Question(variant, position)
    assert process.submit("ada", question, lambda _, reply: results.append(reply)).wait(300)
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


def test_it_takes_a_question_once_two_from_one_player_and_only_so_many(monkeypatch):
    process, held = SolverProcess(), threading.Event()
    monkeypatch.setattr(process, "_solve", lambda question: held.wait(60))
    first, second, third = (Question(CASTLE, CASTLE.deal(deal)) for deal in (1, 2, 3))
    process.submit("ada", first, ignore)
    assert process.must_wait("bob", Question(CASTLE, CASTLE.deal(1)))
    assert not process.must_wait("ada", second)
    process.submit("ada", second, ignore)
    assert (process.must_wait("ada", third), process.must_wait("bob", third)) == (True, False)
    for player in range(MOST_QUESTIONS - 2):
        assert not process.is_full
        process.submit(player, third, ignore)
    assert process.is_full
    held.set()
    assert wait_for(lambda: process.is_idle)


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


def test_a_series_waits_for_every_other_question_and_few_can_wait(monkeypatch):
    process, order, ended = SolverProcess(), [], threading.Event()
    hint, spare = (Question(CASTLE, CASTLE.deal(deal)) for deal in (1, 2))

    def solve(question):
        order.append(question)
        if len(order) == 1:  # all this arrives during the first search
            others = [process.ask_when_idle(series(1)) for _ in range(MOST_SERIES)]
            order.append(others.count(True))
            process.submit("ada", hint, ignore)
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


def test_a_job_that_fails_leaves_no_transaction_open(transactional_db):
    process, found = SolverProcess(), queue.SimpleQueue()

    def fail(share):
        transaction.set_autocommit(False)
        Analysis.objects.create(key="half done", solver_version=1)
        raise OperationalError

    def look(share):
        state = connection.get_autocommit(), Analysis.objects.exists()
        connection.close()
        found.put(state)

    for job in (fail, look):
        process._enqueue(job)
    assert found.get(timeout=60) == (True, False)
