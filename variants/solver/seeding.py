"""Looking for winnable deals, in order of their numbers."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from typing import Any

from variants import VARIANTS
from variants.base import Variant
from variants.seeds import Seed
from variants.solver.answers import Verdict
from variants.solver.solving import OPEN_GAMES, is_open, search_for, solve, warm_up

# A deal that takes the solver longer is skipped: a hint in it would be slow too.
STATES_FOR_AN_OPEN_DEAL, STATES_FOR_ANOTHER = 60_000, 400_000


def usual_count(rules: Variant) -> int:
    if search_for(rules) == OPEN_GAMES:  # the one search that is quick enough
        return 5000
    return 400 if rules.decks > 1 and len({card.suit for card in rules.pack}) > 1 else 1000


def try_deal(slug: str, number: int) -> Seed | None:
    rules = VARIANTS[slug]
    budget = STATES_FOR_AN_OPEN_DEAL if is_open(rules) else STATES_FOR_ANOTHER
    answer = solve(rules, rules.deal(number), states=budget)
    line = () if is_open(rules) else answer.line
    return Seed.found(number, answer.states, line) if answer.verdict is Verdict.WINNABLE else None


@contextmanager
def seeds_from(rules: Variant, first: int, workers: int) -> Iterator[Iterator[Seed]]:
    """An endless supply. The order, and so the result, does not depend on the workers."""
    chunk = 50 if is_open(rules) else 1

    def supply(pool: Any) -> Iterator[Seed]:
        numbers = count(first)
        while True:  # in rounds, because a pool would read an endless input to its end
            deals = list(islice(numbers, 100 * chunk * workers))
            yield from filter(None, pool.imap(partial(try_deal, rules.slug), deals, chunk))

    warm_up(rules)  # once, not in every worker
    # Ctrl+C is for the parent, which saves what it has.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield supply(pool)
