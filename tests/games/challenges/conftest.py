from datetime import timedelta

import pytest
from django.utils import timezone

from games.challenges import results
from tests.games.challenges.racing import DEAL, SLUG, challenge_by, win


@pytest.fixture(autouse=True)
def _fresh_results(monkeypatch):
    monkeypatch.setattr(results, "FRESH_FOR", 0)


@pytest.fixture
def link(guest):
    """Its maker has won, in 1:40."""
    return challenge_by(win(guest.start(SLUG, DEAL), seconds=100))


@pytest.fixture
def let_time_pass(monkeypatch):
    """Past a tournament's closing, with nothing run at that moment."""
    now = timezone.now
    return lambda: monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(hours=3))
