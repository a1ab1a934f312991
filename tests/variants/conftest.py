import pytest


@pytest.fixture(autouse=True)
def _after_compiling(compiled_solver):
    """Many of these search, and the rest are too quick to be worth telling apart."""
