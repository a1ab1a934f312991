"""Winnable deals and odds, found on demand."""

import re

import pytest

from games.made import surveys
from games.made.findings import Finding, Findings
from games.players import rate_limits
from tests.games.made.conftest import make
from variants import from_rules
from variants.solver import Verdict, solve
from variants.solver.questions import Task

pytestmark = pytest.mark.usefixtures("compiled_solver")

ONE_CELL = 'based_on = "freecell"\ncells = 1\n'
HOPELESS = 'columns = 4\nbuild = "same-suit"\nrefills = false\n'
HTMX = {"HX-Request": "true"}


def label(text):
    return re.search(r'id="deal-label".*?>(.*?)<', text)[1]


def test_a_table_says_only_what_is_known_and_new_deals_are_winnable(guest, idle_solver):
    slug, variant = make(guest, ONE_CELL), from_rules(ONE_CELL)
    assert label(guest.open(f"/play/{slug}/").text) == "Being checked"
    assert f'hx-get="/made/{slug}/1/"' in guest.text
    assert label(guest.open(f"/play/{slug}/617/").text) == "Not checked"

    idle_solver.questions_left = 1000
    guest.client.get(f"/made/{slug}/1/", headers=HTMX)
    found = surveys.findings_of(variant)
    assert len(found.deals(Finding.FAIR, {1})) == 3
    lost = found.deals(Finding.LOST)[0]
    news = guest.client.get(f"/made/{slug}/{lost}/", headers=HTMX).text
    assert (label(news), "hx-get" in news) == ("Cannot be won", False)

    dealt = set()
    for _ in range(5):  # more than have been found
        guest.open(guest.client.post(f"/play/{slug}/new/")["Location"])
        assert label(guest.text) == "Winnable"
        dealt.add(guest.send("release").game.deal)
        assert solve(variant, guest.game.opening).verdict is Verdict.WINNABLE
    assert len(dealt) == 5


def test_where_cards_are_hidden_a_deal_is_won_without_peeking(guest, idle_solver):
    rules = 'based_on = "golf"\nwraps = true\nname = "Ours"'
    idle_solver.questions_left = 2000
    assert label(guest.open(f"/play/{make(guest, rules)}/").text) == "Winnable"
    assert Task.PLAY_FAIR in {question.task for question in idle_solver.asked}
    renamed = from_rules(rules.replace("Ours", "Theirs"))
    assert surveys.findings_of(renamed).of(guest.send("release").game.deal) is Finding.FAIR


def test_the_maker_measures_with_progress_and_a_hopeless_game_says_so(guest, idle_solver):
    def poll():
        return guest.client.get("/make/odds/", {"rules": HOPELESS}, headers=HTMX).text

    idle_solver.questions_left = 10
    preview = guest.client.post("/make/", {"rules": HOPELESS, "preview": ""}).text
    assert ('hx-get="/make/odds/' in preview, idle_solver.asked) == (True, [])
    assert ": 0 of 100" in poll()
    assert ": 10 of 100" in poll()
    assert "never" not in poll()
    idle_solver.questions_left = 1000
    poll()
    assert "seems never to be winnable" in (done := poll())
    assert ("Impossible: <b>100</b>" in done, "hx-get" in done) == (True, False)

    slug = make(guest, HOPELESS)
    assert label(guest.open(f"/play/{slug}/").text) == "Seems never winnable"
    assert guest.notice == "This game seems never to be winnable."
    assert "seems never to be winnable" in guest.client.get(f"/rules/{slug}/").text
    assert len(idle_solver.asked) == 100


def test_undecided_deals_are_no_losses():
    found = Findings("?" * 70 + "l" * 30 + "-")
    assert (found.odds, found.odds.undecided) == ((100, 0, 30), 70)
    assert not found.seems_never_winnable


def test_the_maker_leaves_room_for_the_tables(guest, idle_solver, monkeypatch):
    monkeypatch.setattr(surveys, "_running", dict.fromkeys("abcd"))
    idle_solver.questions_left, slug = 1, make(guest, ONE_CELL)
    odds = guest.client.get("/make/odds/", {"rules": ONE_CELL}, headers=HTMX).text
    assert ("every 1s" in odds, idle_solver.asked) == (True, [])
    guest.client.get(f"/made/{slug}/1/", headers=HTMX)
    assert idle_solver.asked


def test_the_maker_can_measure_without_a_pause_and_stay_within_its_limit():
    allowance = rate_limits.MEASURING
    assert allowance.for_browser * surveys.RUN_SECONDS > allowance.minutes * 60


def test_measuring_is_limited_and_play_goes_on(guest, idle_solver, monkeypatch):
    for name in ("MEASURING", "FINDING_DEALS"):
        monkeypatch.setattr(surveys, name, getattr(rate_limits, name)._replace(for_browser=0))
    idle_solver.questions_left = 1
    slug = make(guest, ONE_CELL)
    odds = guest.client.get("/make/odds/", {"rules": ONE_CELL}, headers=HTMX).text
    assert ("Too much measuring" in odds, "every 1s" in odds) == (True, False)
    guest.open(f"/play/{slug}/")
    news = guest.client.get(f"/made/{slug}/1/", headers=HTMX).text
    assert (label(news), "hx-get" in news, idle_solver.asked) == ("Not checked", False, [])
