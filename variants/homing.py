"""Winning by foundation moves alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from variants.cards import SUITS, Card, Cards
from variants.moves import Move, Transfer
from variants.position import FOUNDATION, Position, kind_of

if TYPE_CHECKING:
    from variants.building import Builder

# With two decks, twins compete for a place. Every click asks about Finish, so the search is cut
# short after this many choices between them, and Finish is then offered a few moves later.
MOST_CHOICES = 40


def moves_home(game: "Builder", position: Position) -> Iterator[tuple[Transfer, Card]]:
    """The legal foundation moves with their cards, lowest card first."""
    tops = [(cards[-1], pile) for pile, cards in position.items() if cards]
    for card, pile in sorted(tops):
        move = Transfer(pile, FOUNDATION)
        if game.foundation_for(position, card) and not game.objection(position, move):
            yield move, card


def finishing_moves(game: "Builder", position: Position) -> list[Move] | None:
    piles = {p: cards for p, cards in position.items() if cards and kind_of(p) != FOUNDATION}
    if not piles or not all(cards[0].face_up for cards in piles.values()):  # these lie lowest
        return None
    if not _clears_if_twins_share(game, position):
        return None
    untried = [_Progress(piles, {suit: game.heights(position, suit) for suit in SUITS}, [])]
    for _ in range(MOST_CHOICES):
        progress = untried.pop()
        rivals = progress.send_unrivalled()
        if not progress.piles:
            return [Transfer(pile, FOUNDATION) for pile in progress.sources]
        untried += [progress.copy().send(pile) for pile in reversed(rivals)]
        if not untried:
            break
    return None


def _clears_if_twins_share(game: "Builder", position: Position) -> bool:
    """A quick test, exact with one deck. With two it lets twins share a place on a foundation."""
    piles = [list(cards) for p, cards in position.items() if cards and kind_of(p) != FOUNDATION]
    reached = {suit: max(game.heights(position, suit), default=0) for suit in SUITS}
    while ready := [p for p in piles if p and p[-1].rank <= reached[p[-1].suit] + 1]:
        for cards in ready:
            card = cards.pop()
            reached[card.suit] = max(reached[card.suit], card.rank)
    return not any(piles)


@dataclass
class _Progress:
    piles: dict[str, Cards]
    heights: dict[str, list[int]]
    sources: list[str]

    def copy(self) -> "_Progress":
        heights = {suit: [*both] for suit, both in self.heights.items()}
        return _Progress({**self.piles}, heights, [*self.sources])

    def send(self, pile: str) -> "_Progress":
        *beneath, card = self.piles.pop(pile)
        if beneath:
            self.piles[pile] = tuple(beneath)
        heights = self.heights[card.suit]
        heights[heights.index(card.rank - 1)] += 1
        self.sources.append(pile)
        return self

    def send_unrivalled(self) -> list[str]:
        """Sends each card whose twin cannot want its place, and gives the piles of the others."""
        while True:
            tops = sorted((cards[-1], pile) for pile, cards in self.piles.items())
            ready = [
                (card, pile) for card, pile in tops if card.rank - 1 in self.heights[card.suit]
            ]
            lowest = (pile for card, pile in ready if min(self.heights[card.suit]) == card.rank - 1)
            if not (pile := next(lowest, None)):
                return [pile for _, pile in ready]
            self.send(pile)
