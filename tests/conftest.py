import pytest
from django.test import Client
from hypothesis import settings

from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


@pytest.fixture
def guest(db):
    return Visitor(Client())


@pytest.fixture
def stranger(db):
    return Visitor(Client())
