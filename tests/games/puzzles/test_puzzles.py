import json
import re
from datetime import date, timedelta

import pytest

from games.models import Game, Player
from games.puzzles import choosing
from games.puzzles.models import FIRST_RATING, Attempt
from games.puzzles.ratings import rating_of_puzzle
from games.stats.daily import FIRST_DAY
from tests.games.puzzles.solving import PUZZLE, drag, rating, stage, url_of, watch, wrong_moves
from tests.server import PASSWORD
from variants.assists.best_try import best_try
from variants.seeds import puzzles

URL, RIGHT, WRONG = (
    url_of(PUZZLE),
    drag(PUZZLE, PUZZLE.answer),
    drag(PUZZLE, wrong_moves(PUZZLE)[0]),
)
OTHER = next(puzzle for puzzle in puzzles.shipped().values() if puzzle.slug == "black-hole")


@pytest.mark.parametrize("url", ["/puzzles/", "/puzzles/daily/"])
def test_the_board_names_its_puzzle_and_looking_stores_nothing(guest, url):
    slug, deal, played = re.search(r'data-puzzle="(.*?)"', guest.open(url).text)[1].split()
    assert len(puzzles.shipped()[slug, int(deal)].line.split()) == int(played)
    assert not Player.objects.exists()


def test_the_markup_is_the_same_whatever_the_answer(guest, monkeypatch):
    def markup():
        guest.open(URL).send(f"click {PUZZLE.answer.split('-')[0]}")
        Attempt.objects.all().delete()
        return re.sub(r'(data-id=|"batch" value=)"[^"]*"', "", guest.text)

    shown = markup()
    other = PUZZLE._replace(answer=wrong_moves(PUZZLE)[0], then="")
    monkeypatch.setitem(puzzles.shipped(), PUZZLE[:2], other)
    assert markup() == shown


def test_a_right_move_is_explained_rated_and_can_be_played_on(guest, solver):
    assert stage(guest.open(URL).send(RIGHT)) == "right"
    assert re.search(r"Right: .*? Next: ", guest.text)
    assert rating(guest) > FIRST_RATING
    assert rating_of_puzzle(PUZZLE) < PUZZLE.rating
    guest.open(guest.client.post(URL, {"play_on": ""})["Location"])
    assert (
        guest.game.current.describe()
        == PUZZLE.variant.play(PUZZLE.position, PUZZLE.answer).describe()
    )
    guest.follow_hints_to_a_win()
    assert not guest.client.get("/stats/").context["overall"].played


def test_a_wrong_move_is_shown_failing_and_only_the_first_try_is_rated(guest):
    move = max(wrong_moves(PUZZLE), key=lambda move: len(line_after(move)))
    assert stage(guest.open(URL).send(drag(PUZZLE, move))) == "wrong"
    assert watch(guest) == len(line_after(move)) > 0
    assert "That loses." in guest.text
    assert "data-targets" not in guest.text
    assert (fallen := rating(guest)) < FIRST_RATING
    assert guest.client.post(URL, {"play_on": ""})["Location"] == URL
    assert stage(guest.send("undo", RIGHT)) == "right"
    assert rating(guest) == fallen
    assert rating_of_puzzle(PUZZLE) > PUZZLE.rating


def line_after(move):
    return best_try(PUZZLE.variant, PUZZLE.variant.play(PUZZLE.position, move)).line


@pytest.mark.parametrize("inputs", [(WRONG, "undo", RIGHT), ("solution", "undo", RIGHT)])
def test_one_batch_cannot_take_back_a_wrong_move_or_a_look_at_the_answer(guest, inputs):
    guest.open(URL).send(*inputs)
    assert Attempt.objects.get().was_solved is False


def test_the_answer_is_drawn_when_asked_for_but_not_by_a_hint(guest):
    assert not guest.open(URL).send("hint", "check", "finish", "safe").hint
    assert Attempt.objects.get().was_solved is None
    assert guest.send("solution").hint == PUZZLE.answer


def test_settings_that_move_cards_are_set_aside(guest):
    guest.choose(one_tap=True, autoplay=True)
    assert stage(guest.open(URL).send(f"click {PUZZLE.answer.split('-')[0]}")) == "asking"
    assert "data-selected" in guest.text


def test_a_batch_counts_once_and_a_stale_one_not_at_all(guest):
    first, stale = guest.open(URL).batch(RIGHT), guest.batch(WRONG)
    for batch in (first, first):
        assert "data-stale" not in guest.post(batch).text
    assert "data-stale" in guest.post(stale).text
    assert (Attempt.objects.get().revision, stage(guest)) == (1, "right")
    assert guest.post(guest.batch("move x")).status_code == 400


def test_it_works_without_scripts(guest):
    assert guest.client.post(URL, guest.open(URL).batch(WRONG))["Location"] == URL
    assert (stage(guest.open(URL)), watch(guest)) == ("wrong", 0)


@pytest.mark.parametrize("change", [-200, 500])
def test_the_next_puzzle_is_untried_and_near_the_players_rating(guest, change, monkeypatch):
    monkeypatch.setattr(choosing, "NEAREST", 1)
    guest.open(URL).send(RIGHT)
    Attempt.objects.update(rating_change=change)
    found = guest.open("/puzzles/").response.context["puzzle"].puzzle
    assert abs(found.rating - FIRST_RATING - change) < 20
    guest.send("solution")
    Attempt.objects.exclude(deal=PUZZLE.deal, slug=PUZZLE.slug).update(rating_change=0)
    assert guest.open("/puzzles/").response.context["puzzle"].puzzle != found
    assert guest.client.get("/puzzles/?variant=nestor")["Location"].startswith("/puzzles/nestor/")


def test_a_days_puzzle_never_changes_and_none_repeats():
    days = [FIRST_DAY + timedelta(days) for days in range((choosing.SERVED_FROM - FIRST_DAY).days)]
    assert len({choosing.puzzle_on(day) for day in days}) == len(days)
    assert choosing.puzzle_on(date(2026, 1, 1))[:2] == ("black-hole", 2)


def test_tries_move_into_the_account_and_are_exported_and_erased(guest, stranger):
    guest.open(URL).send(WRONG).sign_up()
    fallen = rating(guest)
    stranger.open(URL).send(RIGHT).open(url_of(OTHER)).send(drag(OTHER, OTHER.answer))
    stranger.log_in()
    assert (gained := Attempt.objects.get(slug=OTHER.slug).rating_change) > 0
    exported = json.loads(stranger.client.get("/accounts/export/").text)
    assert [(p["variant"], p["was_solved"]) for p in exported["puzzles"]] == [
        (PUZZLE.slug, False),
        (OTHER.slug, True),
    ]
    assert exported["puzzle_rating"] == fallen + gained
    stranger.client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Attempt.objects.exists()


def test_one_players_try_is_not_anothers(guest, stranger):
    guest.open(URL).send(RIGHT)
    assert stage(stranger.open(URL)) == "asking"
    assert stranger.client.get("/puzzles/klondike/999999/").status_code == 404
    assert not Game.objects.exists()
