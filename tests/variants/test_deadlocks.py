"""The general search's easier game finds losses, and never calls a position on a win lost."""

from itertools import accumulate, islice

import pytest

from tests.positions import position_of, up_to
from tests.soak import rounds
from variants import VARIANTS, seeds
from variants.solver import solve
from variants.solver.general import strategy
from variants.solver.general.planning import SHORTCUTS

WITHOUT = tuple(shortcut for shortcut in SHORTCUTS if shortcut != "finds_deadlocks")
SLUGS = ("scorpion", "australian-patience", "agnes-sorel", "alaska", "yukon", "shamrocks")


def is_lost_at_sight(variant, position):
    answer = strategy.decide(variant, position, seconds=None, states=1)
    return (answer.verdict, answer.states) == ("unwinnable", 0)


@pytest.mark.parametrize(
    ("first", "second", "is_lost"),
    [
        pytest.param("TH JH KH", "", False, id="beneath a King with a space"),
        pytest.param("th qh JH", "", True, id="on its host and the card that it follows"),
        pytest.param("th qd JH", "td qh JD", True, id="each on the other's host"),
        pytest.param("th JH", "td qh JD", False, id="with a host in the stock"),
    ],
)
def test_a_jack_that_cannot_leave(first, second, is_lost):
    variant, on_table = VARIANTS["australian-patience"], f"{first} {second}".upper()
    rest = [rank + suit for rank in "TJQK" for suit in "CDHS" if rank + suit not in on_table]
    homes = {
        home: up_to(f"9{suit}") for home, suit in zip(variant.foundations, "CDHS", strict=True)
    }
    position = position_of(variant.slug, t1=first, t2=second, s=" ".join(rest).lower(), **homes)
    assert is_lost_at_sight(variant, position) == is_lost
    plain = strategy.decide(variant, position, seconds=None, states=None, shortcuts=WITHOUT)
    assert plain.verdict == ("unwinnable" if is_lost else "winnable")


@pytest.mark.soak
@pytest.mark.parametrize("slug", SLUGS)
def test_no_position_on_a_win_that_was_found_without_it_is_lost(slug):
    variant, checked = VARIANTS[slug], 0
    for deal in islice(seeds.winnable_deals(slug), rounds(2, 30)):
        start = variant.deal(deal)
        line = strategy.decide(variant, start, seconds=None, states=10**5, shortcuts=WITHOUT).line
        for position in [*accumulate(line, variant.play, initial=start)][:-1:3]:
            assert not is_lost_at_sight(variant, position), (deal, position)
            checked += 1
    assert checked


def test_most_lost_deals_of_scorpion_take_few_positions():
    variant = VARIANTS["scorpion"]
    answers = [solve(variant, variant.deal(deal), states=20_000) for deal in range(1, 11)]
    assert "unknown" not in [answer.verdict for answer in answers]
