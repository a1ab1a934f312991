"""Making a tournament, its standings, and its closing."""

from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from games.challenges import results
from games.challenges.models import Attempt, Challenge, Entry, Round
from games.made.models import MadeRules
from games.models import Game, Win
from games.moderation.measures import Kind, take
from games.stats.daily import deal_on
from tests.games.challenges.racing import (
    LINE,
    challenge_at,
    join,
    standings,
    tournament_by,
    win,
)
from tests.positions import WINS, inputs_for
from tests.visitor import Visitor
from variants import seeds

NEW = "/challenges/new/"


def tomorrow():
    return f"{timezone.now() + timedelta(days=1):%Y-%m-%dT%H:%M}"


def table(link, visitor):
    return [(s.place, s.name, len(s.wins), s.progress, s.seconds) for s in standings(link, visitor)]


def advance(visitor, moves):
    return visitor.send(*inputs_for("golf", WINS["golf"][0], LINE[:moves]))


def give_up(link, visitor):
    visitor.client.post(f"{link}give-up/")
    return visitor


def test_the_deals_are_drawn_for_the_games_chosen_and_last_as_long_as_it_does(guest, stranger):
    made = guest.client.post("/make/", {"rules": "cells = 2"})["Location"].split("/")[2]
    assert f'value="{made}" selected' in guest.client.get(NEW, {"game": made}).text
    fields = {"game_1": "golf", "deals_1": 2, "game_3": made, "closes_at": tomorrow()}
    link = guest.client.post(NEW, fields)["Location"]
    first, second, third = challenge_at(link).deals
    assert [first.slug, second.slug, third.slug] == ["golf", "golf", made]
    assert len({first.deal, second.deal} & {*seeds.winnable_deals("golf")}) == 2
    assert not Game.objects.exists()

    stranger.client.post(link, {"stay": ""})
    guest.client.post("/accounts/delete/")
    call_command("prune", stdout=StringIO())
    for each in (first, second, third):
        before = stranger.client.get(link).text
        assert before.count("Not checked") == 1
        assert join(link, visitor=stranger).game.opening == each.variant.deal(each.deal)
        for page in (before, stranger.text):
            assert ("This deal is not checked" in page) == (each is third)
        give_up(link, stranger)
    stranger.client.post("/accounts/delete/")
    assert not any(m.objects.exists() for m in (Challenge, Round, Entry, Attempt, MadeRules))


def test_no_deal_is_drawn_that_the_maker_has_played_or_that_is_a_daily(guest, monkeypatch):
    played, fresh = guest.start("golf", 1).game.deal, 987_654
    daily, secret = deal_on("golf", timezone.localdate() + timedelta(days=1)), WINS["golf"][0]
    join(tournament_by(guest, "golf"), visitor=guest)
    monkeypatch.setattr(seeds.deals, "usual_deals", lambda *_: [played, daily, secret, fresh])
    reply = guest.client.post(NEW, {"game_1": "golf", "deals_1": 3, "closes_at": tomorrow()})
    drawn = [each.deal for each in challenge_at(reply["Location"]).deals]
    assert drawn[0] == fresh
    assert len({played, daily, secret, *drawn}) == 6


def test_the_closing_time_is_the_makers_and_bad_input_is_named(guest, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 20, 12, tzinfo=UTC))
    guest.client.cookies["zone"] = "Europe/Berlin"
    assert 'value="2027-03-21T13:00"' in guest.client.get(NEW).text
    good = {"game_1": "golf", "deals_1": 3, "closes_at": "2027-03-20T21:00"}
    for change, complaint in [
        ({"closes_at": "2027-03-20T12:30"}, "within the next 31 days"),
        ({"closes_at": "2027-04-21T12:00"}, "within the next 31 days"),
        ({"closes_at": "2027-03-28T02:30"}, "it may be ambiguous or it may not exist"),
        ({"game_2": "tripeaks", "deals_2": 8}, "at most 10 deals"),
        ({"game_1": "poker", "deals_1": 0}, "poker is not one of the available choices"),
    ]:
        reply = guest.client.post(NEW, good | change)
        assert (reply.status_code, complaint in reply.text) == (400, True), change
        assert f'value="{(good | change)["closes_at"]}"' in reply.text
    link = guest.client.post(NEW, good)["Location"]
    assert Challenge.objects.get().closes_at == datetime(2027, 3, 20, 20, tzinfo=UTC)
    assert "Closes: March 20, 2027, 9 p.m. (Europe/Berlin)" in guest.client.get(link).text
    assert "Closes: March 20, 2027, 8 p.m. (UTC)" in Client().get(link).text


def test_standings_go_by_wins_clean_wins_progress_and_time_and_equals_share_a_place(guest):
    link = tournament_by(guest, "golf", "tripeaks")
    win(join(link, "Both", win(join(link), seconds=900)), seconds=900)
    twin = win(join(link, "Twin"), seconds=50)
    win(join(link, "Equal"), seconds=50)
    win(join(link, "Slower"), seconds=51)
    win(advance(join(link, "Again"), 1).send("restart"), seconds=5)
    further = give_up(link, advance(join(link, "Further"), 20)).game.percent_done
    win(join(link, "Late", give_up(link, advance(join(link), 20))), seconds=700)
    assert table(link, guest) == [
        (1, "Both", 2, 200, 1800),
        (2, "Late", 1, 100 + further, 700),
        (3, "Twin", 1, 100, 50),
        (3, "Equal", 1, 100, 50),
        (5, "Slower", 1, 100, 51),
        (6, "Again", 1, 100, 5),
        (7, "Further", 0, further, None),
    ]
    listed = " ".join(strip_tags(twin.client.get("/challenges/").text).split())
    assert "Golf · TriPeaks Place 3 of 7 Rivals: Both · Late · Equal +3 2 deals" in listed


