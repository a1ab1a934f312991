"""Sequences, themes, and what is said and recorded."""

import re
from datetime import date, timedelta

import pytest

from games.puzzles import choosing
from games.puzzles.exercises import Shipped
from games.puzzles.models import FIRST_RATING, Attempt
from games.puzzles.themes import THEME_NAMES
from tests.games.puzzles.solving import (
    drag,
    inputs_to_solve,
    rating,
    served_where,
    solution,
    stage,
    url_of,
    watch,
    wrong_moves,
)
from tests.positions import input_for
from variants.assists.best_try import Failure
from variants.moves import DEAL
from variants.seeds import puzzles

KLONDIKE = served_where("klondike", lambda row: {"stock", "sequence"} <= {*row.themes.split()})
SPIDER = served_where("spider", lambda row: row.cards == 104 and len(row.accepted) > 1)
GOLF = served_where("golf", lambda row: len(row.accepted) > 1)


def task(visitor):
    return re.sub("<.*?>", "", re.search('<p id="task">(.*?)</p>', visitor.text)[1])


@pytest.mark.parametrize("puzzle", [KLONDIKE, SPIDER, GOLF], ids=lambda puzzle: puzzle.slug)
def test_a_sequence_is_played_move_by_move_and_rated_at_its_end(guest, puzzle):
    *first, last = inputs_to_solve(puzzle)
    guest.open(url_of(puzzle))
    for given in first:
        assert stage(guest.send(given)) == "asking"
    assert Attempt.objects.get().was_solved is None
    assert 'id="themes"' not in guest.text
    guest.post(guest.batch(last, elapsed=12_000))
    assert stage(guest) == "right"
    assert 'id="themes"' in guest.text
    attempt = Attempt.objects.rated().get()
    assert attempt.rating_after == rating(guest) > FIRST_RATING
    assert attempt.themes == puzzles.served()[puzzle[:2]].themes
    assert (attempt.elapsed, bool(attempt.tried_at)) == (timedelta(seconds=12), True)
    assert stage(guest.send("undo", *first, last)) == "right"


def test_a_later_move_can_be_wrong(guest):
    exercise, (*played, _) = Shipped(GOLF), solution(GOLF)
    moves, position = " ".join(choice.steps[0] for choice in played), played[-1].after
    wrong = next(
        move
        for move in GOLF.variant.legal_moves(position)
        if exercise.judge(exercise.played(f"{moves} {move}")).stage == "wrong"
    )
    guest.open(url_of(GOLF)).send(
        *inputs_to_solve(GOLF)[:-1], input_for(GOLF.variant, position, wrong)
    )
    assert (stage(guest), Attempt.objects.get().was_solved) == ("wrong", False)


def test_a_seen_stock_is_shown_and_turns_freely_but_nothing_is_dealt(guest):
    position = KLONDIKE.position
    listed = re.findall(r'role="img" aria-label="(.*?)"', guest.open(url_of(KLONDIKE)).text)
    in_order = [card.name for card in position["w"] + position["s"][::-1]]
    assert listed == in_order
    once_round = ["click s"] * (len(in_order) + 1)
    assert stage(guest.send(*once_round)) == "asking"
    assert (Attempt.objects.get().move, Attempt.objects.get().was_solved) == ("", None)

    undealt = served_where("spider", lambda row: not _bars_dealing(puzzles.shipped()[row[:2]]))
    assert "Do it without dealing." in guest.open(url_of(undealt)).send("click s").text
    assert (stage(guest), 'id="known"' in guest.text) == ("asking", False)


def _bars_dealing(puzzle):
    return puzzle.variant.objection(puzzle.position, DEAL)


def test_a_move_that_can_be_taken_back_is_neither_right_nor_wrong(guest):
    def waiting_moves(row):
        exercise = Shipped(puzzles.shipped()[row[:2]])
        moves = exercise.variant.legal_moves(exercise.position)
        return [move for move in moves if exercise.waits(*exercise.played(str(move)))]

    puzzle = served_where("freecell", waiting_moves)
    guest.open(url_of(puzzle)).send(drag(puzzle, waiting_moves(puzzle)[0]))
    assert (stage(guest), Attempt.objects.get().was_solved) == ("asking", None)
    assert "decides nothing" in task(guest)


def test_a_missed_tactic_is_played_out_and_explained(guest):
    guest.open(url_of(SPIDER)).send(drag(SPIDER, wrong_moves(SPIDER)[0]))
    assert (stage(guest), watch(guest) > 0) == ("wrong", True)
    assert re.match("That wastes a move|That spoils it", task(guest))


