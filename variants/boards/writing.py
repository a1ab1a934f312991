"""Printing a position as a board that reads back the same."""

from collections.abc import Container

from variants.boards.lines import BASE, CROSSED, MERCIS, REDEALS, SHUFFLE
from variants.boards.shapes import are_columns
from variants.caching import cache_by_variant
from variants.cards import SUITS
from variants.position import CROSSING, MERCI, Position
from variants.rules.variant import Variant


@cache_by_variant
def has_plain_board(variant: Variant) -> bool:
    """Whether Freecell Solver's format, which has no stock or face-down cards, can hold a game."""
    has_usual_homes = list(variant.foundation_suits) == list(SUITS)
    return variant.is_open and not variant.has_base_rank and has_usual_homes


def write_board(variant: Variant, position: Position, unknown: Container[int] = ()) -> str:
    """The cards whose ids are `unknown` are written as "??"."""
    if not has_plain_board(variant):
        return _write_piles(variant, position, unknown)
    piles, lines = position.describe(), []
    heights = {top.suit: str(top)[0] for f in variant.foundations if (top := position.top(f))}
    if heights:
        lines.append("Foundations: " + " ".join(f"{s}-{heights.get(s, 0)}" for s in "HCDS"))
    if any(piles[cell] for cell in variant.free_cells):
        cells = [piles[cell] or "-" for cell in variant.free_cells]
        dealt = len(variant.lay_out(variant.pack).cells)  # pysol-cards lists just these
        while len(cells) > dealt and cells[-1] == "-":
            cells.pop()
        lines.append("Freecells: " + " ".join(cells))
    mark = "" if are_columns(variant, [position[column] for column in variant.columns]) else ": "
    lines += [mark + piles[column] if piles[column] else ":" for column in variant.columns]
    return "\n".join(lines) + "\n"


def _write_piles(variant: Variant, position: Position, unknown: Container[int]) -> str:
    piles = {
        pile: " ".join("??" if card.id in unknown else str(card) for card in cards)
        for pile, cards in position.items()
    }
    facts = {REDEALS: position.redeals, SHUFFLE: position.shuffle}
    facts |= {MERCIS: position.used & MERCI, CROSSED: int(bool(position.used & CROSSING))}
    if variant.has_base_rank and not any(map(position.get, variant.foundations)):
        facts[BASE] = position.base  # its card has been taken back
    entries = piles | {name: str(value) for name, value in facts.items() if value}
    return "".join(f"{name}: {text}".rstrip() + "\n" for name, text in entries.items())
