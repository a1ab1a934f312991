"""The search tuned for Klondike is never wrong, with or without any of its shortcuts."""

import random
from itertools import accumulate, product

import pytest

from tests.positions import WINS, position_of, up_to
from tests.soak import rounds
from tests.variants.exhaustive import exhaustive_verdict
from tests.variants.miniatures import assert_both_verdicts_came_up, cramped, miniature
from variants import VARIANTS
from variants.cards import SUITS
from variants.solver import Verdict, solve
from variants.solver.alternating_colours import search, tables
from variants.solver.alternating_colours.deadlocks import unjudged
from variants.solver.alternating_colours.records import HOPEFUL, HOPELESS
from variants.solver.alternating_colours.strategy import SHORTCUTS
from variants.solver.fair.player import player_name
from variants.solver.general import strategy as general
from variants.solver.general.outcomes import WON
from variants.solver.solving import ALTERNATING_COLOURS, search_for
from variants.stocks import Draw

SLUGS = ("klondike", "klondike-draw-3")
LOST_AFTER_A_SEARCH = 38
WITH_AND_WITHOUT = list(product((True, False), repeat=len(SHORTCUTS) + 1))


def thorough_verdict(variant, position, finds_deadlocks, *shortcuts):
    """Without the quick searches, whose wins would hide a loss wrongly proved."""
    deal, start = tables.encode(variant, position)
    switches = dict(zip(SHORTCUTS, shortcuts, strict=True))
    thorough = search.Search(deal, start, unjudged(start), **switches)
    if not finds_deadlocks:
        thorough.fates[:] = HOPEFUL
    thorough.advance(10**7)
    if thorough.outcome == WON:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if thorough.proves_a_loss else Verdict.UNKNOWN


def assert_every_way_gives(expected, variant, position):
    assert search_for(variant) == ALTERNATING_COLOURS
    assert tables.can_encode(variant, position)
    for switches in WITH_AND_WITHOUT:
        assert thorough_verdict(variant, position, *switches) == expected, (switches, position)
    assert solve(variant, position).verdict == expected, position
    return expected


def played_miniatures(variant, size, count):
    """A few random moves give them runs, spaces and a waste."""
    chance = random.Random(f"{variant.slug} {size}")
    while count:
        position = miniature(variant, size, chance, hidden=size)
        for _ in range(chance.randrange(6)):
            if moves := variant.legal_moves(position):
                position = variant.play(position, chance.choice(moves))
        if tables.can_encode(variant, position) and not variant.is_won(position):
            count -= 1
            yield position


def is_deadlocked(variant, position):
    deal, start = tables.encode(variant, position)
    search.Search(deal, start, fates := unjudged(start)).advance(0)
    return fates[start["counts"]] == HOPELESS


@pytest.mark.soak
@pytest.mark.parametrize("slug", SLUGS)
def test_miniature_packs_against_exhaustive_search(slug):
    variant = cramped(slug, 2)
    positions = played_miniatures(variant, 8, rounds(20, 200))
    assert_both_verdicts_came_up(
        [assert_every_way_gives(exhaustive_verdict(variant, p), variant, p) for p in positions]
    )


@pytest.mark.soak
@pytest.mark.parametrize(("columns", "size"), [(3, 18), (4, 22), (5, 26)])
@pytest.mark.parametrize("slug", SLUGS)
def test_larger_packs_against_the_general_search(slug, columns, size):
    variant, verdicts = cramped(slug, columns), []
    for position in played_miniatures(variant, size, rounds(25, 1000)):
        verdict = general.decide(variant, position, seconds=None, states=50_000).verdict
        if verdict is not Verdict.UNKNOWN:
            verdicts.append(assert_every_way_gives(verdict, variant, position))
    assert_both_verdicts_came_up(verdicts)


