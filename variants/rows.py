"""Places that lie in rows."""

from variants.cards import Card
from variants.position import COLUMN, Position, kind_of

FIRST_IN_A_ROW = 2


def rows_of(position: Position, length: int) -> list[list[str]]:
    places = [pile for pile in position if kind_of(pile) == COLUMN]
    return [places[start : start + length] for start in range(0, len(places), length)]


def settled_in(position: Position, row: list[str]) -> list[Card]:
    """The Two that starts a row, and the cards that follow it in suit without a break."""
    settled: list[Card] = []
    for rank, place in enumerate(row, FIRST_IN_A_ROW):
        card = position.top(place)
        if not card or card.rank != rank or (settled and card.suit != settled[0].suit):
            break
        settled.append(card)
    return settled


def settled_cards(position: Position, length: int) -> list[Card]:
    return [card for row in rows_of(position, length) for card in settled_in(position, row)]


def closed_up(position: Position) -> Position:
    """With the cards in their order, and any empty places last."""
    places = [pile for pile in position if kind_of(pile) == COLUMN]
    cards = sorted(map(position.__getitem__, places), key=len, reverse=True)
    return position.with_piles(dict(zip(places, cards, strict=True)))


def touching(place: int, places: int, length: int) -> list[int]:
    """By a side or a corner, counting from 0."""
    y, x = divmod(place, length)
    near = (n for n in range(places) if abs(n // length - y) <= 1 and abs(n % length - x) <= 1)
    return [other for other in near if other != place]
