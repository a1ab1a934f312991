"""The solver as a process of its own: it reads questions and writes answers, one a line.

Compiling holds Python's lock for many seconds, and a search may want a core and 300 MB. Apart, and
at the lowest priority, neither can slow a move, and a crash takes no game with it. It ends when its
input does, so it never outlives the server.
"""

import json
import os
import queue
import sys
import threading
from contextlib import suppress
from importlib import import_module

from variants import VARIANTS
from variants.solver.questions import FORECASTING, Question, Task
from variants.solver.solving import BY_REFEREE, search_for, warm_up

COMPILE_ALL = "--compile"  # every search into the cache, and then end
SEARCH_SECONDS, HURRIED_SECONDS = 2.0, 0.7  # of CPU time
FIRST_VARIANT = next(iter(VARIANTS.values()))


def is_answered_from_the_start(question: Question) -> bool:
    """The first variant's search is compiled first. The others must not hold it up."""
    searches = BY_REFEREE, search_for(FIRST_VARIANT)
    return question.task is Task.DECIDE and search_for(question.variant) in searches


def compile_all() -> None:
    warm_up(*VARIANTS.values())
    for variant in VARIANTS.values():
        import_module(FORECASTING).warm_up(variant)  # the fair player, and its trial games


def read_input_aside() -> queue.SimpleQueue[str]:
    """Its end ends the process at once, even while it compiles or searches."""
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    # From a copy, as a thread that waits on standard input itself can hold up imports and exit.
    pipe = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def read() -> None:
        for line in pipe:
            lines.put(line)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    return lines


def main() -> None:
    lines = read_input_aside()
    if hasattr(os, "nice"):
        os.nice(19)
    if COMPILE_ALL in sys.argv:
        compile_all()
        return
    warm_up(FIRST_VARIANT)
    if hasattr(os, "SCHED_IDLE"):  # so that a move takes the core at once; too low for compiling
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    print("ready", flush=True)
    while True:
        question = Question.from_json(lines.get())
        seconds = HURRIED_SECONDS if question.is_hurried else SEARCH_SECONDS
        print(json.dumps(question.reply(seconds=seconds)), flush=True)


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:  # the server ended just as an answer was ready
        os._exit(0)
