"""How many lines of each length deal 617 has. A change here means that the rules have changed."""

import pytest

from variants import VARIANTS

COUNTS = {
    "bakers-dozen": [13, 161, 1913, 22088],
    "beleaguered-castle": [5, 12, 30, 60],
    "beleaguered-castle-traditional": [5, 12, 30, 60],
    "spanish-patience": [11, 105, 928, 7963],
    "streets-and-alleys": [5, 9, 10, 10],
    "freecell": [11, 118, 1259, 13506],
    "bakers-game": [9, 80, 708, 6271],
    "eight-off": [9, 80, 713, 6432],
    "seahaven-towers": [11, 125, 441, 1736],
    "klondike": [2, 4, 7, 11],
    "klondike-draw-3": [2, 4, 8, 18],
    "yukon": [9, 72, 531, 3745],
    "pyramid": [6, 28, 107, 347],
    "monte-carlo": [3, 7, 11, 33],
    "golf": [2, 5, 11, 22],
    "tripeaks": [3, 9, 24, 58],
    "spider-1-suit": [11, 119, 1285, 13979],
    "spider-2-suits": [11, 113, 1098, 10232],
    "spider": [11, 112, 1073, 9830],
    "forty-thieves": [2, 3, 6, 17],
}


@pytest.mark.parametrize("slug", VARIANTS)
def test_move_counts_by_depth(slug):
    rules = VARIANTS[slug]
    positions, counts = [rules.deal(617)], []
    for _ in COUNTS[slug]:
        positions = [rules.play(p, move) for p in positions for move in rules.legal_moves(p)]
        counts.append(len(positions))
    assert counts == COUNTS[slug]
