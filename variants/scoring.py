"""Scores. Each follows from a game's moves alone, so an old game has one and undo is exact.

Every click shows the score, so none of these replays the cards: they only count.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from variants.cards import KING
from variants.moves import Move, Transfer, UseStock, goes_home
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of


class Scoring(ABC):
    is_money = False  # if so, a player's games add up to a balance
    counts_runs = False

    @abstractmethod
    def score(self, start: Position, moves: list[Move]) -> int: ...

    def run(self, moves: list[Move]) -> int:
        """The cards played in a row just now, where that matters to the score."""
        return 0


@dataclass(frozen=True)
class Standard(Scoring):
    """Points for each card that makes progress, and a price for each new pass. Never below 0."""

    drawn: int  # cards in one turn of the stock
    pass_price: int
    free_turnovers: int = 0

    def score(self, start: Position, moves: list[Move]) -> int:
        size = {pile: len(cards) for pile, cards in start.items()}
        hidden = {pile: sum(not card.face_up for card in cards) for pile, cards in start.items()}
        score = turnovers = 0
        for move in moves:
            if isinstance(move, Transfer):
                source = move.source
                size[source] -= move.count
                size[move.target] = size.get(move.target, 0) + move.count
                score += _PROGRESS.get((kind_of(source), kind_of(move.target)), 0)
                if kind_of(source) == COLUMN and 0 < size[source] == hidden[source]:
                    hidden[source] -= 1
                    score += _TURNED_UP
            elif drawn := min(size[STOCK], self.drawn):
                size[STOCK], size[WASTE] = size[STOCK] - drawn, size[WASTE] + drawn
            else:
                size[STOCK], size[WASTE], turnovers = size[WASTE], 0, turnovers + 1
                score -= self.pass_price * (turnovers > self.free_turnovers)
            score = max(score, 0)
        return score


_TURNED_UP = 5
_PROGRESS = {
    (COLUMN, FOUNDATION): 10,
    (WASTE, FOUNDATION): 10,
    (WASTE, COLUMN): 5,
    (FOUNDATION, COLUMN): -15,
}


class MovesAndSuits(Scoring):
    """500, less 1 for each move or deal, and 100 for each suit, whose leaving is no move."""

    def score(self, start: Position, moves: list[Move]) -> int:
        suits = sum(map(goes_home, moves))
        return 500 - (len(moves) - suits) + 100 * (suits + _cards_home(start) // KING)


class Runs(Scoring):
    """The first card of a run scores 1, the second 2, and so on. Turning the stock ends it."""

    counts_runs = True

    def score(self, start: Position, moves: list[Move]) -> int:
        return sum(length * (length + 1) // 2 for length in _runs(moves))

    def run(self, moves: list[Move]) -> int:
        return next(iter(_runs(reversed(moves))), 0)


class Stake(Scoring):
    """The pack costs 52, and each card that is home pays 5."""

    is_money = True

    def score(self, start: Position, moves: list[Move]) -> int:
        back = sum(map(_leaves_home, moves))
        return -52 + 5 * (_cards_home(start) + sum(map(goes_home, moves)) - back)


def _leaves_home(move: Move) -> bool:
    return isinstance(move, Transfer) and kind_of(move.source) == FOUNDATION


def _cards_home(position: Position) -> int:
    return sum(len(cards) for pile, cards in position.items() if kind_of(pile) == FOUNDATION)


def _runs(moves: Iterable[Move]) -> Iterable[int]:
    """Their lengths, with a 0 for each stretch of turning."""
    stretches = groupby(moves, lambda move: isinstance(move, UseStock))
    return (0 if is_turning else len(list(stretch)) for is_turning, stretch in stretches)
