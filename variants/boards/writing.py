from variants.base import Variant
from variants.boards.shapes import may_be_rows
from variants.position import Position


def write_board(rules: Variant, position: Position) -> str:
    """The position in the board format. It has no stock or face-down cards: open games only."""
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
