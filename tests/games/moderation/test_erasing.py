"""The host's commands on one player's data."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.accounts import erasure
from games.accounts.models import User
from games.models import DailyWin, Game, Player, Win
from games.moderation.models import Action, Report
from tests.games.challenges.racing import challenge_by, join
from tests.games.moderation.moderating import exported, press
from tests.games.stats.winning import win_daily
from tests.long_record import add_games


def run(*arguments):
    call_command(*arguments, stdout=(said := StringIO()))
    return said.getvalue()


def test_export_and_erase_by_name_or_id(rude, guest, capsys, monkeypatch):
    win_daily(rude)
    key = str(guest.start().game.player_id)
    for visitor, arguments in ((rude, ["rudemember"]), (guest, ["--id", key])):
        call_command("export_player", *arguments)
        undated = {"exported_at": None}
        assert json.loads(capsys.readouterr().out) | undated == exported(visitor) | undated
    for arguments in (["nobody"], ["--id", "9" * 30], [], ["rudemember", "--id", key]):
        with pytest.raises(CommandError):
            run("erase_player", "--noinput", *arguments)
    monkeypatch.setattr("sys.stdin", StringIO("no\nyes\n"))
    with pytest.raises(CommandError, match="Nothing was erased"):
        run("erase_player", "rudemember")
    assert run("erase_player", "rudemember") == "Erased RudeMember (saved games: 1).\n"
    assert (User.objects.count(), Game.objects.get()) == (0, guest.game)
    run("erase_player", "--id", key, "--noinput")
    assert not Player.objects.exists()


def test_an_interrupted_erasure_shows_nothing_and_prune_finishes_it_in_batches(rude, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    link = challenge_by(win_daily(rude))
    rude.client.post(link, {"name": "RudeTyped"})
    rude.client.post(f"{rude.url}share/")
    join(link)
    replay, player = f"/replay/{rude.game.replay_link.token}/", rude.game.player
    add_games(player, 30)
    monkeypatch.setattr(erasure, "AT_A_TIME", 10)
    with monkeypatch.context() as patch:
        patch.setattr(erasure.time, "sleep", interrupt)
        with pytest.raises(KeyboardInterrupt):
            run("erase_player", "rudemember", "--noinput")
    assert (player.games.count(), User.objects.count(), rude.listed_games()) == (21, 0, [])
    assert "Rude" not in Client().get(link).text + Client().get("/daily/golf/board/").text
    assert Client().get(replay).status_code == 404

    with CaptureQueriesContext(connection) as queries:
        run("prune")
    assert sum('DELETE FROM "games_game"' in query["sql"] for query in queries) == 3
    assert (Player.objects.count(), Game.objects.count(), Win.objects.count()) == (1, 1, 0)
    assert DailyWin.objects.on_board().get().player is None


def test_reports_and_the_log_are_exported_and_erased_and_no_result_comes_back(
    rude, moderator, capsys
):
    win_daily(rude)
    daily = DailyWin.objects.get()
    Client().post("/report/daily/golf/", {"subject": daily.pk, "reason": "name", "note": "Ada"})
    for label in (
        "Reset the name",
        "Strike the result",
        "Restore the result",
        "Suspend the account",
    ):
        press(moderator, daily, label)
    press(moderator, Report.objects.get(reason="name"), "Dismiss")
    call_command("export_player", "rudemember")
    received = json.loads(capsys.readouterr().out)["reports_received"]
    assert [("moves by hand" in each["note"], "Ada" in each["note"]) for each in received] == [
        (True, False),
        (False, False),
    ]
    call_command("export_player", "mod")
    work = json.loads(capsys.readouterr().out)
    assert (len(work["measures_taken"]), len(work["reports_closed"])) == (4, 1)

    run("erase_player", "mod", "--noinput")
    assert not Action.objects.exclude(moderator=None).exists()
    run("erase_player", "rudemember", "--noinput")
    assert not DailyWin.objects.on_board().exists()
    assert list(Action.objects.values_list("kind", "player")) == [("strike", None)] * 2
    assert list(Report.objects.values_list("reason", "player")) == [("too-fast", None)]
