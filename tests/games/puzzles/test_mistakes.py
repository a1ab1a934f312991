import pytest

from games.coach.review import Review
from games.models import Game, Help
from games.puzzles.exercises import Mistake
from games.puzzles.models import PuzzleRating
from tests.games.puzzles.solving import stage, watch
from tests.positions import LOST_AT_THIRD, after, input_for
from variants import VARIANTS
from variants.solver import solve
from variants.solver.comparing import Comparison

MISTAKES = "/puzzles/mistakes/"
SLUG, DEAL, LINE = LOST_AT_THIRD
RULES, BEFORE = VARIANTS[SLUG], after(SLUG, DEAL, LINE[:2])


@pytest.fixture
def given_up(lost, solver):
    Game.objects.leave()
    return lost


def test_a_game_that_is_still_going_is_not_served(lost, solver):
    assert "No new mistake" in lost.client.get(MISTAKES).text
    assert not Help.objects.exists()


def test_it_serves_the_turning_point_privately_and_without_the_answer(given_up, stranger):
    url = given_up.open(MISTAKES).url
    assert f'data-puzzle="{SLUG} {DEAL} 2"' in given_up.text
    assert not given_up.hint
    assert Help.objects.get().kind == "review"
    assert stranger.client.get(url).status_code == 404
    assert "No new mistake" in stranger.client.get(MISTAKES).text


def test_every_move_that_keeps_the_win_is_accepted_and_no_other(given_up):
    given_up.open(MISTAKES)
    stages = {"winnable": "right", "unwinnable": "wrong"}
    for move in RULES.legal_moves(BEFORE):
        given_up.send("undo", input_for(RULES, BEFORE, move))
        assert stage(given_up) == stages[solve(RULES, RULES.play(BEFORE, move)).verdict]
    assert "No new mistake" in given_up.client.get(MISTAKES).text
    assert not PuzzleRating.objects.exists()


def test_the_pages_wait_for_the_solver_without_holding_a_request(given_up, solver):
    solver.held = []
    while (page := given_up.client.get(MISTAKES)).status_code == 200:
        assert page["Refresh"]
        solver.held.pop()()
    unasked = next(m for m in RULES.legal_moves(BEFORE) if str(m) not in (LINE[2], best(given_up)))
    given_up.open(MISTAKES).send(input_for(RULES, BEFORE, unasked))
    assert stage(given_up) == "judging"
    solver.held.pop()()
    watch(given_up)
    assert stage(given_up) in ("right", "wrong")


def best(visitor):
    return Review(visitor.game).better_move


def test_bad_luck_is_no_mistake(given_up):
    review = Review(given_up.game)
    assert Mistake.found_by(review)
    review.comparison = Comparison(40, 20, 20, 10, line="t1-t2")
    assert not Mistake.found_by(review)


def test_a_lost_game_that_was_restarted_is_served(lost, solver):
    assert f'data-puzzle="{SLUG} {DEAL} 2"' in lost.send("restart").open(MISTAKES).text
