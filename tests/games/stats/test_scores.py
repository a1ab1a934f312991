"""Scores at the table, and what a win earns."""

import random
import re

import pytest

from games.models import Game
from tests.positions import WINS, input_for, inputs_for
from variants import VARIANTS, seeds


def score(visitor):
    found = re.search(r'data-score="(.*?)"', visitor.text)
    return found and int(found[1])


def earned(visitor):
    return re.findall("<li[^>]*>(.*?)</li>", visitor.text.split('id="earned"')[1].split("</ul>")[0])


def win(visitor, seed, *first):
    visitor.start("golf", seed.deal)
    return visitor.send(*first, *inputs_for("golf", seed.deal, seed.line))


def test_undo_is_exact_and_the_run_is_shown(guest):
    assert score(guest.open("/play/golf/5/")) == 0
    assert score(guest.send("release").play("t7-w")) == 1
    assert (score(guest.play("t7-w")), guest.notice) == (3, "Run of 2")
    assert score(guest.send("undo")) == 1
    assert score(guest.open("/play/freecell/1/")) is None


@pytest.mark.parametrize(
    "slug", ["klondike", "klondike-draw-3", "klondike-vegas", "spider-1-suit", "tripeaks"]
)
def test_the_stored_score_follows_moves_undo_and_redo(guest, slug):
    variant, (deal, line), chance = VARIANTS[slug], WINS[slug], random.Random(1)
    guest.start(slug, deal).send(*inputs_for(slug, deal, line[: min(len(line) // 2, 60)]))
    for _ in range(60):
        position, inputs = guest.game.current, []
        while (moves := variant.legal_moves(position)) and (not inputs or chance.random() < 0.4):
            move = chance.choice(moves)
            inputs.append(input_for(variant, position, move))
            position = variant.play(position, move)
        before = chance.choice([[], [], [], ["undo", "redo"]])
        game = guest.send(*before, *inputs, *chance.choice([[], [], [], ["undo"] * 2])).game
        assert score(guest) == game.score == variant.scoring.score(game.opening, game.played_moves)


def test_the_balance_runs_across_games(guest):
    assert guest.start("klondike-vegas", 1).play("deal").notice == "Balance -52"
    assert guest.start("klondike-vegas", 2).play("deal").notice == "Balance -104"
    assert guest.client.get("/stats/klondike-vegas/").context["balance"] == -104


def test_a_deal_pays_once_however_often_it_is_won(guest):
    deal, line = WINS["klondike-vegas"]
    guest.start("klondike-vegas", deal)
    for _ in range(3):
        guest.send(*(inputs := inputs_for("klondike-vegas", deal, line))[:100]).send(*inputs[100:])
        assert guest.client.get("/stats/klondike-vegas/").context["balance"] == 208
        guest.send("restart")
    assert Game.objects.filter(status="won").count() == 3


def test_the_balance_counts_only_the_players_own_dealt_games(guest, stranger):
    stranger.start("klondike-vegas", 1).play("deal")
    guest.start("klondike-vegas-draw-3", 1).play("deal")
    for deal, unpaid in [(1, {"is_branch": True}), (2, {"deal": 0}), (3, {"is_started": False})]:
        game_id = guest.start("klondike-vegas", deal).play("deal").game_id
        Game.objects.filter(pk=game_id).update(**unpaid)
    assert guest.start("klondike-vegas", 4).play("deal").notice == "Balance -52"


def test_the_panel_says_what_each_win_earned(guest):
    by_length = sorted(seeds.winnable_deals("golf").values(), key=lambda seed: len(seed.line))
    short, middling, long = by_length[0], by_length[len(by_length) // 2], by_length[-1]
    assert earned(win(guest, middling)) == ["Your first win in this game", "No undo"]
    assert f"The solver took {len(middling.line)} moves." in guest.text
    assert "A streak of 2 wins" in earned(win(guest, long, "click s", "undo"))
    assert {"No undo", "New best: fewest moves"}.isdisjoint(earned(guest))
    assert "New best: fewest moves" in earned(win(guest, short))
    assert earned(win(guest, middling)) == ["No undo"]  # a deal counts once


def test_the_solvers_moves_come_after_the_winning_click(guest, solver):
    deal, line = WINS["bakers-dozen"]
    guest.start("bakers-dozen", deal).send(*inputs_for("bakers-dozen", deal, line))
    assert ("data-thinking" in guest.text, solver.searches) == (True, 0)
    assert "The solver took" in guest.poll().text
    assert "data-thinking" not in guest.text
    assert not guest.game.player.help.exists()


def test_the_overview_adds_up_and_each_game_has_its_own_records(guest):
    seed = next(iter(seeds.winnable_deals("golf").values()))
    win(guest, seed).start("klondike", 1).play("deal")
    guest.client.post("/play/klondike/new/", {"game": guest.game_id})
    guest.start("bakers-dozen", 1).play("t2-t4")
    overview = guest.client.get("/stats/")
    totals = overview.context["overall"]
    assert (totals.played, totals.won, totals.lost, totals.unfinished) == (3, 1, 1, 1)
    assert "<dt>Best time" not in overview.text
    golf = guest.client.get("/stats/golf/").context
    assert (golf["overall"].fewest_moves, len(golf["recent"])) == (len(seed.line), 1)
