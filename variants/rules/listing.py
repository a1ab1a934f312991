"""Listing moves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, permutations
from typing import NamedTuple

from variants.caching import cache_by_variant
from variants.cards import Cards
from variants.moves import Merci, Pair, Transfer, merci_of, notation_order
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, WASTE, Position, kind_of
from variants.rules.conditions import against_merci, against_transfer
from variants.rules.description import NO_FACES, Description

Movable = tuple[str, Cards]  # a pile, and cards on top of it that can be picked up together


class Choices(NamedTuple):
    movables: tuple[Movable, ...]
    moves: tuple[Transfer | Pair, ...]


@lru_cache(maxsize=16)  # a click asks once to look for a dead end, and again to draw the table
def described_choices(description: Description, position: Position) -> Choices:
    lifted: list[Movable] = []
    covered = {pile for pile in description.coverable if description.is_covered(position, pile)}
    for pile, cards in position.items():
        if cards and pile not in covered:
            lifted += _movables(description, pile, cards)
    pairs: list[Pair] = []
    if description.pairs:
        lifted.sort(key=lambda movable: notation_order(movable[0]))
        pairs += _pairs(description, lifted)
    transfers = [*_transfers(description, position, lifted)]
    if description.has_conditions:
        transfers = [m for m in transfers if not against_transfer(description, position, m)]
    if description.merci and not against_merci(description, position):
        transfers += _mercis(position, covered)
    return Choices(tuple(lifted), (*transfers, *pairs))


@cache_by_variant  # most piles are the same from one move to the next
def _movables(description: Description, pile: str, cards: Cards) -> tuple[Movable, ...]:
    rule, found = description.piles[pile], []
    for count in range(1, len(cards) + 1):
        top = cards[-count:]
        if not top[0].face_up:
            break
        if rule.lifts(top, len(cards)):
            found.append((pile, top))
        elif not rule.lift.skips_sizes:
            break
    return tuple(found)


def _transfers(
    description: Description, position: Position, lifted: list[Movable]
) -> Iterator[Transfer]:
    open_piles = chain(*description.targets.values())
    wanted = {pile: description.wanted(position, pile) for pile in open_piles}
    wanted_anywhere = NO_FACES.union(*wanted.values())
    for source, cards in lifted:
        if (face := cards[0][:2]) not in wanted_anywhere:
            continue
        taken_by = ""  # of the piles that one target means, only the first counts
        for target, pile in description.destinations[source]:
            is_wanted = face in wanted[pile] and target != taken_by
            if is_wanted and description.takes_so_many(position, pile, cards):
                yield Transfer(source, target, len(cards))
                taken_by = target


def _mercis(position: Position, covered: set[str]) -> Iterator[Merci]:
    for pile, cards in position.items():
        if kind_of(pile) == COLUMN and pile not in covered:
            yield from (merci_of(pile, n) for n in range(2, len(cards) + 1) if cards[-n].face_up)


def _pairs(description: Description, lifted: list[Movable]) -> Iterator[Pair]:
    faces = [(pile, cards[0][:2]) for pile, cards in lifted]
    for (one, first), (other, second) in combinations(faces, 2):
        if description.are_a_pair(one, other, first, second):
            yield Pair(one, other)


def conceivable_moves(position: Position) -> Iterator[Transfer | Pair]:
    """All that the notation can say of a position's cards, but for naming a cell."""
    filled = [pile for pile, cards in position.items() if cards]
    named = (pile for pile in position if kind_of(pile) in (COLUMN, RESERVE, FOUNDATION))
    targets = [FOUNDATION, *named, CELL, WASTE]
    for source in filled:
        for count in range(1, len(position[source]) + 1):
            yield from (Transfer(source, target, count) for target in targets)
            yield merci_of(source, count)
    yield from (Pair(one, other) for one, other in permutations(filled, 2))
