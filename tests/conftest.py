import gc

import pytest
from django.test import Client
from hypothesis import settings

from games.coach import solver_process
from tests import compiling
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    gc.freeze()  # or looking through all that was collected takes a twentieth of the run
    gc.set_threshold(20_000)
    if not getattr(session.config.option, "numprocesses", None):  # a worker, or the only process
        return (yield)
    with compiling.in_the_background():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_database = {"db", "transactional_db"} & set(item.fixturenames)
        if uses_database and not item.get_closest_marker("one_database"):
            item.add_marker("each_database")
    yield  # to pytest-django's order, and to the choice by marker
    items.sort(key=lambda item: "compiled_solver" in item.fixturenames)


@pytest.fixture(scope="session", autouse=True)
def site_solver_stays_warming_up():
    """A test that needs answers takes the `solver` fixture.

    The real one stores them from a thread that outlives the test. If pytest-django cuts that
    thread off from the database half way, it keeps SQLite's write lock for the rest of the run.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver_process.solver, "is_compiling_for", lambda question: True)
        yield
    assert not solver_process.solver.is_ready, "A test has started the site's solver"


@pytest.fixture(scope="session")
def compiled_solver():
    """For tests that search. They run last, by when there is seldom anything to wait for."""
    compiling.wait()


@pytest.fixture
def guest(db):
    return Visitor(Client())


@pytest.fixture
def stranger(db):
    return Visitor(Client())
