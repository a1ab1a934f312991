"""The parts of a rules page, from the game's description."""

from variants.rulebook.deal import the_deal
from variants.rulebook.goal import the_goal
from variants.rulebook.play import rules_behind, the_play
from variants.rulebook.score import the_score

__all__ = ["rules_behind", "the_deal", "the_goal", "the_play", "the_score"]
