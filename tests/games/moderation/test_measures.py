"""Each measure shows on every page at once, is logged, and can be undone."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from games.accounts.models import User
from games.challenges import results
from games.challenges.models import Challenge, Entry
from games.models import DailyWin, Player, Win
from games.moderation.models import Action
from games.stats import standing
from tests.games.challenges.racing import DEAL, SLUG, challenge_by, join, win
from tests.games.moderation.moderating import act, exported, press, undo_last
from tests.games.public_pages import public_pages
from tests.games.stats.winning import win_daily
from tests.positions import inputs_for
from tests.visitor import Visitor
from variants import seeds

RUDE_TIME = "(?<!:)47:17"  # which no time of day can match


@pytest.fixture(autouse=True)
def _as_in_a_worker_with_old_results(monkeypatch):
    monkeypatch.setattr(results, "FRESH_FOR", 3600)
    monkeypatch.setattr(standing, "FEWEST_TO_COMPARE", 1)


class Scene:
    """The rude member has won today's Golf in 47:17, in the guest's challenge, and shared it."""

    def __init__(self, guest, rude, pages=None):
        self.guest, deal = guest, guest.game.deal
        self.link = guest.game.entries.get().challenge.get_absolute_url()
        join(self.link, "RudeTyped", rude)
        rude.game.player.games.update(elapsed=timedelta(minutes=47, seconds=17))
        rude.send(*inputs_for("golf", deal, seeds.winnable_deals("golf")[deal].line))
        rude.client.post(f"{rude.url}share/")
        self.game, self.entry = rude.game, rude.game.entries.get()
        self.replays = [
            f"/replay/{self.game.replay_link.token}/",
            f"{self.link}entries/{self.entry.pk}/1/",
        ]
        self.pages = [
            *(pages or ["/daily/golf/board/", self.link, f"{self.link}results/"]),
            *(f"{self.link}race/1/", f"/report{self.link}", "/report/daily/golf/", *self.replays),
        ]

    def traces(self):
        pages = [self.guest.client.get(url, follow=True) for url in self.pages]
        text = " ".join(page.text for page in pages)
        found = set(re.findall(f"RudeMember|RudeTyped|{RUDE_TIME}|2 players", text))
        found |= {"replay" for page in pages[-2:] if page.status_code == 200}
        return found | ({"compared"} if standing.standing_of(self.guest.game.win) else set())


EVERYTHING = {"RudeMember", "RudeTyped", "47:17", "2 players", "replay", "compared"}


@pytest.fixture
def scene(guest, rude):
    challenge_by(win_daily(guest, seconds=500))
    return Scene(guest, rude)


def test_an_account_that_is_not_active_shows_on_no_public_page(guest, rude, solver):
    solver.is_full = True
    scene = Scene(guest, rude, public_pages(guest))
    assert scene.traces() == EVERYTHING
    User.objects.update(is_active=False)  # with no signal, as by SQL
    assert scene.traces() == set()


def test_each_measure_and_its_undoing(scene, rude, moderator):
    user, daily = scene.game.player.user, scene.game.player.daily_wins.get()
    measures = [
        (scene.entry, "Hide the name", {"RudeMember", "RudeTyped"}),
        (scene.entry, "Reset the name", {"RudeTyped"}),
        (daily, "Reset the name", {"RudeMember"}),
        (daily, "Strike the result", EVERYTHING),
        (user, "Suspend the account", EVERYTHING),
    ]
    assert scene.traces() == EVERYTHING
    for row, label, gone in measures:
        press(moderator, row, label)
        assert scene.traces() == EVERYTHING - gone, label
        undo_last(moderator)
    assert scene.traces() == EVERYTHING
    log = [
        (line.moderator.username, line.player.user, line.is_undo) for line in Action.objects.all()
    ]
    assert log == [("mod", user, False), ("mod", user, True)] * len(measures)
    assert "Nothing to change for 1" in act(moderator, "undo-strike", daily)

    for row in (scene.entry, scene.game.win):
        press(moderator, row, "Strike the result")
        assert [m.objects.filter(is_struck=True).count() for m in (DailyWin, Entry, Win)] == [1] * 3
        press(moderator, row, "Restore the result")
    press(moderator, daily, "Strike the result")
    assert "struck out your result" in rude.client.get(scene.link).text
    assert not re.search(RUDE_TIME, Client().get(challenge_by(rude)).text)

    scene.game.delete()  # which was all that linked the daily win to the two entries
    undo_last(moderator)
    assert [m.objects.filter(is_struck=True).count() for m in (DailyWin, Entry)] == [0, 0]
    press(moderator, scene.entry, "Strike the result")
    assert [m.objects.filter(is_struck=True).count() for m in (DailyWin, Entry)] == [1, 2]

    press(moderator, scene.entry, "Reset the name")
    Entry.objects.filter(pk=scene.entry.pk).update(player=None)  # as a login can leave it
    assert "Nothing to change for 1" in act(moderator, "undo-reset-name", scene.entry)

    press(moderator, user, "Suspend the account")
    assert rude.post(rude.batch("undo")).status_code == 403
    assert rude.log_in("RudeMember").status_code == 200  # the form again


def test_a_challenge_that_is_taken_down_is_nowhere(guest, moderator):
    link = challenge_by(win(guest.start(SLUG, DEAL)))
    rival, rematch = join(link), guest.client.post(f"{link}rematch/")["Location"]
    first, second = Challenge.objects.order_by("pk")
    press(moderator, second, "Take down")
    assert rematch not in guest.client.get(link).text
    assert guest.client.post(f"{link}rematch/")["Location"] != rematch
    press(moderator, first, "Take down")
    replies = [guest.client.get(url) for url in (link, f"{link}results/", f"{link}race/1/")]
    replies += [Client().post(link), guest.client.post(f"{link}close/")]
    assert [reply.status_code for reply in replies] == [404, 286, 286, 404, 404]
    assert link not in guest.client.get("/challenges/").text + rival.open(rival.url).text
    undo_last(moderator)
    assert link in rival.open(rival.url).text


def test_a_reset_name_still_logs_in_and_cannot_be_taken(rude, stranger, moderator):
    press(moderator, User.objects.get(username="RudeMember"), "Reset the name")
    assert "That username is taken" in stranger.sign_up("rudemember").text
    assert stranger.log_in("rudeMEMBER").status_code == 302
    account = exported(stranger)["account"]
    assert (account["username"][:7], account["former_username"]) == ("player-", "rudemember")
    assert Visitor(Client()).log_in(account["username"]).status_code == 302


def test_a_guests_hidden_name_stays_hidden_through_a_login_and_can_be_shown_again(guest, moderator):
    link = challenge_by(guest.start(SLUG, DEAL))
    press(moderator, Player.objects.get(), "Hide the name")
    guest.sign_up()
    guest.client.post(link, {"name": "RudeAgain"})
    assert "RudeAgain" not in Client().get(link).text
    undo_last(moderator)
    assert "RudeAgain" in Client().get(link).text
