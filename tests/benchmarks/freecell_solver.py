"""Freecell Solver, the peer that the solver's benchmark runs beside ours in the open games."""

import os
import shutil
import subprocess
import tempfile

from variants.boards import write_board
from variants.solver import Verdict

# The best settings known. Without -sel, reaching the limit reads like a loss.
SETTINGS = {
    "beleaguered-castle": (
        "-to 0AB -sp r:tf --game beleaguered_castle --empty-stacks-filled-by none"
    ),
    "beleaguered-castle-traditional": "-l as --game beleaguered_castle",
    "streets-and-alleys": "-l as --game streets_and_alleys",
    "freecell": "-l lg",
}
LIMIT = "100000"  # states: well past 0.1 s


def can_play(slug):
    return slug in SETTINGS and bool(shutil.which("fc-solve"))


def solve(variant, position):
    """The verdict, the CPU time with that of starting the process, and the line's length."""
    command = ["fc-solve", *SETTINGS[variant.slug].split(), "-m", "-sel", "-mi", LIMIT]
    with tempfile.TemporaryFile("w+") as board:
        board.write(write_board(variant, position))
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
