"""Stored answers belong to the rules that they were proved under."""

from games.coach.solver_client import SolverClient
from games.models import Analysis
from variants import VARIANTS
from variants.building import Build
from variants.solver.questions import Question


class AnySuit(type(VARIANTS["freecell"])):
    slug, build = "freecell", Build.ANY_SUIT


def test_other_rules_under_one_slug_share_no_answer(guest, solver):
    game = guest.start("freecell", 1).game
    for variant in (game.variant, AnySuit(), game.variant):
        SolverClient(game).ask(Question(variant, game.opening))
    assert solver.searches == 2
    assert [answer.position_key for answer in Analysis.objects.all()] == [game.start_key] * 2


def test_a_start_key_keeps_its_value(guest):
    assert guest.start("golf", 669494).game.start_key == "cf4a4e0d7d42dd4d3263d5d4112f3602"
