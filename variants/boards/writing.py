from functools import cache

from variants.base import Variant
from variants.boards.piles import write_piles
from variants.boards.shapes import may_be_rows
from variants.cards import SUITS
from variants.position import Position


@cache
def has_plain_board(rules: Variant) -> bool:
    """Whether Freecell Solver's format, which has no stock or face-down cards, can hold a game."""
    return rules.is_open and not rules.has_base_rank and (*rules.foundation_suits,) == (*SUITS,)


def write_board(rules: Variant, position: Position) -> str:
    if not has_plain_board(rules):
        return write_piles(rules, position)
    piles, lines = position.describe(), []
    heights = {top.suit: str(top)[0] for f in rules.foundations if (top := position.top(f))}
    if heights:
        lines.append("Foundations: " + " ".join(f"{s}-{heights.get(s, 0)}" for s in "HCDS"))
    if any(piles[cell] for cell in rules.free_cells):
        cells = [piles[cell] or "-" for cell in rules.free_cells]
        dealt = len(rules.lay_out(rules.pack).cells)  # pysol-cards lists just these
        while len(cells) > dealt and cells[-1] == "-":
            cells.pop()
        lines.append("Freecells: " + " ".join(cells))
    mark = ": " * may_be_rows(rules, [position[column] for column in rules.columns])
    lines += [mark + piles[column] if piles[column] else ":" for column in rules.columns]
    return "\n".join(lines) + "\n"
