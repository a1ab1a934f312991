import pytest

from games.challenges import results


@pytest.fixture(autouse=True)
def _fresh_results(monkeypatch):
    monkeypatch.setattr(results, "FRESH_FOR", 0)
