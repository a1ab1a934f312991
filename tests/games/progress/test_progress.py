import re
from datetime import UTC, date, datetime, timedelta

import pytest

from games.models import Game, ReviewResult
from games.progress import recent_games
from games.puzzles.models import Attempt
from games.stats.daily import deal_on
from tests.games.test_crowded_site import work_of
from tests.long_record import add_games, add_win
from variants import VARIANTS, seeds

START = datetime(2026, 6, 1, 12, tzinfo=UTC)


def add_tries(player, themes, results):
    """Each is worth 10 points."""
    for was_solved in results:
        tries = Attempt.objects.filter(player=player).rated()
        number, change = tries.count(), 10 if was_solved else -10
        Attempt.objects.create(
            player=player,
            key=number,
            slug="golf",
            deal=number,
            themes=themes,
            was_solved=was_solved,
            rating_change=change,
            rating_after=(tries.last().rating_after if number else 1100) + change,
            tried_at=START + timedelta(hours=number),
        )


def add_result(player, deal, *, is_won, slug="klondike", day=None):
    game, at = Game.dealt(VARIANTS[slug], deal), START + timedelta(hours=player.games.count())
    game.player, game.is_started, game.given_up_at, game.played_at = player, True, at, at
    game.save()
    if is_won:
        add_win(game, at, day or at.date())
    return game


def graded(grade):
    return [seed.deal for seed in seeds.winnable_deals("klondike").values() if seed.grade == grade]


def page(visitor):
    return visitor.client.get("/progress/")


def earned(visitor):
    return [each.name for each in page(visitor).context["achievements"] if each.is_earned]


@pytest.fixture
def player(guest):
    return guest.start().game.player


def test_a_newcomer_is_told_where_each_chart_begins_and_nothing_is_claimed(guest):
    text = page(guest).text
    assert (text.count("The chart begins"), "<polyline" in text) == (3, False)
    assert 'href="/puzzles/">Try a puzzle' in text
    assert earned(guest) == []


def test_puzzles_are_charted_and_counted_and_a_theme_is_judged_only_on_enough(guest, player):
    add_tries(player, "space endgame", [True] * 20)
    add_tries(player, "hold", [False] * 9)
    puzzles = page(guest).context["puzzles"]
    assert [point.value for point in puzzles.chart.points][18:22] == [1290, 1300, 1290, 1280]
    assert (puzzles.chart.bottom, puzzles.chart.top) == (1100, 1400)
    assert not any(theme.strength for theme in puzzles.themes)
    assert puzzles.theme_to_train.tries == 0

    add_tries(player, "hold", [False])
    add_tries(player, "dig", [True, True, False] * 4)
    response = page(guest)
    strengths = {
        each.theme: each.strength for each in response.context["puzzles"].themes if each.tries
    }
    assert strengths == {"space": "strong", "endgame": "strong", "hold": "weak", "dig": ""}
    link = re.search(r'id="training".*?href="(.*?)"', response.text, re.S)[1]
    assert link == "/puzzles/?theme=hold"
    assert guest.client.get(link)["Location"].endswith("?theme=hold")
    assert "Puzzle rating <b>1240</b>" in guest.client.get("/").text
    assert re.findall(r"<dd>(\d+)", guest.client.get("/stats/").text) == [
        "1240",
        "1300",
        "42",
        "28",
    ]
    assert earned(guest) == ["Solve a puzzle at the first try", "Solve 10 puzzles in a row"]


def test_wins_are_set_beside_their_grades_and_accuracy_follows_the_reviews(guest, player):
    easy = add_result(player, graded("easy")[0], is_won=True)
    hard = add_result(player, graded("hard")[0], is_won=False)
    add_result(player, graded(None)[0], is_won=False)
    add_result(player, 999_999, is_won=True)
    for game, accuracy in ((easy, 90), (hard, 60)):
        ReviewResult.keep(game, 1, accuracy, [])
    recent = page(guest).context["recent"]
    assert [point[1:] for point in recent.win_rate.points] == [(100, 84), (50, 49)]
    assert (recent.win_rate.line, recent.left_out) == ("50,10 390,75", 2)
    assert recent.by_grade == [("easy", 1, 1, 84), ("hard", 1, 0, 14)]
    assert [point.value for point in recent.accuracy.points] == [90, 75]


def test_achievements_count_each_deal_once_and_a_streak_that_has_ended(guest, player):
    for day in (date(2026, 6, n) for n in range(1, 8)):
        assert "Keep a daily streak for 7 days" not in earned(guest)
        for _ in range(2):
            add_result(player, deal_on("golf", day), is_won=True, slug="golf", day=day)
    for slug in [slug for slug in VARIANTS if slug != "golf"][:9]:
        assert earned(guest) == ["Win a deal", "Keep a daily streak for 7 days"]
        add_result(player, 1, is_won=True, slug=slug)
    assert "Win in 10 different games" in earned(guest)
    assert "16/100" in page(guest).text


@pytest.mark.one_database
def test_the_pages_read_no_more_of_a_longer_record(guest, player, monkeypatch):
    monkeypatch.setattr(recent_games, "MOST_GAMES", 20)
    monkeypatch.setattr("games.progress.achievements.MOST_WINS", 10)
    urls = "/progress/", "/daily/", "/daily/golf/calendar/"
    add_games(player, 150)
    before = [work_of(guest, url) for url in urls]
    add_games(player, 600)
    assert [
        url for url, work in zip(urls, before, strict=True) if work_of(guest, url) > work + 500
    ] == []