@pytest.mark.parametrize("deal", [65, 3331])
def test_the_card_that_stays_buried_is_named(deal):
    puzzle = puzzles.shipped()["bakers-dozen", deal]
    exercise = Shipped(puzzle)
    for move in wrong_moves(puzzle):
        line, failure = exercise.failure(exercise.played(move))
        assert failure.phrase in (
            (Failure.BURIED, Failure.STILL_BURIED) if line else [Failure.NO_MOVE]
        )


def test_answer_warns_of_what_it_then_costs_and_leads_through_the_sequence(guest):
    assert 'popovertarget="answer-warning">Answer' in guest.open(url_of(SPIDER)).text
    cost = int(re.search(r"costs you (\d+) rating points", guest.text)[1])
    assert rating(guest.send("solution")) == FIRST_RATING - cost
    assert "answer-warning" not in guest.text
    for choice, given in zip(solution(SPIDER), inputs_to_solve(SPIDER), strict=True):
        assert guest.hint == str(choice.move)
        guest.send(given)
    assert (stage(guest), Attempt.objects.get().is_solved) == ("right", False)


def test_a_theme_can_be_trained_and_weak_puzzles_are_never_handed_out(guest):
    def shown():
        return puzzles.served()[guest.response.context["puzzle"].puzzle[:2]]

    assert list(THEME_NAMES) == list(puzzles.Theme)
    for theme in puzzles.Theme:
        assert len(choosing.Wanted(theme=theme).puzzles()) >= 100
    guest.open("/puzzles/?theme=hold")
    assert "hold" in shown().themes
    guest.open(f"/puzzles/?after={guest.field('after')}&theme={guest.field('theme')}")
    assert "hold" in shown().themes
    guest.open("/puzzles/?theme=space&variant=klondike")
    assert ("space" in shown().themes, shown().slug) == (True, "klondike")
    assert "?" not in guest.client.get("/puzzles/?theme=x&variant=y")["Location"]

    weak = next(puzzle for key, puzzle in puzzles.shipped().items() if key not in puzzles.served())
    guest.open(url_of(weak))
    assert guest.open("/puzzles/").url != url_of(weak)
    assert stage(guest.open(url_of(weak)).send(drag(weak, weak.answer))) == "right"
    days = (date(2027, 1, 1) + timedelta(days) for days in range(choosing.DAILY_SERVED_ROWS))
    dailies = {choosing.puzzle_on(day)[:2] for day in days}
    assert len(dailies & puzzles.served().keys()) == choosing.DAILY_SERVED_ROWS


def test_ratings_over_time_add_up_after_a_guest_logs_in(guest, stranger):
    guest.open(url_of(GOLF)).send("solution").sign_up()
    stranger.open(url_of(SPIDER)).send(*inputs_to_solve(SPIDER)).log_in()
    first, second = Attempt.objects.rated()
    assert first.rating_after == FIRST_RATING + first.rating_change
    assert second.rating_after == first.rating_after + second.rating_change


def test_a_strong_player_gains_no_more_by_solving_as_a_guest(guest, stranger):
    guest.open(url_of(GOLF)).send(*inputs_to_solve(GOLF)).sign_up()
    Attempt.objects.update(rating_change=1200, rating_after=FIRST_RATING + 1200)
    assert rating(stranger.open(url_of(SPIDER)).send(*inputs_to_solve(SPIDER))) > FIRST_RATING + 10
    stranger.log_in()
    assert rating(stranger.open(url_of(SPIDER))) <= FIRST_RATING + 1202


def test_when_a_kind_runs_out_it_is_said_and_an_unsolved_one_is_asked_afresh(guest, monkeypatch):
    monkeypatch.setattr(choosing.Wanted, "puzzles", lambda wanted: [GOLF, SPIDER])
    guest.open(url_of(GOLF)).send(*inputs_to_solve(GOLF))
    assert "No new puzzle" not in guest.open("/puzzles/?after=x").notice
    guest.send("solution")
    assert "No new puzzle of this kind is left" in guest.open("/puzzles/?after=x").notice
    assert (guest.url, guest.hint) == (url_of(SPIDER), None)
    guest.open("/puzzles/?after=" + guest.field("after"))
    assert (guest.url, stage(guest)) == (url_of(GOLF), "asking")


def test_a_post_without_a_click_rates_nothing(guest, stranger):
    solved = guest.open(url_of(GOLF)).send(*inputs_to_solve(GOLF)).text
    seen = re.search(r'data-seen="(.*?)"', solved)[1]
    assert stage(stranger.open(url_of(GOLF))) == "asking"
    stranger.post(stranger.batch(seen=seen))
    assert (stage(stranger), Attempt.objects.count()) == ("asking", 1)