@pytest.mark.soak
@pytest.mark.parametrize("stock", [Draw(1, 1), Draw(3, 3), Draw(4, None)])
def test_other_draws_and_limited_passes(stock):
    variant, verdicts = cramped("klondike", 2, stock=stock), []
    for position in played_miniatures(variant, 8, rounds(1, 60)):
        assert_every_way_gives(exhaustive_verdict(variant, position), variant, position)
    variant = cramped("klondike", 5, stock=stock)
    for position in played_miniatures(variant, 20, rounds(20, 500)):
        verdict = general.decide(variant, position, seconds=None, states=50_000).verdict
        if verdict is not Verdict.UNKNOWN:
            verdicts.append(assert_every_way_gives(verdict, variant, position))
    assert_both_verdicts_came_up(verdicts)


def test_a_limit_on_passes_changes_the_search_but_not_the_fair_player():
    vegas = VARIANTS["klondike-vegas"]
    assert search_for(vegas) == ALTERNATING_COLOURS
    assert player_name(vegas) == player_name(VARIANTS["yukon"]) != player_name(VARIANTS["klondike"])
    verdicts = [solve(vegas, vegas.deal(deal)).verdict for deal in (10_001, 10_002)]
    assert verdicts == ["unwinnable", "winnable"]


@pytest.mark.parametrize("slug", SLUGS)
def test_every_position_on_a_recorded_win_is_won_and_none_is_deadlocked(slug):
    variant, (deal, line) = VARIANTS[slug], WINS[slug]
    for position in list(accumulate(line, variant.play, initial=variant.deal(deal)))[::-9]:
        assert solve(variant, position).verdict == "winnable"
        assert not is_deadlocked(variant, position)


@pytest.mark.parametrize(
    ("first", "second", "is_lost"),
    [
        pytest.param(
            "th qs qc JH", "", True, id="on both target cards and the card that it follows"
        ),
        pytest.param("qs qc JH", "", False, id="free to go home"),
        pytest.param("th qs JH", "", False, id="with a target card in the stock"),
        pytest.param("th qs JH", "td qc JD", True, id="each on a target card of the other"),
        pytest.param("td th qs jd JH", "", True, id="two that need one target card"),
        pytest.param("th kh kd JH", "", True, id="with target cards that have none"),
    ],
)
def test_a_jack_that_cannot_leave_is_a_deadlock(first, second, is_lost):
    variant, on_table = VARIANTS["klondike"], f"{first} {second}".upper()
    rest = [rank + suit for rank in "TJQK" for suit in SUITS if rank + suit not in on_table]
    homes = {home: up_to(f"9{suit}") for home, suit in zip(variant.foundations, SUITS, strict=True)}
    position = position_of("klondike", t1=first, t2=second, s=" ".join(rest).lower(), **homes)
    assert is_deadlocked(variant, position) == is_lost
    verdict = general.decide(variant, position, seconds=None, states=None).verdict
    assert verdict == ("unwinnable" if is_lost else "winnable")


def test_a_pasted_position_that_play_cannot_reach_goes_to_the_general_search():
    variant = VARIANTS["klondike"]
    homes = {home: up_to(f"J{suit}") for home, suit in zip(variant.foundations, SUITS, strict=True)}
    position = position_of("klondike", t1="QS QH KS", t2="QC QD KH KD KC", **homes)
    assert not tables.can_encode(variant, position)
    assert solve(variant, position).verdict == "winnable"


def test_running_out_of_states_time_or_room_is_unknown(monkeypatch):
    variant = VARIANTS["klondike-draw-3"]
    lost = variant.deal(LOST_AFTER_A_SEARCH)
    assert solve(variant, lost).verdict == "unwinnable"
    assert solve(variant, lost, states=100).verdict == "unknown"
    assert solve(variant, lost, seconds=0).verdict == "unknown"
    for limit, value in (("MOST_SLOTS", search.FIRST_SLOTS), ("DEEPEST", 5)):
        with monkeypatch.context() as patch:
            patch.setattr(search, limit, value)
            assert solve(variant, lost).verdict == "unknown"
