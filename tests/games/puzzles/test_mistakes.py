import re

import pytest

from games.coach.review import Review
from games.models import Game, Help
from games.puzzles.exercises import Mistake
from games.puzzles.models import Attempt, PuzzleRating
from tests.games.puzzles.solving import stage, watch
from tests.positions import LOST_AT_THIRD, after, input_for, inputs_for
from variants import VARIANTS
from variants.assists.choices import can_be_taken_back, make
from variants.solver import solve
from variants.solver.comparing import Comparison

pytestmark = pytest.mark.one_database

MISTAKES = "/puzzles/mistakes/"
SLUG, DEAL, LINE = LOST_AT_THIRD
RULES, BEFORE = VARIANTS[SLUG], after(SLUG, DEAL, LINE[:2])


@pytest.fixture
def given_up(lost, solver):
    Game.objects.leave()
    return lost


def test_a_game_that_is_still_going_is_not_served(lost, solver):
    assert "no lost game to learn from" in lost.client.get(MISTAKES).text
    assert not Help.objects.exists()


def test_it_serves_the_turning_point_privately_and_without_the_answer(given_up, stranger):
    url = given_up.open(MISTAKES).url
    assert f'data-puzzle="{SLUG} {DEAL} 2"' in given_up.text
    assert not given_up.hint
    assert Help.objects.get().kind == "review"
    assert stranger.client.get(url).status_code == 404
    assert "no lost game to learn from" in stranger.client.get(MISTAKES).text


def test_every_move_that_keeps_the_win_is_accepted_and_no_other(given_up):
    given_up.open(MISTAKES)
    stages = {"winnable": "right", "unwinnable": "wrong"}
    for move in RULES.legal_moves(BEFORE):
        given_up.send("undo", input_for(RULES, BEFORE, move))
        choice = make(RULES, BEFORE, move)
        judged = stages[solve(RULES, choice.after).verdict]
        assert stage(given_up) == ("asking" if can_be_taken_back(RULES, choice) else judged)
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


def solve_it(visitor):
    mistake = Mistake(Review(Game.objects.get()))
    for choice in mistake.played(" ".join(mistake.win)):
        if stage(visitor.send(input_for(mistake.variant, choice.before, choice.move))) == "right":
            return visitor
    raise AssertionError("The win was not accepted")


def test_a_mistake_waits_until_it_is_solved_without_the_answer(given_up):
    url = given_up.open(MISTAKES).url
    place = given_up.field("after")
    assert given_up.send("solution").hint
    solve_it(given_up)
    page = given_up.client.get(MISTAKES, {"after": place}).text
    assert "that you have just left is still unsolved" in page
    assert (given_up.open(MISTAKES).url, stage(given_up), given_up.hint) == (url, "asking", None)
    page = solve_it(given_up).client.get(MISTAKES).text
    assert "No mistake is waiting" in page
    assert "A mistake that you have solved: <b>1</b>" in page


def test_a_game_that_was_left_while_it_could_be_won_is_said_to_be_so(guest, solver):
    guest.open(f"/play/{SLUG}/{DEAL}/").send(input_for(RULES, RULES.deal(DEAL), LINE[0]))
    Game.objects.leave()
    assert "Could still be won when you left: <b>1</b>" in guest.client.get(MISTAKES).text


# A number stands for so many turns of the stock. The last move loses.
LOST_IN_34 = (
    "t2-f t4-t3 t1-t4 t3-t2x2 1 w-t1 2 w-t3 7 w-f 6 w-t2 1 w-f 6 w-f t7-f 4 w-f 1 w-t2 1 w-t7 6 "
    "w-t2 1 w-t7 t3-t7x2 12 w-t2 t4-t2x2 1 w-t3 1 w-t4 t7-t4x5 t7-f 10 w-f t6-f t7-f t7-t3 t2-t7 "
    "t2-f t7-t2x2 t3-t1x3 7 w-t3 t7-t3 4 w-t7 t4-t7x7 t4-f 6 w-f w-t5"
)


def test_turning_the_stock_solves_nothing(guest, solver):
    line = re.sub(r"\b\d+\b", lambda turns: "deal " * int(turns[0]), LOST_IN_34).split()
    inputs = inputs_for("klondike", 34, line)
    guest.start("klondike", 34).send(*inputs[:100]).send(*inputs[100:])
    Game.objects.leave()
    guest.open(MISTAKES)
    assert Review(Game.objects.get()).losing_move == line[-1]
    assert stage(guest.send("click s").send("click s")) == "asking"
    attempt = Attempt.objects.get()
    assert (attempt.move, attempt.was_solved, attempt.is_solved) == ("deal deal", None, False)
    assert stage(guest.send("undo", inputs[-1])) == "wrong"
    solve_it(guest.send("undo"))
    assert Attempt.objects.get().is_solved
