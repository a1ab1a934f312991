"""Sharing, exporting and deleting."""

import json
import re

from django.apps import apps

from tests.positions import WINS, after
from tests.server import PASSWORD
from variants import VARIANTS
from variants.boards import read_board, write_board


def replay_link(visitor):
    page = visitor.client.post(f"{visitor.url}share/", follow=True).text
    return re.search(r'data-copy="(/replay/[^"]+)"', page)[1]


def test_a_game_is_private_until_shared_and_a_link_can_be_withdrawn(guest, stranger):
    guest.start().play("t1-f").sign_up("Lovelace")
    assert guest.game.share_token is None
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
    assert not stranger.open(stranger.client.post(link)["Location"]).play(*line).game.was_helped
    stranger.client.get(f"{link}?at=5")
    assert stranger.start("golf", deal).play(*line).game.was_helped


def test_every_exported_game_replays_to_its_stored_position(guest, stranger):
    stranger.start()
    for slug, (deal, line) in WINS.items():
        guest.start(slug, deal).play(*line[:6]).send("undo")
    rules = VARIANTS["freecell"]
    board = write_board(rules, after("freecell", WINS["freecell"].deal, WINS["freecell"].line[:9]))
    guest.open(guest.client.post("/play/freecell/position/", {"board": board})["Location"])
    guest.play(rules.legal_moves(guest.game.current)[0]).sign_up("Émile", email="e@example.org")

    exported = json.loads(guest.client.get("/accounts/export/").getvalue())
    assert (exported["version"], exported["account"]["username"]) == (1, "Émile")
    assert len(exported["games"]) == 21
    for game in exported["games"]:
        rules = VARIANTS[game["variant"]]
        position = rules.deal(game["deal"]) if game["deal"] else read_board(rules, board)
        assert rules.describe(position) == game["start"]
        for move in " ".join(game["steps"][: game["cursor"]]).split():
            position = rules.play(position, move)
        assert rules.describe(position) == game["position"] != game["start"]


def test_a_visitor_with_nothing_exports_an_empty_record(guest):
    assert json.loads(guest.client.get("/accounts/export/").getvalue())["games"] == []


def rows():
    return {model.__name__ for model in apps.get_models() if model.objects.exists()}


def test_deleting_an_account_needs_its_password_and_removes_all_its_data(guest):
    empty = rows()
    guest.start("golf").send("hint").sign_up()
    assert "not your password" in guest.client.post("/accounts/delete/", {"password": "x"}).text
    assert {"User", "Game", "Help"} <= rows()
    guest.client.post("/accounts/delete/", {"password": PASSWORD})
    assert rows() == empty | {"Tally"}  # rate limits' counts, under hashes, which lapse in an hour


def test_a_guest_can_delete_their_data_and_nobody_elses(guest, stranger):
    guest.start()
    stranger.start()
    guest.client.post("/accounts/delete/")
    assert (guest.listed_games(), len(stranger.listed_games())) == ([], 1)
