import pytest
from django.db import OperationalError
from django.utils import timezone

from games.accounts.models import User
from games.coach.solver_client import Decision, SolverClient, StillThinking
from games.coach.turning_point import TurningPoint
from games.usage import counting
from games.usage.figures import Figures
from games.usage.models import Total
from tests.games.challenges.racing import DEAL, SLUG, win
from variants.solver import Verdict

HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def _nothing_counted():
    counting._counts.clear()
    counting._players.clear()


def test_what_players_do_is_counted_once(guest, stranger, solver):
    win(guest.start(SLUG, DEAL)).send("undo", "redo")
    counting.store()
    guest.sign_up()
    guest.start(SLUG, DEAL).send("hint")
    solver.is_full = True
    stranger.start("freecell", 11982).send("hint")
    counting.store()
    today = Figures(30).days[-1]
    assert today[1:-1] == (2, 1, 1, 1, 1, 7)
    assert today.day == timezone.now().date()


def test_counts_outlast_a_failure_and_are_drawn(db, client, monkeypatch):
    def fail(counts):
        raise OperationalError

    for seconds in [0.004] * 18 + [0.15, 3]:
        counting.count_click(1, seconds)
    with monkeypatch.context() as patch:
        patch.setattr(counting, "_add", fail)
        with pytest.raises(OperationalError):
            counting.store()
    assert not Total.objects.exists()
    client.force_login(User.objects.create_user("mod", is_staff=True))
    page = client.get("/admin/usage/?days=90", headers={"Accept-Language": "de"}).text
    assert "p50 within 5 ms, p95 within 200 ms, p99 over 2000 ms" in page
    assert "2 of 20." in page
    assert '<rect x="53.4" y="23.0" width="27.2" height="117.0"><title>5: 18<' in page
    assert page.count("<rect") == 5 * 90 + 10


def test_a_hint_counts_once_while_the_coach_goes_on_thinking(guest, solver, monkeypatch):
    def think(*arguments):
        raise StillThinking(is_warming_up=False)

    monkeypatch.setattr(SolverClient, "known", lambda *_: Decision(Verdict.UNWINNABLE, []))
    monkeypatch.setattr(TurningPoint, "narrow", think)
    guest.start(SLUG, DEAL).send("hint")  # a lost Golf gets a move for the score at once
    for _ in range(2):
        assert "data-thinking" in guest.client.post(f"{guest.url}advice/", headers=HTMX).text
    counting.store()
    assert Figures(30).days[-1].hints == 1
