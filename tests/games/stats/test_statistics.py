"""The counting rules, by worked examples."""

import re
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Player
from games.players.rate_limits import LONG_COUNTS
from games.stats.statistics import COUNTING, Statistics
from tests.long_record import add_games, add_win
from tests.positions import WINS, inputs_for
from tests.soak import rounds
from variants import VARIANTS

GOLF = WINS["golf"]
MINUTES = count()
NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)


def record(player, deal, slug="golf", won=None, was_helped=False, **fields):
    """A started game. `won` is its moves and seconds."""
    game = Game.dealt(VARIANTS[slug], deal)
    game.player, game.is_started = player, True
    game.played_at = datetime(2026, 6, 1, tzinfo=UTC) + timedelta(minutes=next(MINUTES))
    for name, value in fields.items():
        setattr(game, name, value)
    game.given_up_at = game.played_at if game.is_set_aside and game.is_started else None
    game.save()
    if won:
        at, (moves, seconds) = game.played_at, won
        add_win(game, at, at.date(), moves=moves, seconds=seconds, was_helped=was_helped)


def overall(visitor):
    return visitor.client.get("/stats/").context["overall"]


def give_up(visitor):
    visitor.client.post(f"/play/{visitor.game.slug}/new/", {"game": visitor.game_id})


def test_a_worked_example(db):
    player = Player.objects.create(guest_token="x")
    record(player, 1, won=(50, 100))
    record(player, 2, won=(48, 300))
    record(player, 3, won=(40, 20), was_helped=True)
    record(player, 4, is_set_aside=True, elapsed=timedelta(seconds=70))
    record(player, 5, "pyramid", won=(60, 140), elapsed=timedelta(seconds=140))
    record(player, 6)  # unfinished
    record(player, 7, is_started=False, is_set_aside=True)
    record(player, 1, won=(41, 9))  # a replay of a won deal
    record(player, 2, is_set_aside=True)  # and one given up
    found = Statistics(player.games.all(), UTC)
    all_games, golf = found.overall, found.by_variant["golf"]
    assert (all_games.played, all_games.won, all_games.helped, all_games.win_rate) == (6, 4, 1, 80)
    assert (all_games.streak, all_games.best_streak) == (1, 3)
    assert (all_games.best_time, all_games.median_time, all_games.fewest_moves) == (100, 140, 48)
    assert all_games.time_played == timedelta(seconds=210)
    assert (golf.played, golf.won, golf.win_rate, golf.streak, golf.median_time) == (
        5,
        3,
        75,
        0,
        200,
    )


def test_undoing_restarting_and_winning_again_inflates_nothing(guest):
    first = guest.start("golf", GOLF.deal).play(*GOLF.line).game
    guest.send("undo").send("redo").send("restart").play(*GOLF.line)
    guest.start("golf", GOLF.deal).play(*GOLF.line)
    assert (overall(guest).played, overall(guest).won, overall(guest).streak) == (1, 1, 1)
    assert Game.objects.get(pk=first.pk).won_at == first.won_at


def test_a_game_given_up_is_lost_until_it_is_won(guest):
    give_up(guest.start("golf", GOLF.deal).play(GOLF.line[0]))
    assert overall(guest).win_rate == 0
    guest.play(*GOLF.line[1:])
    assert (overall(guest).played, overall(guest).win_rate) == (1, 100)


def test_a_loss_outlasts_further_play_and_dates_from_giving_up(guest):
    url = guest.start("golf", 1).play("deal").url
    guest.start("golf", GOLF.deal).play(*GOLF.line)
    give_up(guest)
    assert (guest.game.is_set_aside, guest.game.given_up_at) == (False, None)
    give_up(guest.open(url))
    guest.play("deal").client.post(f"{url}branch/", {"at": 1})
    assert (overall(guest).win_rate, overall(guest).streak) == (50, 0)


def test_a_deal_given_up_while_the_solver_is_busy_is_searched_later(guest, solver):
    variant, solver.is_full = VARIANTS["beleaguered-castle"], True
    give_up(guest.start(variant.slug, 1).play(variant.legal_moves(variant.deal(1))[0]))
    assert overall(guest).win_rate == 0
    solver.is_full = False
    give_up(guest.start("golf"))
    assert overall(guest).win_rate is None


def test_help_as_a_member_counts_against_a_win_as_a_guest(guest, stranger, solver):
    stranger.sign_up()
    stranger.start("golf", GOLF.deal).send("hint")
    guest.start("golf", GOLF.deal).play(*GOLF.line).log_in()
    assert overall(guest).helped == 1


def test_a_deal_proved_unwinnable_is_no_loss(guest, solver):
    variant = VARIANTS["beleaguered-castle"]
    give_up(guest.start(variant.slug, 1).play(variant.legal_moves(variant.deal(1))[0]))
    assert (overall(guest).played, overall(guest).win_rate) == (1, None)


def test_help_before_a_win_counts_even_after_starting_afresh_and_help_after_does_not(
    guest, stranger, solver
):
    guest.start("golf", GOLF.deal).send("hint").client.post(f"{guest.url}delete/")
    guest.start("golf", GOLF.deal).play(*GOLF.line)
    stranger.start("golf", GOLF.deal).play(*GOLF.line).send("undo").send("hint").send("redo")
    assert (overall(guest).helped, overall(stranger).helped) == (1, 0)


