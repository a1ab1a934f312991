import json
import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils.html import strip_tags

from games.challenges import entering, making
from games.challenges.models import Challenge, Entry
from games.models import Game, Help
from games.players import rate_limits
from tests.games.challenges.racing import DEAL, LINE, SLUG, challenge_by, join, results, win


def test_the_page_holds_its_link_and_previews_the_result_without_the_deal(guest, stranger, link):
    assert f'value="http://testserver{link}"' in guest.client.get(link).text
    page = stranger.client.get(link).text
    assert f'og:title" content="Can you beat 1:40 and {len(LINE)} moves at Golf?"' in page
    assert f"/{SLUG}/{DEAL}/" not in page
    assert "data-card" not in page
    assert challenge_by(guest) == link


def test_a_deal_that_is_not_begun_can_be_a_challenge_and_its_clock_waits(guest):
    guest.open(f"/play/{SLUG}/{DEAL}/")
    link = guest.client.post(f"{guest.url}challenge/", {"game": guest.game_id})["Location"]
    assert 'content="Race me at Golf"' in guest.client.get(link).text
    Game.objects.update(created_at=F("created_at") - timedelta(hours=1))
    assert win(join(link, "Ada", guest)).game == Game.objects.get()
    [result] = results(link, guest)
    assert (result.name, result.state, result.had_played) == ("Ada", "won", False)
    assert result.seconds < 600


def test_an_own_position_is_no_challenge(guest):
    guest.start()
    Game.objects.update(deal=0)
    assert guest.client.post(f"{guest.url}challenge/").status_code == 400


def test_the_table_shows_the_mark_and_keeps_every_rival(link):
    ada, grace = join(link, "Ada"), join(link, "Grace")
    assert "To beat: <b>1:40</b>" in ada.text
    grace.play(*LINE[:20])
    strip = ada.client.get(f"{link}race/1/").text
    assert "<bdi>Grace</bdi>" in strip
    assert f"<b>{grace.game.percent_done}%</b>" in strip
    assert "Ada" not in strip
    assert "every 3s" in strip
    win(join(link, "Won"), seconds=200)
    join(link, "Left").client.post(f"{link}give-up/")
    Client().post(link, {"name": "Coming", "stay": ""})
    Game.objects.update(played_at=F("played_at") - timedelta(minutes=5))
    strip = ada.client.get(f"{link}race/1/").text
    assert [" ".join(strip_tags(rival).split()) for rival in re.findall("<li>.*?</li>", strip)] == [
        *("Player 1 1:40", "Won 3:20", f"Grace {grace.game.percent_done}%"),
        *("Left Gave up", "Coming Not begun"),
    ]
    assert "every 15s" in strip


def test_unaided_first_tries_come_first_and_then_the_quicker(guest, stranger, link):
    win(join(link, "Slow"), seconds=3600)
    helped = join(link, "Helped")
    Help.record(helped.game, Help.Kind.HINT)
    win(helped)
    stranger.start(SLUG, DEAL).play(LINE[0])
    win(join(link, "Practised", stranger), seconds=7200)
    join(link, "Idle")
    join(link, "Trying").play(*LINE[:20]).send("undo")
    assert [
        (r.name, r.state, r.was_helped, r.had_played, r.undos) for r in results(link, guest)
    ] == [
        ("", "won", False, False, 0),
        ("Slow", "won", False, False, 0),
        ("Helped", "won", True, False, 0),
        ("Practised", "won", False, True, 0),
        ("Trying", "playing", False, False, 1),
        ("Idle", "playing", False, False, 0),
    ]


def test_there_is_no_second_attempt(guest, link):
    ada = join(link, "Ada").play(LINE[0])
    assert join(link, "Ada", ada).game.cursor == 1
    ada.client.post(f"{ada.url}delete/")
    assert ada.client.post(link)["Location"] == link
    assert [result.state for result in results(link, guest)] == ["won", "deleted"]


def test_other_games_open_once_one_has_finished_and_count_as_help(link):
    ada, replay = join(link).play(LINE[0]), f"{link}entries/{Entry.objects.earliest('pk').pk}/1/"
    assert ada.client.get(replay)["Location"] == link
    assert replay not in ada.client.get(link).text
    ada.client.post(f"{link}give-up/")
    assert replay in ada.client.get(link).text
    assert f"Move 3 of {len(LINE)}" in ada.client.get(f"{replay}?at=3").text
    assert ada.play(*LINE[1:]).game.win.was_helped


def test_a_rematch_is_one_new_deal_for_everyone_who_has_finished(guest, link):
    ada = join(link)
    assert ada.client.post(f"{link}rematch/")["Location"] == link
    rematch = guest.client.post(f"{link}rematch/")["Location"]
    for page in (link, f"{link}results/", f"{link}race/1/", "/challenges/"):
        assert rematch in ada.client.get(page).text  # though she is still playing
    assert rematch not in Client().get(link).text
    win(ada)
    assert ada.client.post(f"{link}rematch/")["Location"] == rematch
    assert join(rematch, visitor=ada).game.deal == join(rematch, visitor=guest).game.deal != DEAL


