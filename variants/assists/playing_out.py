"""Finish where the foundations have orders of their own, or spaces are refilled: by the referee."""

from collections.abc import Iterator

from variants.assists import figures
from variants.moves import DEAL, Move, Transfer
from variants.position import FOUNDATION, STOCK, WASTE, Position
from variants.rules.description import Goal
from variants.rules.variant import Variant
from variants.stocks import DealToReserves, Draw

MOST_TO_TURN = 12  # cards in the stock and waste. Every click asks, and each turn is played


def moves_to_win(variant: Variant, start: Position, most_dead_ends: int) -> list[Move] | None:
    """Foundation moves and turns of the stock. None if a short search finds no way."""
    if not (figures.is_built_card_by_card(variant.description) or _fills_columns(variant)):
        return None
    is_drawn = isinstance(variant.stock, Draw | DealToReserves)
    may_turn = is_drawn and len(start[STOCK]) + len(start.get(WASTE, ())) <= MOST_TO_TURN
    piles = (cards for pile, cards in start.items() if not (may_turn and pile == STOCK))
    if not all(card.face_up for cards in piles for card in cards):
        return None
    line: list[Move] = []
    path, seen = [(start, _choices(variant, start, may_turn))], {start}
    while path and len(seen) - len(path) < most_dead_ends:
        position, choices = path[-1]
        if (move := next(choices, None)) is None:
            if line and variant.is_won(position):
                return line
            del path[-1], line[-1:]
        elif (after := variant.play(position, move)) not in seen:
            seen.add(after)
            line.append(move)
            path.append((after, _choices(variant, after, may_turn)))
    return None


def _fills_columns(variant: Variant) -> bool:
    """Whether a column that has started rightly is as good as a foundation."""
    return variant.goal is Goal.PILES_IN_ORDER


def _choices(variant: Variant, position: Position, may_turn: bool) -> Iterator[Move]:
    """The move to the lowest foundation, and its rivals for that card or place. The rest keep."""
    description, found = variant.description, []
    homes = [*variant.foundations]
    if _fills_columns(variant):
        rules = ((pile, description.piles[pile]) for pile in variant.columns)
        homes += [p for p, rule in rules if not position[p] or rule.is_started_rightly(position[p])]
    tops = [(pile, cards[-1]) for pile, cards in position.items() if cards and pile not in homes]
    for home in sorted(homes, key=lambda home: len(position[home])):
        wanted = description.wanted(position, home)
        target = home if home in description.targets else FOUNDATION
        moves = (Transfer(pile, target) for pile, top in tops if top.face_up and top[:2] in wanted)
        found += [(move, home) for move in moves if not variant.objection(position, move)]
    for first, first_home in found[:1]:
        rivals = (m for m, home in found if home == first_home or m.source == first.source)
        yield from dict.fromkeys(rivals)
    if may_turn and not found and not variant.objection(position, DEAL):
        yield DEAL
