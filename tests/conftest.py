import subprocess
import sys

import pytest
from django.test import Client
from hypothesis import settings

from tests.server import ROOT
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Compiles the search once, before parallel workers and their servers each try to."""
    if getattr(session.config.option, "numprocesses", None):
        subprocess.run(
            [sys.executable, "-m", "variants.solver.worker"],
            input=b"",
            cwd=ROOT,
            stdout=subprocess.PIPE,
        )


@pytest.fixture
def guest(db):
    return Visitor(Client())


@pytest.fixture
def stranger(db):
    return Visitor(Client())
