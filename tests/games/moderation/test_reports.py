"""Reports from players, and from the rule on speed."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.challenges.models import Entry
from games.models import DailyWin, Game
from games.moderation import views
from games.moderation.models import Report
from games.players.rate_limits import REPORTS
from tests.games.challenges.racing import DEAL, LINE, SLUG, challenge_by, join
from tests.games.moderation.moderating import act, exported, make_game, press, undo_last
from tests.games.stats.winning import win_daily
from tests.positions import WINS, inputs_for

FROM_PLAYERS = Report.objects.exclude(reporter=None)


def test_a_guest_reports_once_and_one_measure_closes_the_same_complaints(rude, guest, moderator):
    link = challenge_by(win_daily(rude))
    rude.client.post(f"{rude.url}share/")
    replay, daily = f"/replay/{rude.game.replay_link.token}/", DailyWin.objects.get()
    name = {"subject": daily.pk, "reason": "name", "note": "<b>Look</b>"}
    sent = [
        ("/daily/golf/board/", "/report/daily/golf/", name),
        (link, f"/report{link}", {"subject": Entry.objects.get().pk, "reason": "result"}),
        (replay, f"/report{replay}", {}),
    ]
    for page, url, fields in sent * 2:
        assert f'href="{url}' in guest.client.get(page).text
        assert "Thank you" in guest.client.post(url, fields, follow=True).text
    assert [report.player for report in FROM_PLAYERS.all()] == [daily.player] * 3
    Client().post("/report/daily/golf/", name)
    assert "nothing here to report" in rude.client.post("/report/daily/golf/", name).text

    guest.sign_up()
    assert [r["reason"] for r in exported(guest)["reports_sent"]] == ["name", "result", "result"]
    assert "Look" not in str(exported(rude))
    assert "&lt;b&gt;Look" in moderator.get("/admin/moderation/report/").text
    press(moderator, FROM_PLAYERS.earliest("pk"), "Hide the name")
    press(moderator, last := FROM_PLAYERS.filter(reason="result").latest("pk"), "Dismiss")
    assert [r.reason for r in FROM_PLAYERS.filter(closed_at=None)] == ["result"]
    press(moderator, last, "Reopen")
    assert FROM_PLAYERS.filter(closed_at=None).count() == 2


def test_a_made_game_is_reported_taken_down_and_put_back(rude, guest, moderator):
    slug = make_game(rude, "RudeGame").slug
    assert "/report/game/" not in guest.start().open(guest.url).text
    assert f'href="/report/game/{slug}/"' in guest.start(slug).open(guest.url).text
    guest.client.post(f"/report/game/{slug}/")
    assert Report.objects.get().player == rude.game.player
    assert "RudeGame" in moderator.get("/admin/moderation/report/").text
    for measure in ("hide-name", "reset-name"):  # would change the maker's, and leave the game's
        assert "Nothing to change for 1" in act(moderator, measure, Report.objects.get())
    press(moderator, Report.objects.get(), "Take down")
    for url in (guest.url, "/games/", "/", f"/rules/{slug}/", f"/report/game/{slug}/"):
        assert "RudeGame" not in guest.client.get(url).text, url
    assert Client().get(f"/play/{slug}/").status_code == 404
    undo_last(moderator)
    assert "RudeGame" in guest.open(guest.url).text


def test_only_what_is_shown_can_be_reported_and_only_so_often(guest, monkeypatch):
    monkeypatch.setattr(views, "REPORTS", REPORTS._replace(for_browser=1))
    url = f"/report{(link := challenge_by(guest.start(SLUG, DEAL)))}"
    nameless, named, removed = (join(link, name).game.entries.get() for name in ("", "Ada", "Gone"))
    Entry.objects.filter(pk=removed.pk).update(is_removed=True)
    assert "Gone" not in guest.client.get(url).text
    tries = [(removed, "result"), (nameless, "name"), (named, "too-fast")]
    tries += [(named, "name"), (named, "name"), (named, "result")]
    replies = [guest.client.post(url, {"subject": e.pk, "reason": why}) for e, why in tries]
    assert [reply.status_code for reply in replies] == [400, 400, 400, 302, 302, 429]
    assert Report.objects.get().name == "Ada"
    for day in ("soon", "2999-01-01", "1999-01-01"):
        assert guest.client.get("/report/daily/golf/", {"day": day}).status_code == 404


def test_a_win_is_flagged_by_the_players_own_moves_and_the_shorter_clock(guest):
    def is_flagged(clock, age, slug=SLUG, deal=DEAL, inputs=None):
        Report.objects.all().delete()
        guest.start(slug, deal)
        begun = timezone.now() - timedelta(seconds=age)
        Game.objects.filter(pk=guest.game_id).update(created_at=begun)
        inputs = inputs or inputs_for(SLUG, DEAL, LINE)
        guest.post(guest.batch(*inputs, elapsed=round(clock * 1000)))
        assert guest.game.won_at
        return Report.objects.filter(reason="too-fast", player=guest.game.player).exists()

    quickest = (len(LINE) - 1) / 4
    assert not is_flagged(clock=quickest, age=600)
    assert is_flagged(clock=quickest - 0.1, age=600)
    assert is_flagged(clock=50, age=-5)  # longer than the server has known the game

    deal, line = WINS["freecell"]
    by_hand = next(n for n in range(len(line)) if all("-f" in move for move in line[n:]))
    inputs = [*inputs_for("freecell", deal, line[:by_hand]), "finish"]
    assert not is_flagged(by_hand / 4, 600, "freecell", deal, inputs)
    assert guest.game.move_count > by_hand + 1
