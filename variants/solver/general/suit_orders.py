"""Losses where the columns only give up cards, and each foundation follows the one above it.

A card that goes home there only lets more follow. So in the easier game in which all cards outside
the columns are within reach, the one choice is the order in which the suits are started.
`planning.py` says which games this describes.
"""

from collections.abc import Iterator

from variants.position import COLUMN, FOUNDATION, Position, kind_of
from variants.rules.description import Description


def some_order_clears_columns(description: Description, position: Position) -> bool:
    if not any(position[column] for column in description.by_kind[COLUMN]):
        return True
    starts = []
    for home, after in _moves_home(description, position):
        if position[home]:
            return some_order_clears_columns(description, after)
        starts.append(after)
    return any(some_order_clears_columns(description, after) for after in starts)


def _moves_home(description: Description, position: Position) -> Iterator[tuple[str, Position]]:
    wanted = {home: description.wanted(position, home) for home in description.by_kind[FOUNDATION]}
    faces = frozenset().union(*wanted.values())
    for pile, cards in position.items():
        in_reach = () if pile in wanted else cards[-1:] if kind_of(pile) == COLUMN else cards
        for card in (card for card in in_reach if card[:2] in faces):
            home = next(home for home in wanted if card[:2] in wanted[home])
            rest = tuple(other for other in cards if other != card)
            yield home, position.with_piles({pile: rest, home: (*position[home], card)})
