"""How likely a win is, by what has been seen. Estimates, for a variant on the generator."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from random import Random
from statistics import fmean
from typing import NamedTuple

from variants.cards import Card
from variants.moves import DEAL, Move
from variants.position import STOCK, Position
from variants.rules.unseen import looks_for_free, rearranged, unseen_cards
from variants.rules.variant import Variant
from variants.solver.fair.looking_ahead import CASUAL, CASUAL_WITH_ALL_ON_SHOW, QUICK, planner_for

STOCK_ORDERS = 6  # over which a chance is averaged, while an endless stock is unseen


class Trial(NamedTuple):
    cards_left: int
    plans: int  # a measure of its work that is the same on every machine


def chance(variant: Variant, position: Position, *, knows_stock: bool) -> float:
    """The network's, after a short search."""
    return fmean(_thought(variant, *sight) for sight in _sights(variant, position, knows_stock))


def chance_after(variant: Variant, position: Position, move: Move, *, knows_stock: bool) -> float:
    """As it could be judged beforehand, so without any card that the move shows."""

    def judged(before: Position, unseen: list[Card]) -> float:
        is_news = variant.will_shuffle(before) or not set(unseen).isdisjoint(before.get(STOCK, ()))
        if move == DEAL and is_news:
            return _thought(variant, before, unseen, as_it_lies=True)
        return _thought(variant, variant.play(before, move), unseen)

    return fmean(judged(*sight) for sight in _sights(variant, position, knows_stock))


def trials(
    variant: Variant, position: Position, *moves: Move, knows_stock: bool
) -> Iterator[Trial]:
    """Quick games that begin with the moves, each with the unseen cards lying another way.

    The ways are the same whatever the moves, so two moves can be compared game by game.
    """
    luck = Random(0)
    while True:
        start = reduce(variant.play, moves, rearranged(position, luck, knows_stock=knows_stock))
        planner = planner_for(variant, QUICK)
        cards_left = planner.play_out(start, _unseen_at_play(variant, start, knows_stock))
        yield Trial(cards_left, int(planner.playout["plans"]))


def wins_quickly(variant: Variant, position: Position, *, knows_stock: bool = False) -> bool:
    unseen = _unseen_at_play(variant, position, knows_stock)
    return not planner_for(variant, QUICK).play_out(position, unseen)


def casual_wins(variant: Variant, position: Position) -> Iterator[bool]:
    """Game after game of the same cards, by a player who looks a move or two ahead and errs."""
    planner = planner_for(
        variant, CASUAL if variant.hides_cards(position) else CASUAL_WITH_ALL_ON_SHOW
    )
    planner.search["seed"] = 0
    yield not planner.play_out(position, _unseen_at_play(variant, position, False))
    for seed in count(1):
        yield not planner.play_again(seed)


def _unseen_at_play(variant: Variant, position: Position, knows_stock: bool) -> list[Card]:
    return unseen_cards(position, knows_stock=knows_stock or looks_for_free(variant))


def _sights(
    variant: Variant, position: Position, knows_stock: bool
) -> Iterator[tuple[Position, list[Card]]]:
    """The networks know an endless stock only as seen, so an unseen one is imagined a few ways."""
    unseen = unseen_cards(position, knows_stock=knows_stock)
    if unseen == _unseen_at_play(variant, position, knows_stock):
        yield position, unseen
        return
    luck = Random(0)
    for _ in range(STOCK_ORDERS):
        imagined = rearranged(position, luck, knows_stock=False)
        yield imagined, unseen_cards(imagined, knows_stock=True)


def _thought(
    variant: Variant, position: Position, unseen: list[Card], *, as_it_lies: bool = False
) -> float:
    if variant.is_won(position):
        return 1.0
    planner = planner_for(variant, QUICK)
    planner.think(position, unseen)
    return planner.chance(as_it_lies=as_it_lies)
