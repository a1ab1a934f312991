"""The fair player under the mechanics that only a few games have."""

from itertools import islice
from random import Random

import pytest

from tests.positions import position_of
from variants import VARIANTS
from variants.dealing import ONE_DECK
from variants.families.places import Sultan
from variants.families.reserves import Duchess
from variants.moves import DEAL, Merci, goes_home
from variants.position import STOCK
from variants.rules.unseen import knows_stock, rearranged, unseen_cards
from variants.solver.fair import player
from variants.solver.fair.feature_numbers import FAR
from variants.solver.fair.features import measure_distances
from variants.solver.fair.looking_ahead import QUICK, planner_for
from variants.solver.generator.records import BLANK, FACE
from variants.solver.generator.tables import encode, rulebook_for
from variants.stocks import Draw

pytestmark = pytest.mark.usefixtures("compiled_solver")


def test_a_quick_game_never_sees_the_top_of_a_reserve_that_only_refills():
    variant = VARIANTS["eagle-wing"]
    planner, reserve, left = planner_for(variant, QUICK), variant.piles.index("r1"), 0
    for dealt in map(variant.deal, range(1, 21)):
        planner.play_out(dealt, unseen_cards(dealt, knows_stock=False))
        sight = planner.playout["sight"]
        cards = sight["cards"][sight["start"][reserve] : sight["start"][reserve + 1]]
        if len(cards) > 1:
            assert set(cards & FACE) == {BLANK}
            left += 1
    assert left


class EndlessDuchess(Duchess):
    slug = "endless-duchess"
    stock = Draw(passes=None)


@pytest.mark.parametrize("variant", [VARIANTS["duchess"], EndlessDuchess()], ids=["two", "endless"])
def test_every_base_rank_is_weighed_as_it_would_be_once_chosen_and_without_peeking(variant):
    dealt, planner = variant.deal(1), planner_for(variant, QUICK)
    lines = [*player.fair_lines(variant, dealt, knows_stock=False)]
    assert {move for (move,) in lines} == {*filter(goes_home, variant.legal_moves(dealt))}
    alike = rearranged(dealt, Random(1), knows_stock=False)
    assert [*player.fair_lines(variant, alike, knows_stock=False)] == lines

    unseen = unseen_cards(dealt, knows_stock=False)
    planner.think(dealt, unseen)
    before, [best] = planner.chance(), next(planner.lines())
    planner.think(variant.play(dealt, best), unseen)
    assert planner.chance() == before


@pytest.mark.parametrize(
    ("slug", "base", "piles", "distances"),
    [
        ("braid", 5, {"f1": "5C 6C"}, {"7C": 0, "9C": 2, "4C": FAR, "6H": 1, "4H": FAR}),
        ("braid", 5, {"f1": "5C 4C"}, {"3C": 0, "AC": 2, "6C": FAR, "4H": 1, "6H": FAR}),
        ("picture-gallery", 1, {"t1": "4C"}, {"7C": 0, "TC": 1, "KC": 2, "7H": 1}),
    ],
)
def test_a_cards_distance_from_home_follows_the_piles(slug, base, piles, distances):
    variant = VARIANTS[slug]
    outlook = planner_for(variant, QUICK).search["judge"]["outlook"]
    state = encode(variant, position_of(slug, **piles).with_base(base))
    measure_distances(rulebook_for(variant, base), outlook, state)
    found = dict(zip(map(str, ONE_DECK), outlook["distance"].tolist(), strict=False))
    assert {card: found[card] for card in distances} == distances


@pytest.mark.parametrize("slug", ["forty-and-eight", "crescent"])
def test_it_does_not_give_up_while_the_stock_can_still_send_a_card_home(slug):
    variant = VARIANTS[slug]
    for deal in 1, 2:
        *_, last = player.turns(variant, variant.deal(deal), may_solve=False)
        position = last.position
        while not (variant.is_won(position) or variant.objection(position, DEAL)):
            position = variant.play(position, DEAL)
            assert not any(map(goes_home, variant.legal_moves(position)))


def test_the_merci_is_kept_while_there_are_cards_to_turn():
    class Merciful(type(VARIANTS["westcliff"])):
        slug = "merciful"
        merci = True

    variant = Merciful()
    for dealt in map(variant.deal, range(1, 4)):
        for turn in islice(player.turns(variant, dealt), 5):
            assert not any(isinstance(move, Merci) for move in turn.line)


def test_cards_that_the_stock_gave_as_refills_count_as_seen():
    class Refilled(Sultan):
        slug = "refilled"
        refills_from_waste = True

    variant = Refilled()
    start = next(d for d in map(variant.deal, range(1, 50)) if variant.card_moves(d))
    refill = variant.card_moves(start)[0]
    steps = [str(refill), *["deal"] * len(variant.play(start, refill)[STOCK])]
    assert len(steps) == len(start[STOCK])
    assert knows_stock(variant, start, steps)
    assert not knows_stock(variant, start, steps[:-1])