def test_a_guests_record_moves_into_the_account_and_a_deleted_game_leaves_it(guest, stranger):
    guest.start("golf", GOLF.deal).play(*GOLF.line).sign_up()
    stranger.log_in()
    assert overall(stranger).won == 1
    stranger.client.post(f"{guest.url}delete/")
    assert overall(stranger).won == 0


def test_the_charts_are_svg_with_a_text_alternative(guest):
    player = guest.start().game.player
    for deal in range(1, 5):
        record(player, deal, won=(50, 60) if deal > 1 else None, is_set_aside=True)
    response = guest.client.get("/stats/")
    assert [point.value for point in response.context["win_rate"].points] == [0, 50, 67, 75]
    assert response.text.count('role="img" aria-labelledby') == 2
    assert "It stands at 75%" in response.text


@pytest.mark.parametrize(
    ("query", "deals"),
    [
        ("variant=pyramid", [4]),
        ("result=won", [1]),
        ("result=given-up&variant=golf", [2]),
        ("result=x", [4, 2, 1]),
    ],
)
def test_the_history_filters(guest, query, deals):
    player = guest.start().game.player
    Game.objects.all().delete()
    record(player, 1, won=(50, 60))
    record(player, 2, is_set_aside=True)
    record(player, 4, "pyramid", is_set_aside=True)
    assert [game.deal for game in guest.client.get(f"/games/?{query}").context["page"]] == deals


def test_a_finished_game_can_be_dealt_again_without_counting_as_help(guest):
    url = guest.start("golf", GOLF.deal).play(*GOLF.line).url
    assert f"{url}replay/" in guest.client.get("/games/").text
    again = guest.open(guest.client.post(f"{url}branch/", {"at": 0})["Location"]).game
    assert (again.deal, again.steps, again.is_branch) == (GOLF.deal, [], False)


def test_long_records_are_counted_one_at_a_time_and_only_so_often(guest, stranger, monkeypatch):
    monkeypatch.setattr(COUNTING, "short", 1)
    player = guest.start("golf", 1).game.player
    guest.start("golf", GOLF.deal).send(*inputs_for("golf", *GOLF))
    stranger.start()
    with COUNTING.reading(player.games.all()):
        for url in ("/stats/", "/stats/golf/"):
            reply = guest.client.get(url)
            assert (reply.status_code, reply["Refresh"]) == (429, "3")
        assert stranger.client.get("/stats/").status_code == 200
        assert "You won!" in guest.open(guest.url).text
        assert "Your first win" not in guest.text
    assert "Your first win" in guest.open(guest.url).text

    monkeypatch.setattr(COUNTING, "limit", LONG_COUNTS._replace(most=1))
    LONG_COUNTS.forget(player.pk)
    assert [guest.client.get("/stats/").status_code for _ in range(2)] == [200, 429]
    stranger.start("golf")
    assert stranger.client.get("/stats/").status_code == 200


@pytest.mark.one_database
def test_counting_and_filtering_read_an_index_and_not_the_games(guest):
    guest.start()
    with CaptureQueriesContext(connection) as queries:
        for url in ("/stats/", "/games/?result=unfinished", "/games/?result=given-up"):
            guest.client.get(url)
    whole = [q["sql"] for q in queries if re.search(r'AS "settled"|COUNT\(.*games_game', q["sql"])]
    plans = [str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {s}").fetchall()) for s in whole]
    assert ["games_game USING COVERING INDEX" in plan for plan in plans] == [True] * 3


@pytest.mark.soak
def test_thousands_of_games_take_no_more_queries_than_ten(guest, monkeypatch):
    # The page may search one lost deal, with as many queries as the solver's progress calls for.
    monkeypatch.setattr("games.coach.solver_client.SolverClient.ask", lambda *_: None)

    def queries_for(url):
        with CaptureQueriesContext(connection) as captured:
            assert guest.client.get(url).status_code == 200
        return len(captured)

    def queries():
        return {url: queries_for(url) for url in ("/", "/games/", "/stats/")}

    player = guest.start().game.player
    add_games(player, 9)
    with_ten = queries()
    add_games(player, rounds(1990, 9990))
    assert queries() == with_ten


@pytest.mark.parametrize(
    ("fields", "result", "label", "win_rate"),
    [
        ({"given_up_at": NOON, "is_set_aside": True}, "given-up", "Given up", 0),
        ({"given_up_at": NOON}, "given-up", "Given up", 0),  # and played since
        ({"given_up_at": NOON, "status": "stuck"}, "given-up", "Given up", 0),
        ({"is_set_aside": True, "is_started": False}, "unfinished", "0% done", None),
        ({"status": "stuck"}, "unfinished", "Dead end", None),
        ({"won_at": NOON, "is_set_aside": True}, "won", "Won", 100),  # and undone since
        ({"won_at": NOON, "given_up_at": NOON}, "won", "Won", 100),
    ],
)
def test_filters_labels_and_statistics_agree(guest, fields, result, label, win_rate):
    guest.start()
    Game.objects.update(**{"is_started": True} | fields)
    if "won_at" in fields:
        add_win(guest.game, NOON, NOON.date())
    pages = {r: guest.client.get(f"/games/?result={r}") for r in ("won", "unfinished", "given-up")}
    assert [r for r, page in pages.items() if page.context["page"]] == [result]
    assert f"<span>{label}</span>" in pages[result].text
    assert overall(guest).win_rate == win_rate
