"""A game with no seeds and no daily row is dealt unchecked, and breaks no page."""

import re
import shutil
from datetime import timedelta

import pytest
from django.utils import timezone

from games.stats import daily
from tests.positions import WINS
from variants import seeds
from variants.seeds import lessons, odds

SLUG = "golf"


@pytest.fixture(autouse=True)
def daily_file(monkeypatch, tmp_path):
    rows = (seeds.FOLDER / "daily.txt").read_text().splitlines(keepends=True)
    path = tmp_path / "daily.txt"
    path.write_text("".join(row for row in rows if not row.startswith(f"{SLUG}\t")))
    for name in ("featured.txt", odds.FILE):
        shutil.copy(seeds.FOLDER / name, tmp_path)
    for module in (seeds, seeds.deals, lessons):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    caches = seeds.winnable_deals, lessons.shipped, daily._lists
    for cached in caches:
        cached.cache_clear()
    yield path
    for cached in caches:
        cached.cache_clear()


@pytest.mark.parametrize("url", ["/", "/daily/", f"/rules/{SLUG}/", f"/play/{SLUG}/"])
def test_no_page_offers_its_daily_deal(guest, url):
    response = guest.client.get(url, follow=True)
    assert response.status_code == 200
    assert f"/daily/{SLUG}/" not in response.text


def test_other_games_keep_theirs(guest):
    for url in ("/daily/", "/rules/yukon/", "/play/yukon/1/"):
        assert "/daily/yukon/" in guest.client.get(url).text


@pytest.mark.parametrize("url", [f"/play/{SLUG}/", f"/daily/{SLUG}/"])
def test_it_is_dealt_unchecked_and_offers_no_grades(guest, url):
    guest.choose(deals="easy")
    page = guest.open(url).text
    assert "Not checked" in page
    assert 'name="kind"' not in page
    assert "Show me how" not in page


def test_its_calendar_says_that_there_is_none(guest):
    assert "no daily deal yet" in guest.client.get(f"/daily/{SLUG}/calendar/").text


def test_it_can_be_won_counted_and_deleted(guest):
    deal, line = WINS[SLUG]
    assert "You won!" in guest.start(SLUG, deal).play(*line).text
    for url in ("/stats/", "/daily/", "/games/", f"{guest.url}delete/"):
        assert guest.client.get(url).status_code == 200


def test_a_list_that_begins_late_leaves_the_earlier_days_blank(guest, daily_file):
    today = timezone.localdate()
    daily_file.write_text(f"{SLUG}\t{today}\t7 8\n")
    assert daily.deal_on(SLUG, today - timedelta(days=1)) is None
    page = guest.client.get(f"/daily/{SLUG}/calendar/").text
    assert re.findall(rf'href="/play/{SLUG}/(\d+)/', page) == ["7"]
