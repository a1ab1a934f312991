"""Hints from what the player can see.

Face-down cards are blanked before anything is tried, so positions that look alike get one hint.
Hints cannot loop. Each is a step on a shortest way to winning a card; or, with none in sight, to a
higher score that lowers it nowhere; or uses a stock that is finite or known to hold a useful card.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from variants.autoplay import forced_move
from variants.base import Variant
from variants.building import Build, Builder
from variants.cards import Card
from variants.gestures import is_idle
from variants.moves import DEAL, Move, Transfer
from variants.position import STOCK, WASTE, Position
from variants.stocks import DealRound

UNKNOWN_RANK = 40  # fits nowhere and pairs with nothing
LOOK_AHEAD, LOOK_AT = 4, 80  # moves deep, and positions in all
LOOK_FOR_A_CARD_AT = 50  # positions
LONGEST_CHAIN_SEARCH = 400  # positions


def fair_hint(rules: Variant, position: Position) -> Move | None:
    """A useful move, or None when nothing in sight makes progress."""
    seen = as_seen(position)
    if not isinstance(rules, Builder):
        return _start_of_longest_chain(rules, seen) or _deal_if_legal(rules, seen)
    if move := _way_to_progress(rules, seen):
        return move
    if rules.stock and rules.stock.is_endless and not seen[STOCK]:
        return DEAL if _next_pass_is_useful(rules, seen) else None
    return _deal_if_legal(rules, seen) or _filler(rules, seen)


def as_seen(position: Position) -> Position:
    blank = Card(UNKNOWN_RANK, "C", face_up=False)
    return position.with_piles(
        {
            pile: tuple(Card(*card[:2]) if card.face_up else blank for card in cards)
            for pile, cards in position.items()
        }
    )


def _deal_if_legal(rules: Variant, position: Position) -> Move | None:
    return None if rules.objection(position, DEAL) else DEAL


def _start_of_longest_chain(rules: Variant, start: Position) -> Move | None:
    """Where every move removes cards: the first of the sequence that clears the most."""
    best, fewest_left = None, rules.cards_left(start)
    waiting = [(move, rules.play(start, move)) for move in rules.card_moves(start)]
    for first, position in waiting:
        if rules.cards_left(position) < fewest_left:
            best, fewest_left = first, rules.cards_left(position)
        if len(waiting) < LONGEST_CHAIN_SEARCH:
            waiting += [(first, rules.play(position, move)) for move in rules.card_moves(position)]
    return best


def _undealt(position: Position) -> int:
    return len(position.get(STOCK, ())) + len(position.get(WASTE, ()))


def _score(rules: Builder, position: Position) -> int:
    """Higher is better: cards home, cards turned up, the stock used, and cards in order."""
    score = -12 * rules.cards_left(position)
    score -= 6 * _undealt(position)
    must_fill = isinstance(rules.stock, DealRound) and bool(position[STOCK])
    for cards in map(position.__getitem__, rules.columns):
        hidden = sum(not card.face_up for card in cards)
        score -= hidden * (30 + hidden) // 2  # the deepest piles first
        for host, card in pairwise(cards[hidden:]):
            if rules.build.allows(card, host):
                score += 2 + 3 * (rules.build is Build.ANY_SUIT and card.suit == host.suit)
        # A space that must be filled before dealing is no gain, or hints would fill and empty it.
        score += 0 if cards else (-2 if must_fill else 1)
    return score


def _after(rules: Builder, position: Position, move: Move) -> Position:
    position = rules.play(position, move)
    while forced := forced_move(rules, position):
        position = rules.play(position, forced)
    return position


def _results(rules: Builder, position: Position) -> Iterator[tuple[Move, Position]]:
    """Each card move that is worth making, with where it leads."""
    for move in rules.card_moves(position):
        if not is_idle(rules, position, move):
            yield move, _after(rules, position, move)


def _way_to_progress(rules: Builder, start: Position) -> Move | None:
    return _way_to_a_card(rules, start) or _way_to_more_order(rules, start)


def _cards_to_win(rules: Builder, position: Position) -> int:
    """Those not yet home. One that is face down, or not yet in a column, counts twice."""
    hidden = sum(not card.face_up for column in rules.columns for card in position[column])
    return rules.cards_left(position) + hidden + _undealt(position)


def _way_to_a_card(rules: Builder, start: Position) -> Move | None:
    """The first of the fewest moves that win a card, even if they break up runs on the way.

    Only whole layers are searched, so the search from the next position finds the rest of the way.
    """
    to_win, seen = _cards_to_win(rules, start), {start}
    layer: list[tuple[Move | None, Position]] = [(None, start)]
    while layer and len(seen) <= LOOK_FOR_A_CARD_AT:
        reached = [
            (first or move, after)
            for first, position in layer
            for move, after in _results(rules, position)
        ]
        if gains := [way for way in reached if _cards_to_win(rules, way[1]) < to_win]:
            return max(gains, key=lambda way: _score(rules, way[1]))[0]
        layer = []
        for first, position in reached:
            if position not in seen and _cards_to_win(rules, position) == to_win:
                seen.add(position)
                layer.append((first, position))
    return None


def _way_to_more_order(rules: Builder, start: Position) -> Move | None:
    """Breadth first, through moves that leave the score as it is, to one that raises it."""
    level, seen = _score(rules, start), {start}
    waiting: deque[tuple[Move | None, Position, int]] = deque([(None, start, 1)])
    while waiting:
        first, position, depth = waiting.popleft()
        scored = [(_score(rules, after), move, after) for move, after in _results(rules, position)]
        best = max(scored, key=lambda result: result[0], default=None)
        if best and best[0] > level:
            return first or best[1]
        for score, move, after in scored:
            if score == level and after not in seen and depth < LOOK_AHEAD and len(seen) < LOOK_AT:
                seen.add(after)
                waiting.append((first or move, after, depth + 1))
    return None


def _next_pass_is_useful(rules: Builder, position: Position) -> bool:
    """With the stock empty, the player has seen every card in the waste."""
    while not rules.objection(position, DEAL):
        position = rules.play(position, DEAL)
        if position[WASTE] and _way_to_progress(rules, as_seen(position)):
            return True
        if not position[STOCK]:
            break
    return False


def _filler(rules: Builder, position: Position) -> Move | None:
    """A card for a space that is holding up the deal, if one can be spared at no cost."""
    if not (isinstance(rules.stock, DealRound) and position[STOCK]):
        return None
    level = _score(rules, position)
    for move, after in _results(rules, position):
        fills = isinstance(move, Transfer) and not position.get(move.target, True)
        if fills and _score(rules, after) >= level:
            return move
    return None
