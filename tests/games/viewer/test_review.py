"""Reviews: the move that lost a game, and playing on from it."""

import random
import re
from datetime import timedelta

import pytest

from games.coach.solver_client import Decision
from games.coach.turning_point import TurningPoint
from games.models import Game
from tests.positions import LOST_AT_THIRD, WINS
from variants.solver import Verdict

pytestmark = [pytest.mark.one_database, pytest.mark.usefixtures("solver")]


def test_a_review_names_the_losing_move_and_shows_a_better_one(lost):
    lost.response = lost.client.get(f"{lost.url}review/")
    assert re.findall(r'aria-label="(Moves .*?)"', lost.text) == [
        "Moves 1 to 2: winnable",
        "Moves 3 to 4: lost",
    ]
    assert "Move 3 lost it" in lost.text
    assert lost.response.context["viewer"].at == 2
    assert lost.hint not in (None, LOST_AT_THIRD[2][2])
    assert re.findall(r'<path class="(mistake|hint)"', lost.text) == ["mistake", "hint"]
    assert re.findall(r'class="pile-number".*?<b>(\d)', lost.text) == list("12345678")
    assert "<b>3</b> <span>9 of clubs to row 3, on the 10 of clubs" in lost.text
    assert 'id="luck"' not in lost.text


@pytest.mark.parametrize(
    ("slug", "deal", "move", "finding"),
    [("klondike", 57, "t1-t7", "Bad luck."), ("golf", 12, "deal", "A mistake.")],
)
def test_a_review_tells_a_mistake_from_bad_luck(guest, slug, deal, move, finding):
    page = guest.client.get(guest.start(slug, deal).play(move).url + "review/").text
    assert "Move 1 lost it" in page
    assert f"<b>{finding}</b>" in page


def test_a_review_remembers_a_losing_move_that_was_taken_back(lost):
    page = lost.send("restart").client.get(f"{lost.url}review/").text
    assert "Move 3 lost it" in page
    assert "and have taken it back" in page


def test_playing_on_from_a_review_keeps_the_original(lost):
    Game.objects.update(elapsed=timedelta(seconds=60))
    original, url = lost.game, lost.url
    lost.open(lost.client.post(f"{url}branch/", {"at": 2})["Location"])
    assert (lost.game.steps, lost.game.elapsed.seconds) == (original.steps[:2], 30)
    assert Game.objects.get(pk=original.pk).played_steps == original.steps
    assert lost.client.post(f"{url}branch/", {"at": 99}).status_code == 400


def test_a_review_of_a_win_compares_its_length(guest):
    deal, line = WINS["freecell"]
    page = guest.client.get(guest.start("freecell", deal).play(*line).url + "review/?at=x").text
    assert f"Won in {len(line)} moves" in page
    assert "The solver takes " in page
    assert "Play on from here" not in guest.client.get(f"{guest.url}review/").text


def test_a_review_that_could_say_nothing_is_no_help(guest, solver):
    solver.is_full = True
    assert "busy" in guest.client.get(guest.start().play("t2-t4").url + "review/").text
    assert not guest.game.player.help.exists()


def test_the_turning_point_is_exact_unless_unknown_positions_hide_it():
    chance = random.Random(1)
    for _ in range(300):
        size = chance.randint(1, 60)
        first_lost, unknown = chance.randint(0, size), {chance.randrange(size) for _ in range(3)}

        def ask(n, first_lost=first_lost, unknown=unknown):
            truth = Verdict.WINNABLE if n < first_lost else Verdict.UNWINNABLE
            return Decision(Verdict.UNKNOWN if n in unknown else truth, [])

        turn = TurningPoint(range(size))
        turn.narrow(ask)
        assert turn.last_winnable < first_lost <= turn.first_lost
        assert set(range(turn.last_winnable + 1, turn.first_lost)) <= unknown
