"""The general search is never wrong, with or without any of its shortcuts. Nor is autoplay."""

import random
from itertools import accumulate

import pytest

from tests.positions import WINS, after
from tests.soak import rounds
from tests.variants.exhaustive import exhaustive_verdict
from tests.variants.miniatures import assert_both_verdicts_came_up, cramped, miniature
from variants import VARIANTS
from variants.position import WASTE, Position, settled_cards
from variants.rules.safe_cards import forced_move, safe_move
from variants.solver import Verdict, solve
from variants.solver.general import exhaustive, strategy
from variants.solver.general.planning import SHORTCUTS
from variants.solver.general.weights import kind_of_variant
from variants.solver.limits import MOST_MOVES

WITH_AND_WITHOUT = {
    SHORTCUTS,
    (),
    *((shortcut,) for shortcut in SHORTCUTS),
    *(tuple(other for other in SHORTCUTS if other != shortcut) for shortcut in SHORTCUTS),
}
# How many cards are left in play, and over how many columns they lie.
MINIATURES = {
    "klondike": (7, 2),
    "klondike-draw-3": (8, 2),
    "yukon": (9, 2),
    "canfield": (9, 2),
    "fortress": (9, 2),
    "la-belle-lucie": (16, 2),
    "forty-thieves": (18, 2),
    "agnes-sorel": (8, 2),
    "easthaven": (9, 2),
    "alaska": (9, 2),
    "australian-patience": (11, 2),
}


def assert_agrees_with_exhaustive_search(variant, position):
    expected = exhaustive_verdict(variant, position)
    for shortcuts in WITH_AND_WITHOUT:
        answer = strategy.decide(variant, position, seconds=None, states=None, shortcuts=shortcuts)
        assert answer.verdict == expected, (shortcuts, position)
    if expected is Verdict.WINNABLE and (move := safe_move(variant, position)):
        assert exhaustive_verdict(variant, variant.play(position, move)) is Verdict.WINNABLE
    return expected


@pytest.mark.parametrize("slug", MINIATURES)
@pytest.mark.soak
def test_miniature_packs(slug):
    (size, columns), chance = MINIATURES[slug], random.Random(slug)
    variant = cramped(slug, columns)
    positions = [miniature(variant, size, chance) for _ in range(25)]
    assert_both_verdicts_came_up(
        [assert_agrees_with_exhaustive_search(variant, p) for p in positions]
    )


def shuffled_ending(variant, left, chance):
    """A recorded win, `left` moves from its end, with the cards still in play changed about."""
    deal, line = WINS[variant.slug]
    position = after(variant.slug, deal, line[:-left])
    out_of_play = [
        *(settled_cards(position, 13) if variant.slug == "gaps" else ()),
        *(card for home in variant.foundations for card in position[home]),
    ]
    if not variant.pairs:
        out_of_play += position.get(WASTE, ())
    cards = [card for pile in position.values() for card in pile if card not in out_of_play]
    faces = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))
    piles = {
        p: tuple(faces.get(c, c).turned(up=c.face_up) for c in cards)
        for p, cards in position.items()
    }
    if variant.slug in ("pyramid", "gaps"):  # on the last pass, which keeps the plain search short
        return Position(piles, 2, position.base, position.shuffle)
    return position.with_piles(piles)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("slug", "left"),
    [
        ("golf", 16),
        ("tripeaks", 14),
        ("pyramid", 22),
        ("monte-carlo", 12),
        ("gaps", 14),
        ("black-hole", 20),
        ("nestor", 10),
        ("fourteen-out", 10),
        ("accordion", 7),
        ("aces-up", 14),
        ("calculation", 16),
    ],
)
def test_shuffled_endings(slug, left):
    variant, chance = VARIANTS[slug], random.Random(slug)
    positions = [shuffled_ending(variant, left, chance) for _ in range(rounds(25, 50))]
    assert_both_verdicts_came_up(
        [assert_agrees_with_exhaustive_search(variant, p) for p in positions]
    )


KINDS = {(kind_of_variant(r.description), type(r.stock)): r for r in reversed(VARIANTS.values())}


@pytest.mark.parametrize("variant", KINDS.values(), ids=lambda variant: variant.slug)
def test_no_position_on_a_recorded_win_is_called_lost_and_the_late_ones_are_won(variant):
    deal, line = WINS[variant.slug]
    along = list(accumulate(line, variant.play, initial=variant.deal(deal)))
    verdicts = [
        strategy.decide(variant, at, seconds=None, states=20_000).verdict for at in along[::-12]
    ]
    assert Verdict.UNWINNABLE not in verdicts
    assert verdicts[:2] == [Verdict.WINNABLE] * 2


@pytest.mark.parametrize(
    ("slug", "deal"), [("spider-1-suit", 1), ("spiderette", 117), ("will-o-the-wisp", 64)]
)
def test_a_line_takes_each_finished_suit_away_at_once_as_the_table_does(slug, deal):
    variant = VARIANTS[slug]
    position, line = variant.deal(deal), solve(variant, variant.deal(deal)).line
    for move in line:
        assert forced_move(variant, position) in (None, move)
        position = variant.play(position, move)
    assert variant.is_won(position)


@pytest.mark.parametrize(
    ("slug", "deal", "verdict"), [("golf", 22, "unwinnable"), ("fortress", 10417, "winnable")]
)
def test_known_answers(slug, deal, verdict):
    assert solve(VARIANTS[slug], VARIANTS[slug].deal(deal)).verdict == verdict


def test_running_out_of_states_time_or_room_is_unknown(monkeypatch):
    variant = VARIANTS["golf"]
    assert solve(variant, variant.deal(22), states=0).verdict == "unknown"
    assert solve(variant, variant.deal(22), seconds=0).verdict == "unknown"
    monkeypatch.setattr(exhaustive, "MOST_STORED", 1030)
    assert solve(variant, variant.deal(22)).verdict == "unknown"


def test_a_search_that_has_dropped_positions_for_room_can_win_but_proves_no_loss(monkeypatch):
    variant = VARIANTS["golf"]
    monkeypatch.setattr(exhaustive, "MOST_WAITING", MOST_MOVES + 10)
    assert solve(variant, variant.deal(22), states=100_000).verdict == "unknown"
    monkeypatch.setattr(strategy, "WIDTHS", ())
    assert solve(VARIANTS["carpet"], VARIANTS["carpet"].deal(10_001)).verdict == "winnable"


def test_a_budget_in_states_is_repeatable():
    variant = VARIANTS["yukon"]
    first, again = (
        [solve(variant, variant.deal(n), states=20_000) for n in range(1, 5)] for _ in "12"
    )
    assert first == again
