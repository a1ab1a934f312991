"""Winning by foundation moves alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from variants.cards import SUITS, Card
from variants.moves import Move, Transfer
from variants.position import FOUNDATION, Position, kind_of

if TYPE_CHECKING:
    from variants.building import Builder


def moves_home(game: "Builder", position: Position) -> Iterator[tuple[Transfer, Card]]:
    """The legal foundation moves with their cards, lowest card first."""
    tops = [(cards[-1], pile) for pile, cards in position.items() if cards]
    for card, pile in sorted(tops):
        move = Transfer(pile, FOUNDATION)
        if game.foundation_for(position, card) and not game.objection(position, move):
            yield move, card


def finishing_moves(game: "Builder", position: Position) -> list[Move] | None:
    return _search(game, position, dead_ends=set()) if can_finish(game, position) else None


def can_finish(game: "Builder", position: Position) -> bool:
    """A quick test, exact with one deck. With two it lets twins share a place on a foundation."""
    piles = [list(cards) for p, cards in position.items() if cards and kind_of(p) != FOUNDATION]
    if not piles or not all(cards[0].face_up for cards in piles):  # face-down cards lie lowest
        return False
    reached = {suit: max(game.heights(position, suit), default=0) for suit in SUITS}
    while ready := [p for p in piles if p and p[-1].rank <= reached[p[-1].suit] + 1]:
        for cards in ready:
            card = cards.pop()
            reached[card.suit] = max(reached[card.suit], card.rank)
    return not any(piles)


def _search(game: "Builder", position: Position, dead_ends: set[Position]) -> list[Move] | None:
    if game.is_won(position):
        return []
    if position in dead_ends:
        return None
    choices = list(moves_home(game, position))
    # Order matters only when a card would take the one place that its twin could use.
    unrivalled = [
        (move, card)
        for move, card in choices
        if min(game.heights(position, card.suit)) == card.rank - 1
    ]
    for move, _ in unrivalled[:1] or choices:
        if (rest := _search(game, game.play(position, move), dead_ends)) is not None:
            return [move, *rest]
    dead_ends.add(position)
    return None
