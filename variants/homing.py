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
    if game.is_won(position) or not _could_finish(game, position):
        return None
    return _search(game, position, dead_ends=set())


def _could_finish(game: "Builder", position: Position) -> bool:
    """A quick test, exact with one deck. With two it lets twins share a place on a foundation."""
    piles = [list(cards) for pile, cards in position.items() if kind_of(pile) != FOUNDATION]
    if not all(card.face_up for cards in piles for card in cards):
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
