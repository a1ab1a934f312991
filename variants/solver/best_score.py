"""Playing on for points, by the visible cards, in a game that is played for its score."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from variants.moves import DEAL
from variants.position import Position
from variants.rules.unseen import shows_any, unseen_cards
from variants.rules.variant import Variant
from variants.solver.fair.player import Line

MOST_POSITIONS = 500


class _Try(NamedTuple):
    points: int
    shows_a_card: bool
    line: Line


def is_played_for_score(variant: Variant) -> bool:
    """Elsewhere a score only measures how a win was reached."""
    return bool(variant.scoring and (variant.scoring.is_money or variant.scoring.counts_runs))


def line_for_score(variant: Variant, position: Position, *, knows_stock: bool) -> Line:
    """Each line shows an unseen card or gains points, so following them cannot circle."""
    tries = [t for t in _tries(variant, position, knows_stock) if t.points > 0 or t.shows_a_card]
    best = max(tries, key=_merit, default=None)
    return best.line if best else ()


def _merit(found: _Try) -> tuple[int, bool, int]:
    """Points first, and then a card turned up on the table before one from the stock."""
    return found.points, found.line[-1] != DEAL, -len(found.line)


def _tries(variant: Variant, start: Position, knows_stock: bool) -> Iterator[_Try]:
    assert variant.scoring
    unseen = {card.id for card in unseen_cards(start, knows_stock=knows_stock)}
    so_far, seen = variant.scoring.score(start, []), {start}
    waiting: list[tuple[int, int, Position, Line]] = [(0, 0, start, ())]
    while waiting and len(seen) < MOST_POSITIONS:
        *_, position, before = heappop(waiting)
        for move in variant.legal_moves(position):
            if (after := variant.play(position, move)) not in seen:
                seen.add(after)
                line = (*before, move)
                points = variant.scoring.score(start, [*line]) - so_far
                is_news = shows_any(after, unseen) or after.shuffle != start.shuffle
                yield _Try(points, is_news, line)
                if not is_news:
                    heappush(waiting, (-points, len(seen), after, line))
