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
from variants.position import Position
from variants.solver import solve


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    from variants.solver.strategy import warm_up

    warm_up()
    if hasattr(os, "SCHED_IDLE"):  # so that a move takes the core at once; too low for compiling
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    print("ready", flush=True)
    for line in sys.stdin:
        slug, position, seconds = json.loads(line)
        answer = solve(VARIANTS[slug], Position.from_json(position), seconds=seconds)
        print(json.dumps([answer.verdict, " ".join(map(str, answer.line))]), flush=True)


if __name__ == "__main__":
    main()
