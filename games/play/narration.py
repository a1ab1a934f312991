"""Moves in words, for screen readers."""

from collections.abc import Iterable

from variants.base import Variant
from variants.cards import Cards
from variants.moves import Move, Pair, Transfer, parse_move
from variants.naming import pile_name
from variants.position import COLUMN, STOCK, WASTE, Position, kind_of


def handful(cards: Cards) -> str:
    others = len(cards) - 1
    return cards[0].name + (f" and {others} more" if others else "")


def picked_up(cards: Cards) -> str:
    return f"{handful(cards)} selected."


def describe(rules: Variant, position: Position, move: Move) -> str:
    """A legal move, before it is made: "7 of hearts to column 5, on the 8 of spades"."""
    if isinstance(move, Pair):
        return f"{position[move.first][-1].name} with the {position[move.second][-1].name}"
    if isinstance(move, Transfer):
        landing = rules.landing(position, move)
        words = f"{handful(position[move.source][-move.count :])} to {pile_name(rules, landing)}"
        host = position.top(landing) if kind_of(landing) == COLUMN else None
        return f"{words}, on the {host.name}" if host else words
    assert rules.stock
    return str(rules.stock.action(position))


def moves(rules: Variant, position: Position, line: Iterable[Move | str]) -> list[str]:
    """Each move, and the cards that it brings into play."""
    sentences = []
    for move in (parse_move(str(move)) for move in line):
        after = rules.play(position, move)
        sentences.append(f"{describe(rules, position, move)}.")
        sentences += _consequences(rules, position, after, move)
        position = after
    return sentences


def undone(rules: Variant, position: Position, step: str) -> str:
    return f"Undone: {describe(rules, position, parse_move(step.split()[0]))}."


def _consequences(rules: Variant, before: Position, after: Position, move: Move) -> list[str]:
    if isinstance(move, Transfer | Pair):
        sources = [move.source] if isinstance(move, Transfer) else [move.first, move.second]
        freed = [p for p in rules.covered_by if rules.is_covered(before, p)]
        piles = sources + [p for p in freed if not rules.is_covered(after, p)]
        if names := [top.name for pile in piles if (top := after.top(pile)) and top.face_up]:
            return [f"Uncovers the {' and the '.join(names)}."]
        emptied = kind_of(sources[0]) == COLUMN and not rules.one_card_places
        return [f"{str(pile_name(rules, sources[0])).capitalize()} is empty."] if emptied else []
    shown = [
        f"{top.name} on {pile_name(rules, pile)}"
        for pile in (*rules.columns, WASTE, STOCK)
        if pile in after and (top := after.top(pile)) and top.face_up and top != before.top(pile)
    ]
    return [f"{', '.join(shown)}."] if shown else []
