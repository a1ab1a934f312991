"""Who gets into the admin, and what it shows and lets them do."""

import re
from io import StringIO

import pytest
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.accounts.guesses import GUESSES_AT_ONE_NAME
from games.accounts.models import User
from games.challenges.models import Challenge
from games.models import Player
from games.moderation.admin import site
from games.moderation.admin.base import url_of
from games.moderation.models import Action
from tests.games.challenges.racing import challenge_by, join, tournament_by, win
from tests.games.moderation.moderating import act, make_game, press
from tests.games.stats.winning import win_daily
from tests.games.test_routes import assert_runs_no_inline_script
from tests.long_record import add_winners
from tests.server import PASSWORD

LOGIN = "/admin/login/"


def test_every_page_is_for_staff_keeps_the_policy_and_shows_no_secret(rude, guest, moderator):
    link = challenge_by(win_daily(rude))
    rude.client.post(f"{rude.url}share/")
    made = make_game(guest, "Game <img src=x>")
    guest.client.post(link, {"name": "<img src=x>"})
    press(moderator, guest_player := Player.objects.get(user=None), "Hide the name")
    user, replay = User.objects.get(username="RudeMember"), rude.game.replay_link.token
    secrets = [*user.password.split("$")[1:], user.signed_up_from, guest_player.guest_token]
    secrets += [Challenge.objects.get().token, replay, "<img src=x"]
    pages = ["/admin/", "/admin/usage/", url_of(user), url_of(guest_player)]
    for model in site._registry:
        if row := model.objects.order_by("pk").last():
            pages += [url_of(row), url_of(row, "changelist")]
    assert len(pages) >= 4 + 2 * 9
    files = set()
    for url in pages:
        assert rude.client.get(url)["Location"].startswith(LOGIN), url
        page = moderator.get(url)
        assert page.status_code == 200, url
        assert_runs_no_inline_script(page)
        assert [secret for secret in secrets if secret in page.text] == [], url
        files |= set(re.findall(r'"/static/\w+/(.*?)"', page.text))
    assert [name for name in files if not finders.find(name)] == []

    for url in ("accounts/user/?password__startswith=m", "games/player/?guest_token__gt=1"):
        assert moderator.get(f"/admin/{url}").status_code == 400
    searches = {
        "games/player": ["rudemem", "RUDE@example", "<img", f"guest {guest_player.pk}"],
        "accounts/user": [" rudeMEMBER "],
        "games/win": [f"https://cards.example.org/replay/{replay}/?at=3"],
        "games/dailywin": [f"golf {rude.game.win.day}"],
        "challenges/challenge": [f"https://cards.example.org{link}"],
        "made/maderules": ["game <img", f"https://cards.example.org/play/{made.slug}/1/"],
        "challenges/entry": ["<IMG"],
    }
    for model, texts in searches.items():
        found = [moderator.get(f"/admin/{model}/", {"q": text}) for text in [*texts, "9" * 30]]
        assert [page.context["cl"].result_count for page in found] == [1] * len(texts) + [0], model
    for url in re.findall(r'"(/admin/[^"]*\?[^"]*)"', moderator.get(url_of(user.player)).text):
        assert moderator.get(url).status_code == 200, url


def test_a_longer_list_takes_no_more_queries(moderator):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for name in ("player", "win", "dailywin"):
                assert moderator.get(f"/admin/games/{name}/").status_code == 200
        return len(made)

    add_winners(1)
    moderator.get("/admin/")  # a first visit has no cookie to look up
    few = queries()
    add_winners(20)
    assert queries() == few


def test_a_moderator_cannot_raise_their_rights_or_touch_other_staff(rude, moderator):
    call_command("createsuperuser", username="Root", email="", interactive=False, verbosity=0)
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="ROOT", email="", interactive=False)
    member, own, root = (User.objects.get_by_natural_key(n) for n in ("rudemember", "mod", "root"))
    before = list(User.objects.order_by("pk").values())
    assert moderator.post(url_of(own), {"is_superuser": "on"}).status_code == 403
    assert moderator.post(url_of(root).replace("change", "delete"), {"post": 1}).status_code == 403
    assert moderator.post("/admin/accounts/user/add/").status_code == 403
    act(moderator, "appoint", member)
    for action in ("suspend", "reset-name"):
        assert "Refused for 2" in act(moderator, action, own, root)
    assert list(User.objects.order_by("pk").values()) == before

    (superuser := Client()).force_login(root)
    press(superuser, member, "Make a moderator")
    assert rude.client.get("/admin/").status_code == 200
    call_command("moderator", "rudemember", "--remove", stdout=StringIO())
    assert "Refused for 1" in act(moderator, "undo", Action.objects.latest("pk"))
    assert rude.client.get("/admin/").status_code == 302


def test_its_login_shares_the_sites_limits(rude, guest):
    assert guest.log_in("rudemember", url=LOGIN).status_code == 200  # right, but not staff's
    call_command("moderator", "RUDEmember", stdout=StringIO())
    assert guest.log_in("rudemember", url=f"{LOGIN}?next=/admin/")["Location"] == "/admin/"
    assert guest.client.get("/admin/password_change/")["Location"] == "/accounts/password_change/"
    guest.client.post("/admin/logout/")
    doors = [LOGIN, "/accounts/login/"]
    for n in range(GUESSES_AT_ONE_NAME.most - 1):
        assert guest.log_in("rudemember", "wrong", doors[n % 2]).status_code == 200
    assert [guest.log_in("rudemember", PASSWORD, url).status_code for url in doors] == [429, 429]


def test_a_moderator_does_not_learn_a_tournaments_deal_from_a_finished_player(guest, moderator):
    game = win(join(tournament_by(guest, "golf"))).game
    assert str(game).startswith("Golf, deal ")
    for url in (url_of(game.win), url_of(game.win, "changelist")):
        page = moderator.get(url).text
        assert ("tournament deal" in page, str(game) in page) == (True, False)
