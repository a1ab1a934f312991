from itertools import islice

from tests.benchmarks import trial_weights
from tests.positions import position_of
from variants import VARIANTS
from variants.solver.alternating_colours import tables
from variants.solver.fair import sampling
from variants.solver.fair.player import fair_lines, turns

DRAW_THREE = VARIANTS["klondike-draw-3"]


def lines_in(slug, *, knows_stock, **piles):
    lines = fair_lines(VARIANTS[slug], position_of(slug, **piles), knows_stock=knows_stock)
    return [" ".join(map(str, line)) for line in lines]


def test_in_draw_three_it_looks_through_the_stock_before_it_turns_up_a_card():
    piles = {"t1": "8S", "t2": "2c 3c 7H", "s": "9c 4c 7d"}
    assert lines_in("klondike-draw-3", knows_stock=False, **piles) == ["deal", "t2-t1"]
    assert lines_in("klondike", knows_stock=False, **piles) == ["t2-t1", "deal"]


def test_it_offers_each_way_to_turn_up_a_card_without_moves_that_can_wait():
    piles = {"t1": "8S", "t2": "2c 3c 7H", "t3": "4c 7D", "w": "AS"}
    deal, start = tables.encode(DRAW_THREE, position_of("klondike-draw-3", **piles))
    assert len(sampling._endings(deal, start)[1]) == 2
    lines = lines_in("klondike-draw-3", knows_stock=True, **piles)
    assert sorted(lines[:2]) == ["t2-t1", "t3-t1"]


def test_its_next_best_lines_are_legal():
    position = next(t.position for t in turns(DRAW_THREE, DRAW_THREE.deal(2)) if t.knows_stock)
    lines = list(islice(fair_lines(DRAW_THREE, position, knows_stock=True), 8))
    assert len(set(lines)) > 1
    for line in lines:
        reached = position
        for move in line:
            assert not DRAW_THREE.objection(reached, move)
            reached = DRAW_THREE.play(reached, move)


def test_trials_do_far_better_with_the_fitted_weights_than_with_none():
    games = [tables.encode(DRAW_THREE, DRAW_THREE.deal(n)) for n in range(1, 201)]
    weights = trial_weights.fit(DRAW_THREE, steps=1)
    assert trial_weights.score(games, weights) > trial_weights.score(games, 0 * weights) + 0.1
