"""A task for each deal, on several cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing import Pool
from typing import TypeVar

from variants.registry import pickled, unpickled
from variants.rules.variant import Variant

Deal = TypeVar("Deal")
Result = TypeVar("Result")
Task = Callable[[Variant, Deal], Result]


def _run(task: Task[Deal, Result], variant: bytes, deal: Deal) -> Result:
    return task(unpickled(variant), deal)


@contextmanager
def results_in_order(
    task: Task[Deal, Result], variant: Variant, deals: Iterable[Deal], workers: int, chunk: int
) -> Iterator[Iterator[Result]]:
    def in_rounds(left: Iterator[Deal]) -> Iterator[Result]:
        while some := list(islice(left, 40 * chunk * workers)):  # a pool would read all at once
            yield from pool.imap(partial(_run, task, pickled(variant)), some, chunk)

    # Ctrl+C is for the parent, which saves what it has. Workers ignore it from their very start.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield in_rounds(iter(deals))
