from functools import reduce

import pytest

from tests.representatives import for_each_mechanic
from variants import VARIANTS, seeds
from variants.moves import parse_move
from variants.rules.unseen import knows_stock
from variants.seeds.deals import usual_deals
from variants.solver import Verdict
from variants.solver.hinting import find_hints

STATES = 2_000_000


@pytest.mark.soak
@pytest.mark.parametrize("slug", for_each_mechanic())
def test_following_the_hints_wins_a_deal_that_is_handed_out(slug):
    variant, seed = VARIANTS[slug], seeds.winnable_deals(slug)[usual_deals(slug)[0]]
    position = start = variant.deal(seed.deal)
    win, played = tuple(map(parse_move, seed.line)), []
    while not variant.is_won(position):
        knows = knows_stock(variant, start, played)
        hints = find_hints(variant, position, win, knows_stock=knows, states=STATES)
        assert hints.verdict is Verdict.WINNABLE
        assert hints.line
        position, win = reduce(variant.play, hints.line, position), hints.then
        played += map(str, hints.line)
