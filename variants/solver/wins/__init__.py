"""An offline search for wins. It sees face-down cards, and proves nothing when it fails."""

from typing import NamedTuple

from variants.base import Variant
from variants.building import Builder
from variants.families.adjacent_ranks import WasteBuilder
from variants.families.pairing import PairingGame
from variants.moves import Move
from variants.position import Position
from variants.solver.verdict import Answer
from variants.solver.wins import chains, column_beam, encoding, small_beam
from variants.solver.wins.pairs import GridPuzzle, HeapPuzzle
from variants.stocks import CloseUp


class Win(NamedTuple):
    line: list[Move]
    states: int  # positions examined before the win was found


def find_win(rules: Variant, position: Position) -> Win | None:
    """A win from a fresh deal, or None if the search finds none within its budget."""
    found = _search(rules, position)
    if found is None:
        return None
    line, states = found
    return Win(list(Answer.won(rules, position, line).line), states)


def _search(rules: Variant, position: Position) -> tuple[list[Move], int] | None:
    if isinstance(rules, Builder) and encoding.can_encode(rules):
        return column_beam.search(rules, position)
    if isinstance(rules, WasteBuilder):
        return chains.search(rules, position)
    if isinstance(rules, PairingGame):
        if isinstance(rules.stock, CloseUp):
            return small_beam.search(GridPuzzle(rules, position))
        return small_beam.search(HeapPuzzle(rules, position))
    raise ValueError(f"No search for wins fits {rules.slug}")
