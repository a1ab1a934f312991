import pytest

from games.challenges import results
from tests.games.challenges.racing import DEAL, SLUG, challenge_by, win


@pytest.fixture(autouse=True)
def _fresh_results(monkeypatch):
    monkeypatch.setattr(results, "FRESH_FOR", 0)


@pytest.fixture
def link(guest):
    """Its maker has won, in 1:40."""
    return challenge_by(win(guest.start(SLUG, DEAL), seconds=100))
