"""Winning by foundation moves alone."""

from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from variants.autoplay import cards_beneath, heights
from variants.base import Variant
from variants.moves import IllegalMove, Move, Transfer
from variants.position import COLUMN, FOUNDATION, Position, kind_of

# With two decks, twins compete for a place. Every click asks about Finish, so the search is cut
# short after this many choices between them, and Finish is then offered a few moves later.
MOST_CHOICES = 40

Wanted = tuple[int, str]  # a card, as the height at which its suit's foundation takes it


def finishing_moves(rules: Variant, position: Position) -> list[Move] | None:
    game = rules.description
    reserve = game.rule_of(COLUMN).refilled_from
    if not game.builds_up_in_suit or (reserve and position[reserve]):
        return None
    left = {p: cards for p, cards in position.items() if cards and kind_of(p) != FOUNDATION}
    if not left or not all(cards[0].face_up for cards in left.values()):  # these lie lowest
        return None
    base = position.base
    piles = {p: [(cards_beneath(c.rank, base), c.suit) for c in cards] for p, cards in left.items()}
    if not (sources := _sources(_Progress(piles, heights(game, position), []))):
        return None
    moves: list[Move] = [Transfer(pile, FOUNDATION) for pile in sources]
    if not (rules.has_own_rules or rules.covered_by):
        return moves
    with suppress(IllegalMove):  # the search knew nothing of those
        return moves if rules.is_won(reduce(rules.play, moves, position)) else None
    return None


@dataclass
class _Progress:
    piles: dict[str, list[Wanted]]
    heights: dict[str, list[int]]
    sources: list[str]

    def copy(self) -> "_Progress":
        piles = {pile: [*cards] for pile, cards in self.piles.items()}
        return _Progress(piles, {s: [*both] for s, both in self.heights.items()}, [*self.sources])

    def send(self, pile: str) -> "_Progress":
        height, suit = self.piles[pile].pop()
        if not self.piles[pile]:
            del self.piles[pile]
        self.heights[suit][self.heights[suit].index(height)] += 1
        self.sources.append(pile)
        return self

    def send_unrivalled(self) -> list[str]:
        """Sends each card whose twin cannot want its place, and gives the piles of the others."""
        while True:
            tops = sorted((*cards[-1], pile) for pile, cards in self.piles.items())
            ready = [(h, suit, pile) for h, suit, pile in tops if h in self.heights[suit]]
            lowest = (pile for height, suit, pile in ready if min(self.heights[suit]) == height)
            if not (pile := next(lowest, None)):
                return [pile for *_, pile in ready]
            self.send(pile)

    def clears_if_twins_share(self) -> bool:
        """A quick test, exact with one deck. With two it lets twins share a place."""
        piles = [[*cards] for cards in self.piles.values()]
        reached = {suit: max(both) for suit, both in self.heights.items()}
        while ready := [
            cards for cards in piles if cards and cards[-1][0] <= reached[cards[-1][1]]
        ]:
            for cards in ready:
                height, suit = cards.pop()
                reached[suit] = max(reached[suit], height + 1)
        return not any(piles)


def _sources(start: _Progress) -> list[str]:
    """The pile of each card in turn, or nothing if no way was found."""
    untried = [start] if start.clears_if_twins_share() else []
    for _ in range(MOST_CHOICES):
        if not untried:
            break
        progress = untried.pop()
        rivals = progress.send_unrivalled()
        if not progress.piles:
            return progress.sources
        untried += [progress.copy().send(pile) for pile in reversed(rivals)]
    return []