@pytest.mark.parametrize("first", ["wins", "leaves", "deletes", "is erased", "closes"])
def test_nothing_after_the_closing_changes_the_standings(guest, let_time_pass, first):
    link = tournament_by(guest, "golf", "tripeaks")
    ada, grace = advance(join(link, "Ada"), 20), advance(join(link, "Grace"), 30)
    before = [row[:1] + row[2:] for row in table(link, guest)]
    guest.client.post(f"{link}close/") if first == "closes" else let_time_pass()
    if first == "leaves":
        ada.client.post("/play/golf/new/", {"game": ada.game_id})
    elif first == "deletes":
        ada.client.post(f"{ada.url}delete/")
    elif first == "is erased":
        ada.client.post("/accounts/delete/")
    else:
        assert ada.send(*inputs_for("golf", *WINS["golf"])[20:]).game.won_at
    assert [row[:1] + row[2:] for row in table(link, guest)] == before
    states = [[result.state for result in s.results] for s in standings(link, guest)]
    assert states == [["timed-out", "waiting"]] * 2

    assert (grace.game.deal, grace.game.is_in_open_tournament) == (WINS["golf"][0], False)
    assert grace.client.post(link)["Location"] == link
    assert Client().post(link).status_code == 409
    assert guest.client.post(f"{link}entries/{Entry.objects.last().pk}/remove/").status_code == 409
    assert guest.client.get(f"{link}results/?open")["HX-Refresh"] == "true"
    page = Client().get(link).text
    assert "Final standings" in page
    assert f"/play/tripeaks/{WINS['tripeaks'][0]}/" in page


def test_final_standings_outlast_a_login_but_not_a_moderator(guest, let_time_pass, monkeypatch):
    link = tournament_by(guest, "golf", "tripeaks")
    ada = advance(join(link, "Ada"), 20)
    ada.sign_up()
    phone = win(join(link, "Phone"), seconds=70)
    rude = win(join(link, "Rude", win(join(link), seconds=60)), seconds=60)
    let_time_pass()
    phone.log_in()
    assert [row[:3] for row in table(link, ada)] == [(1, "Rude", 2), (2, "", 1), (3, "Ada", 0)]

    monkeypatch.setattr(results, "FRESH_FOR", 3600)
    assert "Rude" in ada.client.get(f"{link}results/").text
    take(Kind.HIDE_NAME, rude.game.entries.get(), None)
    assert "Rude" not in ada.client.get(f"{link}results/").text
    take(Kind.STRIKE, rude.game.win, None)
    assert [s.place for s in ada.client.get(f"{link}results/").context["standings"]] == [1, 2]
    assert Win.objects.filter(is_struck=True).count() == 2


def test_at_a_login_a_saved_name_gives_way_to_games_that_were_played(guest):
    link = tournament_by(guest, "golf", "tripeaks")
    guest.sign_up()
    guest.client.post(link, {"name": "Laptop", "stay": ""})
    win(join(link, "Phone")).log_in()
    assert [row[1:3] for row in table(link, guest)] == [("Phone", 1)]
    assert join(link, visitor=guest).game.slug == "tripeaks"


def test_saving_a_name_deals_nothing_and_what_is_final_asks_first(guest):
    link = tournament_by(guest, "golf", "tripeaks")
    assert guest.client.post(link, {"name": "Mum", "stay": ""})["Location"] == link
    assert (table(link, guest), Game.objects.count()) == ([(1, "Mum", 0, 0, None)], 0)
    ada = join(link, "Ada")
    first, removal = ada.game_id, f"{link}entries/{ada.game.entries.get().pk}/remove/"
    page = guest.client.get(link).text
    assert f'href="{removal}"' in page
    assert f'href="{link}close/"' in page
    assert "<bdi>Ada</bdi>" in guest.client.get(removal).text
    assert "standings will be final" in guest.client.get(f"{link}close/").text
    assert "Give up this deal?" in ada.client.get(f"{link}give-up/", {"game": first}).text
    assert join(link, "Ada", ada).game_id == first
    assert (len(table(link, guest)), Challenge.objects.get().closed_at) == (2, None)

    second = join(link, "Ada", give_up(link, ada)).game_id
    ada.client.post(f"{link}give-up/", {"game": first})  # from an older tab
    assert join(link, "Ada", ada).game_id == second != first


def test_a_rematch_has_the_same_games_for_as_long_with_new_secret_deals(guest):
    link = tournament_by(guest, "golf", "tripeaks")
    win(join(link, visitor=win(join(link, visitor=guest))))
    rematch = challenge_at(guest.client.post(f"{link}rematch/")["Location"])
    assert [(r.slug, r.deal != WINS[r.slug][0]) for r in rematch.deals] == [
        ("golf", True),
        ("tripeaks", True),
    ]
    assert round((rematch.closes_at - rematch.created_at) / timedelta(hours=1)) == 2
    assert join(rematch.get_absolute_url(), visitor=guest).game.is_secret


def test_a_click_costs_no_more_queries_than_any_other(guest, django_assert_num_queries):
    ada = join(tournament_by(guest, "golf", "tripeaks"))
    first, second, *_ = inputs_for("golf", *WINS["golf"])
    for visitor in (ada, Visitor(Client()).start("golf", WINS["golf"][0])):
        visitor.send(first)
        with django_assert_num_queries(2):
            visitor.send(second)
