"""Listing moves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations, takewhile

from variants.cards import Cards
from variants.description import Description
from variants.moves import Pair, Transfer, notation_order
from variants.position import CELL, COLUMN, FOUNDATION, WASTE, Position, kind_of


def handfuls(game: Description, position: Position) -> list[tuple[str, Cards]]:
    """The cards that the description lets a player pick up, with their piles."""
    found: list[tuple[str, Cards]] = []
    for pile, cards in position.items():
        if cards and not game.is_covered(position, pile):
            found += _handfuls(game, pile, cards)
    return found


@lru_cache(maxsize=8192)  # most piles are the same from one move to the next
def _handfuls(game: Description, pile: str, cards: Cards) -> tuple[tuple[str, Cards], ...]:
    tops = (cards[-count:] for count in range(1, len(cards) + 1))
    face_up = takewhile(lambda top: top[0].face_up, tops)
    return tuple((pile, top) for top in face_up if game.piles[pile].lifts(top, len(cards)))


@lru_cache(maxsize=16)  # a click asks once to look for a dead end, and again to draw the table
def described_moves(game: Description, position: Position) -> tuple[Transfer | Pair, ...]:
    lifted = handfuls(game, position)
    if game.pairs:
        lifted.sort(key=lambda handful: notation_order(handful[0]))
    takers = [
        (target, pile, wanted)
        for target, piles in game.targets.items()
        for pile in piles
        if (wanted := game.wanted(position, pile))
    ]
    moves: list[Transfer | Pair] = []
    for source, cards in lifted:
        face, barred, done = cards[0][:2], game.barred[source], {source, kind_of(source)}
        for target, pile, wanted in takers:
            if target in barred or face not in wanted or target in done:
                continue
            if game.takes_so_many(position, pile, cards):
                moves.append(Transfer(source, target, len(cards)))
                done.add(target)
    if game.pairs:
        moves += [
            Pair(one, other)
            for (one, first), (other, second) in combinations(lifted, 2)
            if game.are_a_pair(one, other, first[0][:2], second[0][:2])
        ]
    return tuple(moves)


def conceivable_moves(position: Position) -> Iterator[Transfer | Pair]:
    """All that the notation can say of a position's cards, but for naming a cell."""
    filled = [pile for pile, cards in position.items() if cards]
    named = (pile for pile in position if kind_of(pile) in (COLUMN, FOUNDATION))
    targets = [FOUNDATION, *named, CELL, WASTE]
    for source in filled:
        for count in range(1, len(position[source]) + 1):
            yield from (Transfer(source, target, count) for target in targets)
    yield from (Pair(one, other) for one, other in permutations(filled, 2))
