"""The parts of a rules page, from the game's description."""

from variants.words.rules_page.deal import the_deal
from variants.words.rules_page.goal import the_goal
from variants.words.rules_page.play import the_play
from variants.words.rules_page.score import the_score

__all__ = ["the_deal", "the_goal", "the_play", "the_score"]
