"""The "deal" and "play" parts of a rules page, from the game's description."""

from variants.rulebook.deal import the_deal
from variants.rulebook.play import the_play

__all__ = ["the_deal", "the_play"]
