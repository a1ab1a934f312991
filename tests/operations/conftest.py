"""The site as it is run: real servers, databases and proxies, all on loopback."""

import pytest

from tests.postgres import Postgres, find_programs
from tests.server import LightServer, missing


@pytest.fixture
def server(tmp_path):
    with LightServer(tmp_path).start() as running:
        yield running


@pytest.fixture(scope="package")
def postgres():
    if not find_programs():
        missing("This needs PostgreSQL's server: apt install postgresql")
    with Postgres() as running:
        yield running
