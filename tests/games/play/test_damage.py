"""One unreadable saved game breaks nothing else."""

import json

import pytest

from games.models import Game
from variants import VARIANTS

DAMAGE = [
    {"position": {}},
    {"position": "nonsense"},
    {"position": {"piles": ["t1 ZZ:1"], "redeals": 0}},
    {"position": {"piles": ["t1 AS:1"], "redeals": 0}},
    {"start": []},
    {"steps": 7},
    {"steps": [None]},
    {"steps": [""]},
    {"cursor": 99},
    {"slug": "no-such-game"},
    {"selection": 999},
    {"advice": [1]},
    {"moved": [[1]]},
]


@pytest.mark.parametrize("damage", DAMAGE, ids=str)
def test_the_players_other_pages_work(guest, solver, damage):
    variant = VARIANTS["bakers-dozen"]
    sound = guest.start(deal=2).play(str(variant.legal_moves(variant.deal(2))[0])).game
    url = guest.start().play("t2-t4").url
    Game.objects.filter(pk=guest.game_id).update(**damage)
    for page in ("/", "/games/"):
        assert guest.client.get(page).text.count("This saved game cannot be read") == 1
    assert guest.client.get("/play/bakers-dozen/")["Location"] == sound.get_absolute_url()
    for page in ("/stats/", "/accounts/", "/daily/bakers-dozen/calendar/", "/play/bakers-dozen/1/"):
        assert guest.client.get(page).status_code == 200
    assert guest.client.post("/play/golf/new/", {"game": guest.game_id}).status_code == 302
    games = json.loads(b"".join(guest.client.get("/accounts/export/")))["games"]
    assert ["unreadable" in game for game in games] == [False, True]

    assert guest.client.get(url).status_code in (200, 409)
    assert guest.client.get(f"{url}delete/").status_code == 200
    guest.client.post(f"{url}delete/")
    assert guest.listed_games() == [sound.pk]


def test_steps_that_do_not_replay_are_explained_and_logged(guest, caplog):
    url = guest.start().play("t2-t4").url
    guest.client.post(f"{url}share/")
    Game.objects.update(steps=["t1-t1"])
    for page in (f"{url}replay/", f"/replay/{guest.game.replay_link.token}/"):
        response = guest.client.get(page, {"at": 1})
        assert (response.status_code, "cannot be read" in response.text) == (409, True)
    assert guest.game_id in caplog.text


def test_a_fault_of_ours_is_not_blamed_on_the_game(guest, monkeypatch):
    guest.start()
    monkeypatch.setattr("games.table.views.table_reply", lambda *given, **named: {}["fault"])
    with pytest.raises(KeyError):
        guest.send("undo")
