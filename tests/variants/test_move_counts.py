"""How many lines of each length deal 617 has. A change here means that the rules have changed."""

import csv
from pathlib import Path

import pytest

from tests.soak import rounds
from variants import VARIANTS

MOST_LINES = rounds(3000, 1_000_000)

with (Path(__file__).parent.parent / "data" / "move_counts.tsv").open() as _file:
    COUNTS = {
        row["variant"]: list(map(int, row["counts"].split()))
        for row in csv.DictReader(_file, delimiter="\t")
    }


@pytest.mark.soak
@pytest.mark.parametrize("slug", VARIANTS)
def test_move_counts_by_depth(slug):
    """For a game with no row yet, the failure shows the counts that it has."""
    variant, expected = VARIANTS[slug], COUNTS.get(slug, [0] * 4)
    expected = expected[:1] + [count for count in expected[1:] if count <= MOST_LINES]
    lines, counts = [(variant.deal(617), None)], []
    for _ in expected:
        positions = [variant.play(position, move) if move else position for position, move in lines]
        lines = [(p, move) for p in positions for move in variant.legal_moves(p)]
        counts.append(len(lines))
    assert counts == expected
