"""A winning line is short enough to follow, and turns an endless stock only for a card."""

from itertools import accumulate, pairwise

import pytest

from variants import VARIANTS
from variants.moves import DEAL
from variants.position import WASTE
from variants.solver import solve
from variants.solver.general import strategy


def wins(slug):
    variant = VARIANTS[slug]
    answers = {deal: solve(variant, variant.deal(deal), states=30_000) for deal in range(1, 9)}
    lines = {deal: answer.line for deal, answer in answers.items() if answer.line}
    assert len(lines) >= 2
    return lines


@pytest.mark.parametrize("slug", ["klondike", "klondike-draw-3", "canfield"])
def test_no_turn_of_an_endless_stock_is_idle(slug):
    variant = VARIANTS[slug]
    for deal, line in wins(slug).items():
        along = list(accumulate(line, variant.play, initial=variant.deal(deal)))
        assert len(set(along)) == len(along)
        assert all(then == DEAL or then.source == WASTE for m, then in pairwise(line) if m == DEAL)


@pytest.mark.parametrize(("step", "slug"), [("reordered", "klondike"), ("shortened", "yukon")])
def test_each_step_after_the_search_saves_moves(monkeypatch, step, slug):
    usual = wins(slug)
    monkeypatch.setattr(strategy, step, lambda game, plan, start, line: line)
    without = wins(slug)
    assert all(len(usual[deal]) <= len(line) for deal, line in without.items())
    assert sum(map(len, usual.values())) < sum(map(len, without.values()))
