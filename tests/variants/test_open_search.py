"""The search for open games is never wrong."""

import random
from dataclasses import replace
from functools import cache
from itertools import count

import numpy as np
import pytest

from tests.positions import WINS, after, position_of, up_to
from tests.variants.exhaustive import exhaustive_verdict
from variants import VARIANTS, IllegalMove
from variants.cards import KING
from variants.dealing import Deal, in_rounds, one_each
from variants.solver import Answer, Verdict, solve
from variants.solver.choosing import fits_open_search
from variants.solver.general import strategy as general
from variants.solver.open_games import search, strategy
from variants.solver.open_games.tables import SHORTCUTS
from variants.solver.open_games.weights import weights_for

OPEN = [slug for slug, variant in VARIANTS.items() if fits_open_search(variant)]
WITH_AND_WITHOUT = [
    SHORTCUTS,
    (),
    *((shortcut,) for shortcut in SHORTCUTS),
    *(tuple(other for other in SHORTCUTS if other != shortcut) for shortcut in SHORTCUTS),
]


@cache
def cramped(slug, columns, cells, reserves=0):
    """The same rules on a smaller table, where a few cards are enough to lose."""

    class Cramped(type(VARIANTS[slug])):
        def lay_out(self, pack):
            return Deal(
                in_rounds(pack[reserves:], columns=columns), reserves=one_each(pack[:reserves])
            )

    Cramped.cells = cells
    return Cramped()


def miniature(variant, chance):
    """A pack of the top few ranks, with the rest already home, after some careless play."""
    heights = {suit: KING - chance.randint(3, 5) for suit in "CDHS"}
    cards = [card for card in variant.pack if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    if not variant.refills:  # as Baker's Dozen does, or nearly all would be lost
        cards.sort(key=lambda card: card.rank != KING)
    homes = tuple(card for card in variant.pack if card.rank <= heights[card.suit])
    deal = replace(variant.lay_out(tuple(cards)), foundations=homes)
    position = deal.position(variant.foundation_suits, variant.cells)
    for _ in range(chance.randint(0, 6)):
        if moves := variant.legal_moves(position):
            position = variant.play(position, chance.choice(moves))
    return position


def assert_agrees_with_exhaustive_search(variant, position):
    expected = exhaustive_verdict(variant, position)
    for shortcuts in WITH_AND_WITHOUT:
        answer = strategy.decide(
            variant, position, seconds=None, states=500_000, shortcuts=shortcuts
        )
        assert answer.verdict == expected, (shortcuts, position)
    assert general.decide(variant, position, seconds=None, states=None).verdict == expected
    return expected


@pytest.mark.parametrize(
    ("slug", "columns", "cells", "reserves"),
    [
        ("bakers-dozen", 4, 0, 0),
        ("beleaguered-castle", 3, 0, 0),
        ("streets-and-alleys", 4, 0, 0),
        ("freecell", 3, 1, 0),
        ("bakers-game", 3, 2, 0),
        ("eight-off", 4, 2, 0),
        ("flower-garden", 3, 0, 3),
        ("king-albert", 3, 0, 3),
    ],
)
def test_miniature_packs_agree_with_exhaustive_search(slug, columns, cells, reserves, monkeypatch):
    variant, chance = cramped(slug, columns, cells, reserves), random.Random(slug)
    # The first row of weights decides a miniature, so each row takes its turn at being first.
    turns = count()
    monkeypatch.setattr(strategy, "weights_for", lambda r: np.roll(weights_for(r), next(turns)))
    verdicts = [
        assert_agrees_with_exhaustive_search(variant, miniature(variant, chance)) for _ in range(40)
    ]
    assert min(map(verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE))) >= 4


@pytest.mark.parametrize("slug", OPEN)
def test_late_positions_agree_with_exhaustive_search(slug):
    variant, chance, (deal, line) = VARIANTS[slug], random.Random(slug), WINS[slug]
    for left in (14, 18, 22):
        position = after(slug, deal, line[:-left])
        for _ in range(3):
            if moves := variant.legal_moves(position):
                position = variant.play(position, chance.choice(moves))
        assert_agrees_with_exhaustive_search(variant, position)


@pytest.mark.parametrize(
    ("slug", "deal", "verdict"),
    [
        ("freecell", 11982, "unwinnable"),
        ("freecell", 146692, "unwinnable"),
        ("beleaguered-castle", 1, "unwinnable"),
        ("beleaguered-castle", 37, "winnable"),
        ("beleaguered-castle-traditional", 1, "unwinnable"),
        # Freecell Solver's compound moves miss these four wins.
        ("beleaguered-castle-traditional", 67, "winnable"),
        ("streets-and-alleys", 923, "winnable"),
        ("bakers-game", 276, "winnable"),
        ("bakers-game", 278, "winnable"),
    ],
)
def test_known_answers(slug, deal, verdict):
    assert solve(VARIANTS[slug], VARIANTS[slug].deal(deal)).verdict == verdict


def test_a_won_position_needs_no_moves():
    won = position_of("freecell", **{f"f{n}": up_to(f"K{s}") for n, s in enumerate("CDHS", 1)})
    assert solve(VARIANTS["freecell"], won) == Answer(Verdict.WINNABLE)


def test_running_out_of_states_time_or_memory_is_unknown(monkeypatch):
    variant = VARIANTS["freecell"]
    assert solve(variant, variant.deal(11982), states=500).verdict == "unknown"
    assert solve(variant, variant.deal(11982), seconds=0).verdict == "unknown"

    def no_memory(*arguments):
        raise MemoryError

    monkeypatch.setattr(search, "new_search", no_memory)
    assert solve(variant, variant.deal(11982)).verdict == "unknown"


def test_a_budget_in_states_is_repeatable():
    variant = VARIANTS["streets-and-alleys"]
    first, again = (
        [solve(variant, variant.deal(n), states=20_000) for n in range(1, 9)] for _ in "12"
    )
    assert first == again


def test_the_largest_search_leaves_python_and_numba_170_of_300_megabytes():
    variant = VARIANTS["freecell"]
    start, root = strategy.tables.encode(variant, variant.deal(1))
    many_queues = weights_for(VARIANTS["freecell"])[2]
    largest = search.new_search(start, root, start, many_queues, strategy.LARGEST_SEARCH)
    assert 100e6 < sum(part.nbytes for part in largest) < 130e6


def test_a_line_that_the_rules_refuse_or_that_does_not_win_is_never_an_answer():
    variant = VARIANTS["bakers-dozen"]
    with pytest.raises(IllegalMove):
        Answer.won(variant, variant.deal(1), ["t2-f"])
    with pytest.raises(AssertionError, match="does not win"):
        Answer.won(variant, variant.deal(1), ["t1-f"])


def test_outlines_spread_over_their_hash_table():
    variant = VARIANTS["freecell"]
    start, root = strategy.tables.encode(variant, variant.deal(11982))
    tables, weights = strategy.tables.rulebook_for(variant), strategy.weights_for(variant)[0]
    running = search.new_search(tables, root, start, weights, 5000)
    search.advance(running, 5000)
    occupied = "".join("#" if key else " " for key in running.groups["key"])
    assert occupied.count("#") > 300
    assert "#" * 30 not in occupied
