"""The solver beside Freecell Solver: python -m tests.benchmarks.solver [SLUG ...] [--deals N]

Times are CPU times. Ours include shortening and replaying the line; the peer's include starting
its process, since it is run once for each deal.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import tempfile
import time

from variants import VARIANTS
from variants.boards import write_board
from variants.solver import Verdict, is_open, solve
from variants.solver.solving import warm_up

# The best settings known. Without -sel, reaching the limit reads like a loss.
PEER = {
    "beleaguered-castle": (
        "-to 0AB -sp r:tf --game beleaguered_castle --empty-stacks-filled-by none"
    ),
    "beleaguered-castle-traditional": "-l as --game beleaguered_castle",
    "streets-and-alleys": "-l as --game streets_and_alleys",
    "freecell": "-l lg",
}
PEER_LIMIT = "100000"  # states: well past 0.1 s


def ours(rules, position):
    began = time.thread_time()
    answer = solve(rules, position, seconds=1)
    return answer.verdict, time.thread_time() - began, len(answer.line)


def peers(rules, position):
    command = ["fc-solve", *PEER[rules.slug].split(), "-m", "-sel", "-mi", PEER_LIMIT]
    with tempfile.TemporaryFile("w+") as board:
        board.write(write_board(rules, position))
        board.seek(0)
        process = subprocess.Popen(
            command, stdin=board, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        with process.stdout:
            output = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
    verdict = Verdict.UNKNOWN
    if "This game is solveable" in output:
        verdict = Verdict.WINNABLE
    elif "I could not solve" in output:
        verdict = Verdict.UNWINNABLE
    return verdict, usage.ru_utime + usage.ru_stime, output.count("Move ")


def report(name, results):
    def undecided(limit):
        return sum(verdict is Verdict.UNKNOWN or took > limit for verdict, took, _ in results)

    lines = [length for verdict, _, length in results if verdict is Verdict.WINNABLE]
    mean = 1000 * statistics.mean(took for _, took, _ in results)
    print(
        f"{name:32}{undecided(0.1):9}{undecided(1):7}{mean:9.2f}"
        f"{statistics.median(lines or [0]):8.0f}{100 * len(lines) / len(results):8.2f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=[s for s, v in VARIANTS.items() if is_open(v)])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--alone", action="store_true", help="leave out the peer")
    options = parser.parse_args()
    warm_up(*map(VARIANTS.get, options.slugs))
    print(f"{'Undecided within':32}{'0.1 s':>9}{'1 s':>7}{'mean ms':>9}{'line':>8}{'won %':>8}")
    for slug in options.slugs:
        rules = VARIANTS[slug]
        positions = [rules.deal(number) for number in range(1, options.deals + 1)]
        report(slug, [ours(rules, position) for position in positions])
        if slug in PEER and shutil.which("fc-solve") and not options.alone:
            report("  fc-solve", [peers(rules, position) for position in positions])


if __name__ == "__main__":
    main()
