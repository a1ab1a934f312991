"""The best moves and the chance of a win, where some cards are not known even to the program.

The position holds the right faces in the unknown places, but in an order that means nothing.
"""

import math
import time
from collections.abc import Collection, Iterator
from functools import reduce
from random import Random

from variants.cards import Card
from variants.moves import Move
from variants.position import Position
from variants.rules.unseen import lists_stock, looks_for_free
from variants.rules.variant import Variant
from variants.solver import solving
from variants.solver.answers import Forecast
from variants.solver.fair import player
from variants.solver.fair.chances import wins_quickly

TRIALS, TRIALS_BY_REFEREE = 200, 10


def forecast(
    variant: Variant, position: Position, unknown: Collection[int], *, seconds: float | None = None
) -> Forecast:
    """`unknown` has the cards' ids. CPU `seconds` can cut the trials short, but change no move."""
    warm_up(variant)  # so that loading takes none of the time
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    line = tuple(_until_news(variant, position, unknown))
    most = TRIALS_BY_REFEREE if _is_slow(variant) else TRIALS
    outcomes = []
    for arrangement in _arrangements(position, unknown, most):
        after = reduce(variant.play, line, arrangement)
        is_won = _wins(variant, after, lists_stock(after, unknown), deadline)
        if time.thread_time() >= deadline:
            break
        outcomes.append(is_won)
    return Forecast(line, sum(outcomes), len(outcomes))


def warm_up(variant: Variant) -> None:
    player.warm_up(variant)
    if not _is_slow(variant):
        _wins(variant, variant.deal(1), knows_stock=False, deadline=math.inf)


def _until_news(variant: Variant, position: Position, unknown: Collection[int]) -> Iterator[Move]:
    """The player stops at any face-down card, so it is asked again after one that was listed."""
    knows_stock, shuffle = lists_stock(position, unknown), position.shuffle
    while line := player.fair_line(variant, position, knows_stock=knows_stock):
        for move in line:
            yield move
            position = variant.play(position, move)
            is_shown = any(card.face_up for card in _cards_of(position, unknown))
            if is_shown or position.shuffle != shuffle:
                return


def _arrangements(position: Position, unknown: Collection[int], most: int) -> Iterator[Position]:
    """No two alike, so a few unknown cards give few."""
    faces, luck = sorted(card[:2] for card in _cards_of(position, unknown)), Random(0)
    for order in dict.fromkeys(tuple(luck.sample(faces, len(faces))) for _ in range(most)):
        cards = {id: Card(*face, id, False) for id, face in zip(unknown, order, strict=True)}
        yield position.with_piles(
            {pile: tuple(cards.get(c.id, c) for c in held) for pile, held in position.items()}
        )


def _wins(variant: Variant, position: Position, knows_stock: bool, deadline: float) -> bool:
    if not _is_slow(variant):
        return wins_quickly(variant, position, knows_stock=knows_stock)
    knows_stock |= looks_for_free(variant)
    while time.thread_time() < deadline:
        lines = player.fair_lines(variant, position, knows_stock=knows_stock, may_solve=False)
        if not (line := next(lines, ())):
            break
        position = reduce(variant.play, line, position)
    return variant.is_won(position)


def _is_slow(variant: Variant) -> bool:
    return solving.search_for(variant) == solving.BY_REFEREE


def _cards_of(position: Position, ids: Collection[int]) -> Iterator[Card]:
    return (card for cards in position.values() for card in cards if card.id in ids)
