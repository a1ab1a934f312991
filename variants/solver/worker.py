"""The solver as a process of its own: it reads questions and writes answers, one a line.

Compiling holds Python's lock for many seconds, and a search may want a core and 300 MB. Apart, and
at the lowest priority, neither can slow a move, and a crash takes no game with it. It ends when its
input does, so it never outlives the server.
"""

import gc
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from itertools import product

from variants.registry import VARIANTS
from variants.rules.variant import Variant
from variants.solver.fair.player import player_name
from variants.solver.questions import FORECASTING, Question, Task
from variants.solver.solving import BY_REFEREE, search_for, warm_up

# With either, it compiles into the cache, prints the name of each part that is done, and ends.
COMPILE_ALL, COMPILE_FOR_A_QUESTION = "--compile", "--compile-for"
FIRST_VARIANT = next(iter(VARIANTS.values()))


def part_for(variant: Variant, task: Task) -> str:
    """A name for the compiled code that a question needs."""
    return search_for(variant) + ("" if task is Task.DECIDE else f" {player_name(variant)}")


def parts_at_the_start() -> set[str]:
    """The solver has these before it reads a question."""
    return {BY_REFEREE, part_for(FIRST_VARIANT, Task.DECIDE)}


def compile_for(variant: Variant, task: Task) -> Iterator[str]:
    warm_up(variant)
    yield part_for(variant, Task.DECIDE)
    if task is not Task.DECIDE:
        import_module(FORECASTING).warm_up(variant)  # the fair player, and its trial games
        yield part_for(variant, task)


def compile_each() -> Iterator[str]:
    """The searches come first, as they give a hint where the fair player would give a better."""
    examples = {part_for(variant, Task.HINT): variant for variant in VARIANTS.values()}
    for task, variant in product((Task.DECIDE, Task.HINT), examples.values()):
        yield from compile_for(variant, task)


def compile_all() -> None:
    list(compile_each())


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
    if sys.argv[1:]:
        gc.disable()  # it would take a tenth of the time, and this process soon ends
        asked = None if COMPILE_ALL in sys.argv else Question.from_json(lines.get())
        for part in compile_for(asked.variant, asked.task) if asked else compile_each():
            print(part, flush=True)
        return
    warm_up(FIRST_VARIANT)
    if hasattr(os, "SCHED_IDLE"):  # so that a move takes the core at once; too low for compiling
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    print("ready", flush=True)
    while True:
        question = Question.from_json(lines.get())
        print(json.dumps(question.reply(seconds=question.seconds)), flush=True)


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:  # the server ended just as an answer was ready
        os._exit(0)
