"""The solver as a process of its own: it reads questions and writes answers, one a line.

Compiling holds Python's lock for many seconds, and a search may want a core and 300 MB. Apart, and
at the lowest priority, neither can slow a move, and a crash takes no game with it. It ends when its
input does, so it never outlives the server.
"""

import json
import os
import sys
from contextlib import suppress

from variants import VARIANTS
from variants.base import Variant
from variants.position import Position
from variants.solver.solving import BY_REFEREE, search_for, solve, warm_up

COMPILE_ALL = "--compile"  # every search into the cache, and then end


def is_answered_from_the_start(rules: Variant) -> bool:
    """The first game's search is compiled first. The others must not keep its players waiting."""
    return search_for(rules) in (BY_REFEREE, search_for(next(iter(VARIANTS.values()))))


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    if COMPILE_ALL in sys.argv:
        warm_up(*VARIANTS.values())
        return
    warm_up(*filter(is_answered_from_the_start, VARIANTS.values()))
    if hasattr(os, "SCHED_IDLE"):  # so that a move takes the core at once; too low for compiling
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    print("ready", flush=True)
    for line in sys.stdin:
        slug, position, seconds = json.loads(line)
        warm_up(VARIANTS[slug])  # so that loading the search takes none of its time
        answer = solve(VARIANTS[slug], Position.from_json(position), seconds=seconds)
        print(json.dumps([answer.verdict, " ".join(map(str, answer.line))]), flush=True)


if __name__ == "__main__":
    main()
