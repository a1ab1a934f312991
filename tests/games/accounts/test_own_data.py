"""Sharing, exporting and deleting."""

import gzip
import json
import re
import tracemalloc

import pytest
from django.apps import apps

from games.accounts.export import EXPORTING
from tests.long_record import add_games
from tests.positions import WINS, after
from tests.representatives import for_each_mechanic
from tests.server import PASSWORD
from variants import VARIANTS
from variants.boards import read_board, write_board


def replay_link(visitor):
    page = visitor.client.post(f"{visitor.url}share/", follow=True).text
    return re.search(r'data-copy="(/replay/[^"]+)"', page)[1]


def test_a_game_is_private_until_shared_and_a_link_can_be_withdrawn(guest, stranger):
    guest.start().play("t1-f").sign_up("Lovelace")
    assert not hasattr(guest.game, "replay_link")
    link = replay_link(guest)
    page = stranger.client.get(f"{link}?at=1").text
    assert "Ace of diamonds to diamonds foundation" in page
    assert "Lovelace" not in page
    assert guest.game_id not in page
    guest.client.post(f"{guest.url}share/", {"withdraw": ""})
    assert stranger.client.get(link).status_code == 404
    assert replay_link(guest) != link


def test_stepping_through_a_shared_win_counts_as_help_but_a_glance_does_not(guest, stranger):
    deal, line = WINS["golf"]
    link = replay_link(guest.start("golf", deal).play(*line).send("undo"))
    stranger.client.get(link)
    assert not stranger.open(stranger.client.post(link)["Location"]).play(*line).game.win.was_helped
    stranger.client.get(f"{link}?at=5")
    assert stranger.start("golf", deal).play(*line).game.win.was_helped


def test_every_exported_game_replays_to_its_stored_position(guest, stranger):
    stranger.start()
    for slug in (slugs := for_each_mechanic()):
        deal, line = WINS[slug]
        guest.start(slug, deal).play(*line[:6]).send("undo")
    variant = VARIANTS["freecell"]
    board = write_board(
        variant, after("freecell", WINS["freecell"].deal, WINS["freecell"].line[:9])
    )
    guest.open(guest.client.post("/play/freecell/position/", {"board": board})["Location"])
    guest.play(variant.legal_moves(guest.game.current)[0]).sign_up("Émile", email="e@example.org")

    exported = json.loads(guest.client.get("/accounts/export/").getvalue())
    assert (exported["version"], exported["account"]["username"]) == (1, "Émile")
    assert len(exported["games"]) == len(slugs) + 1
    for game in exported["games"]:
        variant = VARIANTS[game["variant"]]
        position = variant.deal(game["deal"]) if game["deal"] else read_board(variant, board)
        assert variant.describe(position) == game["start"]
        for move in " ".join(game["steps"][: game["cursor"]]).split():
            position = variant.play(position, move)
        assert variant.describe(position) == game["position"] != game["start"]


def test_a_visitor_with_nothing_exports_an_empty_record(guest):
    assert json.loads(guest.client.get("/accounts/export/").getvalue())["games"] == []


def test_the_export_has_the_day_of_a_win_and_the_kept_lines(guest, solver):
    deal, line = WINS["golf"]
    game = guest.start("golf", deal).send("hint").play(*line).game
    game.restarted_lines, game.winning_steps = [line[:5], line[:2]], line
    game.save()
    record = guest.client.get("/accounts/export/").json()
    [exported] = record["games"]
    assert exported["first_win"]["on"] == game.win.day.isoformat()
    assert (exported["steps_before_restart"], exported["winning_steps"]) == (line[:2], line)
    assert exported["restarted_lines"] == [line[:5], line[:2]]
    assert [(given["deal"], given["kind"]) for given in record["help"]] == [(deal, "hint")]


@pytest.mark.soak
def test_a_long_export_is_never_held_whole_and_uses_no_cursor(guest, monkeypatch):
    player = guest.start().game.player
    add_games(player, 1000)
    monkeypatch.delattr("django.db.backends.base.base.BaseDatabaseWrapper.chunked_cursor")
    tracemalloc.start()
    response = guest.client.get("/accounts/export/", headers={"Accept-Encoding": "gzip"})
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    text = gzip.decompress(response.content)
    assert peak < 1.5 * len(text)  # the pieces and their sum would make twice as much
    oldest_first = player.games.order_by("created_at").values_list("pk", flat=True)
    assert [game["id"] for game in json.loads(text)["games"]] == list(map(str, oldest_first))


def test_a_second_long_export_is_told_to_wait_at_no_cost_and_a_short_one_is_not(guest, stranger):
    player = guest.start().game.player
    add_games(player, EXPORTING.short)
    with EXPORTING.reading(player.games.all()):
        for _ in range(11):
            refused = guest.client.get("/accounts/export/")
            assert (refused.status_code, refused["Refresh"]) == (429, refused["Retry-After"])
        assert "had to wait" in refused.text
        assert "Content-Disposition" not in refused
        assert len(stranger.start().client.get("/accounts/export/").json()["games"]) == 1
    assert len(guest.client.get("/accounts/export/").json()["games"]) == EXPORTING.short + 1


def rows():
    return {model.__name__ for model in apps.get_models() if model.objects.exists()}


def test_deleting_an_account_needs_its_password_and_removes_all_its_data(guest, solver):
    empty = rows()
    guest.start("golf").send("hint").sign_up()
    assert "not your password" in guest.client.post("/accounts/delete/", {"password": "x"}).text
    assert {"User", "Game", "Help"} <= rows()
    guest.client.post("/accounts/delete/", {"password": PASSWORD})
    # These name no player: the solver's answers, by position, and rate limits' counts, by hash.
    assert rows() == empty | {"Analysis", "RateCount"}


def test_a_guest_can_delete_their_data_and_nobody_elses(guest, stranger):
    guest.start()
    stranger.start()
    guest.client.post("/accounts/delete/")
    assert (guest.listed_games(), len(stranger.listed_games())) == ([], 1)


def test_deleted_is_said_only_when_something_was_and_the_browser_forgets_too(guest):
    erased = guest.start().client.post("/accounts/delete/")
    assert erased["Clear-Site-Data"] == '"storage"'
    assert "has been deleted" in guest.client.get("/").text
    again = guest.client.post("/accounts/delete/", follow=True).text
    assert ("deleted" in again, "holds no games" in again) == (False, True)
