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
from variants.building import Builder
from variants.seeds import Seed
from variants.solver.strategy import decide, warm_up
from variants.solver.verdict import Verdict, is_open
from variants.solver.wins import find_win

# An open deal that takes the solver longer is skipped: a hint in it would be slow too.
STATES_FOR_A_SEED = 60_000


def usual_count(rules: Variant) -> int:
    if is_open(rules):
        return 5000
    return 400 if rules.decks > 1 and len({card.suit for card in rules.pack}) > 1 else 1000


def try_deal(slug: str, number: int) -> Seed | None:
    rules = VARIANTS[slug]
    if isinstance(rules, Builder) and is_open(rules):
        answer = decide(
            rules, rules.deal(number), seconds=None, states=STATES_FOR_A_SEED, polish=False
        )
        return Seed.found(number, answer.states) if answer.verdict is Verdict.WINNABLE else None
    win = find_win(rules, rules.deal(number))
    return Seed.found(number, win.states, win.line) if win else None


@contextmanager
def seeds_from(rules: Variant, first: int, workers: int) -> Iterator[Iterator[Seed]]:
    """An endless supply. The order, and so the result, does not depend on the workers."""
    chunk = 50 if is_open(rules) else 1

    def supply(pool: Any) -> Iterator[Seed]:
        numbers = count(first)
        while True:  # in rounds, because a pool would read an endless input to its end
            deals = list(islice(numbers, 100 * chunk * workers))
            yield from filter(None, pool.imap(partial(try_deal, rules.slug), deals, chunk))

    if is_open(rules):
        warm_up()  # once, not in every worker
    # Ctrl+C is for the parent, which saves what it has.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield supply(pool)