def test_a_closed_challenge_takes_nobody_new_and_those_in_it_can_finish(guest, stranger, link):
    ada = join(link)
    guest.client.post(f"{link}close/")
    assert stranger.client.post(link).status_code == 409
    win(ada)
    assert [result.state for result in results(link, stranger)] == ["won", "won"]


def test_a_removed_entry_is_gone_from_every_page_and_cannot_return(guest, link):
    rude = join(link, "Rude")
    entry = rude.game.entries.get()
    guest.client.post(f"{link}entries/{entry.pk}/remove/")
    assert rude.client.post(link, {"name": "Rude"})["Location"] == link
    for page in ("", "race/1/", "results/"):
        assert "Rude" not in guest.client.get(link + page).text
    assert guest.client.get(f"{link}entries/{entry.pk}/1/").status_code == 404
    assert rude.client.get(f"{link}race/1/").status_code == 286  # which ends htmx's polling


def test_names_are_short_and_stay_text(guest, stranger, link):
    assert stranger.client.post(link, {"name": "x" * 31}).status_code == 400
    assert stranger.client.post(link, {"name": "a\0b"}).status_code == 400
    entry = join(link, " <b onload=x>\n 🂡 ").play(LINE[0]).game.entries.get()
    for page in ("", "race/1/", "results/", f"entries/{entry.pk}/1/"):
        assert "<bdi>&lt;b onload=x&gt; 🂡</bdi>" in guest.client.get(link + page).text


def test_a_full_challenge_refuses_and_stores_nothing(stranger, link, monkeypatch):
    monkeypatch.setattr(entering, "MOST_PLAYERS", 2)
    join(link)
    reply = stranger.client.post(link)
    assert (reply.status_code, Game.objects.count()) == (409, 2)
    assert "This challenge is full" in reply.text


def test_making_challenges_has_a_limit(guest, link, monkeypatch):
    monkeypatch.setattr(
        making, "NEW_CHALLENGES", rate_limits.NEW_CHALLENGES._replace(for_browser=1)
    )
    assert guest.client.post(f"{guest.start().url}challenge/").status_code == 429


def test_a_login_takes_over_the_guests_challenges_and_keeps_the_earlier_attempt(guest, link):
    ada = join(link, "First").play(LINE[0])
    ada.sign_up()
    elsewhere = win(join(link, "Second"))
    own_link = challenge_by(elsewhere)
    elsewhere.log_in()
    assert [result.name for result in results(link, guest)] == ["", "First"]
    assert ada.client.get(own_link).context["is_maker"]
    assert results(own_link, ada)[0].had_played
    listed = ada.client.get("/challenges/").text
    assert link in listed
    assert own_link in listed


def test_they_are_exported(guest, link):
    ada = join(link, "Ada")
    ada.sign_up()
    [entry] = json.loads(ada.client.get("/accounts/export/").text)["entries"]
    assert (entry["name"], entry["game"], entry["deal"]) == ("Ada", ada.game_id, DEAL)
    [made] = json.loads(guest.client.get("/accounts/export/").text)["challenges"]
    assert link == f"/challenge/{made['token']}/" == f"/challenge/{entry['token']}/"


@pytest.mark.parametrize(
    ("method", "route", "statuses"),
    [
        ("get", "", (200, 200, 200)),
        ("post", "", (302, 302, 302)),
        ("get", "results/", (200, 200, 200)),
        ("get", "race/1/", (200, 200, 286)),
        ("post", "give-up/", (302, 302, 404)),
        ("post", "rematch/", (302, 302, 404)),
        ("get", "entries/{}/1/", (200, 200, 404)),
        ("get", "close/", (200, 404, 404)),
        ("get", "entries/{}/remove/", (200, 404, 404)),
        ("post", "close/", (302, 404, 404)),
        ("post", "entries/{}/remove/", (302, 404, 404)),
    ],
)
def test_each_route_as_maker_participant_and_stranger(
    guest, stranger, link, method, route, statuses
):
    ada = win(join(link))
    url = link + route.format(ada.game.entries.get().pk)
    replies = {v: getattr(v.client, method)(url) for v in (stranger, ada, guest)}
    assert tuple(replies[v].status_code for v in (guest, ada, stranger)) == statuses
    assert guest.game_id not in replies[ada].text + replies[stranger].text
    assert ada.game_id not in replies[guest].text + replies[stranger].text


def test_the_list_gives_dates_by_the_players_calendar(guest, link):
    Challenge.objects.update(created_at="2026-03-01T20:00Z")
    assert "March 1, 2026" in guest.client.get("/challenges/").text
    guest.choose(time_zone="Asia/Tokyo")
    assert "March 2, 2026" in guest.client.get("/challenges/").text
