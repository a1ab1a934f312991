"""What a click costs the server: python -m tests.benchmarks.clicks [--language de] [SLUG ...]

One worker reports its own CPU time. Each measurement follows one of a view that does a single
UPDATE, so that a noisy machine slows both alike.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from itertools import islice, repeat
from operator import truediv

from tests.benchmarks.games import won_games
from tests.http_player import Player
from tests.positions import endless_inputs
from tests.server import Server
from variants import VARIANTS

ROUNDS, CLICKS = 25, 20
BASELINE = "one UPDATE"
LOGGED_IN = ["bakers-dozen", "spider", "mrs-mop"]
ENDLESS = {"freecell": endless_inputs, "klondike": lambda: repeat("click s")}  # which has a score


def moves_in(player, slug, order=1):
    """Yields a function for each move. Opening a game is not measured."""
    for deal, inputs in won_games(slug, order):
        player.open(slug, deal)
        player.send("release")
        yield from (lambda given=given: player.send(given) for given in inputs)
        yield None


def moves_around(player, slug, number):
    while True:
        inputs = ENDLESS[slug]()
        del player.cookies["guest"]  # or the deal would be resumed
        player.open(slug, 1)
        before = list(islice(inputs, number - 5))
        for start in range(0, len(before), 100):
            player.send(*before[start : start + 100])
        yield from (lambda given=given: player.send(given) for given in islice(inputs, 10))
        yield None


def undos_at(player, slug, number):
    next(moves_around(player, slug, number + 5))
    while True:
        yield lambda: player.send("undo")
        yield None
        player.send("redo")


def updates(player):
    player.send("release")
    while True:
        yield lambda: player.request("POST", f"{player.url}update/")


def measure(player, case, sizes):
    """Milliseconds of CPU for each click. A None in the case is a pause in the measuring."""
    player.connection.close()  # the server may have dropped it as idle
    spent, clicks = 0, 0
    while clicks < CLICKS:
        click = next(case)
        began = float(player.request("GET", "/cpu/"))
        while click:
            click()
            sizes.append(player.reply_size)
            clicks += 1
            click = next(case) if clicks < CLICKS else None
        ended = float(player.request("GET", "/cpu/"))
        idle = float(player.request("GET", "/cpu/")) - ended
        spent += ended - began - idle
    return 1000 * spent / clicks


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("slugs", nargs="*", default=list(VARIANTS))
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    slugs, headers = arguments.slugs, {"Accept-Language": arguments.language}
    probed = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.probed_settings"}
    with tempfile.TemporaryDirectory() as folder, Server(folder, **probed) as server:
        server.compile_solver().start()
        cases = {}

        def add(name, case, *arguments):
            player = Player(server, "freecell", 1, headers)
            cases[name] = player, case(player, *arguments)
            return player

        add(BASELINE, updates)
        for slug in slugs:
            add(slug, moves_in, slug)
        for slug in LOGGED_IN:
            add(f"{slug}, logged in", moves_in, slug, -1).sign_up(slug)
        for slug in ENDLESS:
            add(f"{slug}, move 10", moves_around, slug, 10)
            add(f"{slug}, move 1,000", moves_around, slug, 1000)
            add(f"{slug}, undo at move 1,000", undos_at, slug, 1000)

        times, ratios, sizes = defaultdict(list), defaultdict(list), defaultdict(list)
        for _ in range(ROUNDS):
            for name, case in cases.items():
                baseline = measure(*cases[BASELINE], [])
                times[name].append(measure(*case, sizes[name]))
                ratios[name].append(times[name][-1] / baseline)

    medians = {name: statistics.median(rounds) for name, rounds in ratios.items()}
    print(f"{'':32}{'CPU ms':>8}{'ratio':>8}{'largest reply':>15}")
    for name, median in medians.items():
        print(f"{name:32}{statistics.median(times[name]):8.2f}{median:8.2f}{max(sizes[name]):15}")
    # Measured back to back, so they need no baseline, whose own noise would count twice.
    for slug in ENDLESS:
        late_against_early = map(truediv, times[f"{slug}, move 1,000"], times[f"{slug}, move 10"])
        print(f"Move 1,000 against move 10, {slug}: {statistics.median(late_against_early):.2f}")


if __name__ == "__main__":
    main()
