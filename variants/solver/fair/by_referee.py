"""A short look-ahead in Python, for a variant that the generator cannot play."""

import heapq
from collections.abc import Iterator
from itertools import count, pairwise
from random import Random

from variants.cards import KING
from variants.moves import DEAL, Move
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, Position, kind_of
from variants.rules.safe_cards import cards_beneath, forced_move, only_moves_a_space
from variants.rules.unseen import looks_for_free, rearranged, shows_any, unseen_cards
from variants.rules.variant import Variant

MOST_STATES = 1000
OWN_LISTING = 25  # in states: what it costs to list moves by trying each against the objections

CARD, UNSEEN, BLOCKING, OUT_OF_ORDER, TAKEN_PLACE, MOVE = 12, 10, 4, 3, 4, 1

Line = tuple[Move, ...]


def choices(variant: Variant, position: Position, *, knows_stock: bool) -> Iterator[Line]:
    start = rearranged(position, Random(0), knows_stock=knows_stock)
    unseen = {card.id for card in unseen_cards(start, knows_stock=knows_stock)}
    lowest, lines = _cost(variant, start, unseen), list(_lines(variant, start, unseen))
    showing = [(cost, line) for cost, line, is_news in lines if is_news and line[-1] != DEAL]
    better = [(cost, line) for cost, line, is_news in lines if not is_news and cost < lowest]
    dealing = [(cost, line) for cost, line, is_news in lines if is_news and line[-1] == DEAL]
    if variant.stock and variant.stock.needs_full_columns:  # the spaces filled for it must stay so
        better, dealing = dealing, better
    yield min(showing or better or dealing, key=lambda found: found[0], default=(0, ()))[1]


def warm_up(variant: Variant) -> None:
    """There is nothing to compile."""


def _lines(variant: Variant, start: Position, unseen: set[int]) -> Iterator[tuple[int, Line, bool]]:
    """Best first: each line with its cost, and whether it ends with something irreversible."""
    waiting: list[tuple[int, int, Position, Line]] = [(0, 0, start, ())]
    seen, arrivals, spent = {start}, count(1), 0
    turns_freely = looks_for_free(variant)
    while waiting and spent < MOST_STATES:
        here_cost, _, here, line = heapq.heappop(waiting)
        spent += OWN_LISTING * variant.has_own_rules
        for move in variant.legal_moves(here):
            if only_moves_a_space(variant, here, move):
                continue
            after, spent = variant.play(here, move), spent + 1
            if after in seen:
                continue
            seen.add(after)
            is_shuffled = after.shuffle != here.shuffle
            is_news = is_shuffled or shows_any(after, unseen) or bool(forced_move(variant, after))
            cost = _cost(variant, here if is_shuffled else after, unseen) + MOVE * len(line)
            yield cost, (*line, move), is_news
            if not (is_news or variant.is_won(after)):
                urgency = here_cost if move == DEAL and turns_freely else cost
                heapq.heappush(waiting, (urgency, next(arrivals), after, (*line, move)))


def _cost(variant: Variant, position: Position, unseen: set[int]) -> int:
    if not (cards_left := variant.cards_left(position)):
        return -MOST_STATES * MOVE
    description, cost = variant.description, CARD * cards_left
    must_fill = bool(description.stock and description.stock.needs_full_columns and position[STOCK])
    for pile, cards in position.items():
        kind = kind_of(pile)
        if not cards or kind == FOUNDATION:
            cost += CARD * (must_fill and kind == COLUMN)
        elif kind == CELL:
            cost += TAKEN_PLACE
        elif kind != COLUMN:
            cost += UNSEEN * len(cards)
        else:
            shown = [card for card in cards if card.id not in unseen]
            cost += TAKEN_PLACE + UNSEEN * sum(not card.face_up for card in cards)
            followers, earliest = description.piles[pile].followers, KING
            for target_card, card in pairwise(shown):
                if card[:2] not in followers.get(target_card[:2], ()):
                    cost += OUT_OF_ORDER
                earliest = min(earliest, cards_beneath(target_card.rank, position.base))
                cost += BLOCKING * (cards_beneath(card.rank, position.base) > earliest)
    return cost
