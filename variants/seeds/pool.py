"""A task for each deal, on several cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from multiprocessing import Pool
from typing import TypeVar

Result = TypeVar("Result")


@contextmanager
def results_in_order(
    task: Callable[[int], Result], deals: Iterable[int], workers: int, chunk: int
) -> Iterator[Iterator[Result]]:
    def in_rounds(left: Iterator[int]) -> Iterator[Result]:
        while some := list(islice(left, 40 * chunk * workers)):  # a pool would read all at once
            yield from pool.imap(task, some, chunk)

    # Ctrl+C is for the parent, which saves what it has. Workers ignore it from their very start.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield in_rounds(iter(deals))
