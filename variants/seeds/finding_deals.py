"""Looking for winnable deals, in order of their numbers, and for the easy ones among them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from itertools import count

from variants.rules.variant import Variant
from variants.seeds.deals import Seed, quickest_first
from variants.seeds.pool import results_in_order
from variants.solver.answers import Verdict
from variants.solver.questions import FAIR_PLAYER
from variants.solver.solving import OPEN_GAMES, search_for, solve, warm_up

# A deal that takes the solver longer is skipped: a hint in it would be slow too.
STATES_FOR_AN_OPEN_DEAL, STATES_FOR_ANOTHER = 60_000, 400_000
FOUND_AGAIN_WITHIN = 60_000  # states. A win that took more is stored
EASY_DEALS = 60
# The fair player gives up on a game once it has lost this many, and so many more for each win.
FIRST_LOSSES, LOSSES_FOR_A_WIN = 20, 6


def usual_count(variant: Variant) -> int:
    if search_for(variant) == OPEN_GAMES:  # the one search that is quick enough
        return 5000
    return 400 if variant.decks > 1 and len({card.suit for card in variant.pack}) > 1 else 1000


def try_deal(variant: Variant, number: int, states: int | None) -> Seed | None:
    budget = states or (STATES_FOR_AN_OPEN_DEAL if variant.is_open else STATES_FOR_ANOTHER)
    if variant.is_misdeal(dealt := variant.deal(number)):
        return None
    answer = solve(variant, dealt, states=budget)
    line = answer.line if answer.states > FOUND_AGAIN_WITHIN and not variant.is_open else ()
    return Seed.found(number, answer.states, line) if answer.verdict is Verdict.WINNABLE else None


def is_won_fairly(variant: Variant, number: int) -> bool:
    return bool(import_module(FAIR_PLAYER).play(variant, variant.deal(number))[0])


@contextmanager
def seeds_from(
    variant: Variant, first: int, workers: int, states: int | None
) -> Iterator[Iterator[Seed]]:
    """An endless supply. The order, and so the result, does not depend on the workers."""
    warm_up(variant)  # once, not in every worker
    chunk = 50 if variant.is_open else 5
    task = partial(try_deal, states=states)
    with results_in_order(task, variant, count(first), workers, chunk) as results:
        yield filter(None, results)


def easy_deals(variant: Variant, seeds: list[Seed], workers: int) -> list[int]:
    """Where cards are hidden, deals that are won without peeking. None, if those are too rare."""
    if not variant.hides_cards(variant.deal(1)):
        return []
    import_module(FAIR_PLAYER).warm_up(variant)
    deals, easy = [seed.deal for seed in quickest_first(seeds)], []
    with results_in_order(is_won_fairly, variant, deals, workers, 1) as results:
        for tried, (deal, is_won) in enumerate(zip(deals, results, strict=True), 1):
            easy += [deal] * is_won
            if len(easy) == EASY_DEALS:
                return easy
            if tried - len(easy) >= FIRST_LOSSES + LOSSES_FOR_A_WIN * len(easy):
                break
    return []


def with_a_lesson(variant: Variant, seeds: list[Seed], easy: list[int]) -> list[Seed]:
    """The easiest deal's win is always stored, for "Show me how"."""
    first = next(seed for seed in quickest_first(seeds) if seed.deal in easy or not easy)
    line = first.line or solve(variant, variant.deal(first.deal)).line
    return [Seed.found(s.deal, s.states, line) if s is first else s for s in seeds]
