import hashlib
from datetime import UTC, date, datetime, timedelta
from functools import reduce
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.play.goals import meets
from games.stats.daily import FIRST_DAY, featured_on, is_daily
from tests.positions import inputs_for
from tests.soak import rounds
from tests.visitor import Visitor
from variants import VARIANTS, seeds
from variants.seeds import goals
from variants.seeds.deals import unpacked
from variants.seeds.goals import GoalKind

GOALS = goals.read(seeds.FOLDER / goals.FILE)
SUIT, NO_UNDO, SCORE, MOVES = GOALS[:4]


@pytest.fixture
def set_day(monkeypatch):
    def on(day):
        now = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return on


def first_meeting(goal):
    """How many moves of its line meet it, or None."""
    game, line = Game.dealt(VARIANTS[goal.slug], goal.deal), unpacked(goal.packed_line)
    for game.cursor, move in enumerate(line, 1):
        game.steps, game.current = line, game.variant.play(game.current, move)
        game.status = "won" if game.variant.is_won(game.current) else "playing"
        if meets(game, goal):
            return game.cursor
    return None


def inputs_to_meet(goal):
    return inputs_for(goal.slug, goal.deal, unpacked(goal.packed_line)[: first_meeting(goal)])


def sit_down(visitor, goal, *inputs):
    visitor.start(goal.slug, goal.deal)
    for start in range(0, len(inputs), 100):
        visitor.send(*inputs[start : start + 100])
    return visitor


def calendar_day(visitor, day):
    context = visitor.client.get(f"/daily/?month={day:%Y-%m}").context
    [found] = (
        each for week in context["month"].weeks for each in week if each and each.date == day
    )
    return found.state, found.is_goal_met, context["record"].streak


def test_each_day_from_2027_has_its_featured_deals_goal_and_no_earlier_day_has_one():
    assert [goal.day for goal in GOALS] == [
        date(2027, 1, 1) + timedelta(n) for n in range(len(GOALS))
    ]
    assert all(featured_on(goal.day).goal == goal for goal in GOALS)
    assert {goal.kind for goal in GOALS[:31]} == set(GoalKind)
    assert {featured_on(FIRST_DAY + timedelta(n)).goal.kind for n in range(365)} == {"win"}


def test_the_released_goals_never_change():
    rows = (seeds.FOLDER / goals.FILE).read_text().splitlines()[:732]
    assert hashlib.sha256("".join(rows).encode()).hexdigest()[:16] == "b88a3cf2b60eaa09"


@pytest.mark.soak
def test_each_goal_is_met_on_the_way_to_a_win():
    for goal in [*goals.shipped().values()][: rounds(60, len(GOALS))]:
        variant = VARIANTS[goal.slug]
        end = reduce(variant.play, unpacked(goal.packed_line), variant.deal(goal.deal))
        assert variant.is_won(end), goal
        assert first_meeting(goal), goal


def test_the_command_carries_on_after_the_last_day(tmp_path, compiled_solver):
    [before, *_] = (
        goal
        for goal in GOALS
        if featured_on(goal.day + timedelta(1)).variant.slug == "bakers-dozen"
    )
    goals.append(tmp_path / goals.FILE, before)
    call_command(
        "goals", f"--until={before.day + timedelta(1)}", f"--folder={tmp_path}", stderr=StringIO()
    )
    kept, added = goals.read(tmp_path / goals.FILE)
    assert (kept, added.deal) == (before, featured_on(added.day).deal)
    assert added.kind is not before.kind
    assert added.kind is GoalKind.WIN or first_meeting(added)


@pytest.mark.parametrize(
    ("goal", "words"), [(SUIT, "complete one suit"), (SCORE, f"reach a score of {SCORE.target}")]
)
def test_a_goal_short_of_a_win_keeps_the_streak_and_costs_no_query(guest, set_day, goal, words):
    set_day(goal.day)
    *earlier, last = inputs_to_meet(goal)
    assert sit_down(guest, goal, *earlier).notice == f"Goal: {words}"
    assert f"Goal: {words}" in guest.client.get("/").text
    assert calendar_day(guest, goal.day) == ("", False, 0)
    with CaptureQueriesContext(connection) as queries:
        guest.send(last)
    assert len([query for query in queries if "checkpoint" not in query["sql"]]) == 2
    assert guest.notice == "You have met the daily goal."
    assert guest.send("undo").notice == f"Goal: {words} · Goal met"
    guest.sign_up()
    assert calendar_day(guest, goal.day) == ("on time", True, 1)
    assert "fall from 1 to 0" in guest.client.get(f"{guest.url}delete/").text


def test_a_goal_counts_within_a_batch_and_is_caught_up_later_but_not_met_early(guest, set_day):
    set_day(SUIT.day - timedelta(1))
    assert "Goal" not in sit_down(guest, SUIT, *inputs_to_meet(SUIT)).notice
    set_day(SUIT.day + timedelta(1))
    assert not guest.send("release").game.goal_met_on
    guest.send("undo", "redo", "undo")
    assert calendar_day(guest, SUIT.day) == ("caught up", True, 0)
    assert guest.send("release").notice == "1 Jan · Goal: complete one suit · Goal met"


def test_a_deal_that_comes_round_again_does_not_pass_its_old_goal_off_as_todays(guest, set_day):
    later = (SUIT.day + timedelta(n) for n in range(1, 2000))
    set_day(day := next(day for day in later if is_daily(SUIT.slug, SUIT.deal, day)))
    *earlier, last = inputs_to_meet(SUIT)
    assert "suit" not in sit_down(guest, SUIT, *earlier).notice
    assert guest.send(last).notice == "You have met the goal of an earlier day."
    assert "Goal: win the deal" in guest.open(guest.url).notice
    assert calendar_day(guest, day) == ("", False, 0)


@pytest.mark.parametrize("goal", [NO_UNDO, MOVES], ids=lambda goal: goal.kind)
def test_a_win_that_misses_the_goal_still_keeps_the_streak(guest, set_day, monkeypatch, goal):
    set_day(goal.day)
    inputs = inputs_to_meet(goal)
    assert "<li>Goal met</li>" in sit_down(guest, goal, *inputs).text
    assert calendar_day(guest, goal.day) == ("on time", True, 1)
    one_too_few = goal._replace(target=guest.game.move_count - 1)
    monkeypatch.setitem(goals.shipped(), (goal.slug, goal.deal), one_too_few)
    other = sit_down(Visitor(Client()), goal, inputs[0], "undo")
    assert ("Missed" in other.notice) == (goal is NO_UNDO)
    other.send(*inputs[:50]).send(*inputs[50:])
    assert "Goal met" not in other.text
    assert calendar_day(other, goal.day) == ("on time", False, 1)
