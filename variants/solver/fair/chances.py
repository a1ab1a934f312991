"""How likely a win is, by what has been seen. Estimates, for a variant on the generator."""

from collections.abc import Iterator
from itertools import count
from random import Random

from variants.cards import Card
from variants.moves import DEAL, Move
from variants.position import STOCK, Position
from variants.rules.unseen import rearranged, unseen_cards
from variants.rules.variant import Variant
from variants.solver.fair.looking_ahead import CASUAL, QUICK, planner_for


def chance(variant: Variant, position: Position, *, knows_stock: bool) -> float:
    """The network's, after a short search."""
    planner = planner_for(variant, QUICK)
    planner.think(position, unseen_cards(position, knows_stock=knows_stock))
    return planner.chance()


def chance_after(variant: Variant, position: Position, move: Move, *, knows_stock: bool) -> float:
    """As it could be judged beforehand, so without any card that the move shows."""
    planner, unseen = planner_for(variant, QUICK), unseen_cards(position, knows_stock=knows_stock)
    ids = {card.id for card in unseen}
    is_news = variant.will_shuffle(position) or any(c.id in ids for c in position.get(STOCK, ()))
    is_a_blind_deal = move == DEAL and is_news
    planner.think(position if is_a_blind_deal else variant.play(position, move), unseen)
    return planner.chance(as_it_lies=is_a_blind_deal)


def trial_wins(variant: Variant, position: Position, *, knows_stock: bool, plays: int) -> int:
    """Of so many quick games, each with the unseen cards lying another way."""
    planner, luck = planner_for(variant, QUICK), Random(0)
    layouts = (rearranged(position, luck, knows_stock=knows_stock) for _ in range(plays))
    return sum(
        not planner.play_out(each, _unseen_at_play(variant, each, knows_stock)) for each in layouts
    )


def casual_wins(variant: Variant, position: Position) -> Iterator[bool]:
    """Game after game of the same cards, by a player who looks a move or two ahead and errs."""
    planner = planner_for(variant, CASUAL)
    planner.search["seed"] = 0
    yield not planner.play_out(position, _unseen_at_play(variant, position, False))
    for seed in count(1):
        yield not planner.play_again(seed)


def _unseen_at_play(variant: Variant, position: Position, knows_stock: bool) -> list[Card]:
    """A look through an endless stock costs nothing, so it is taken as made."""
    is_endless = bool(variant.stock and variant.stock.is_endless)
    return unseen_cards(position, knows_stock=knows_stock or is_endless)
