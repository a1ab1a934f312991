"""Many players who ask for hints: python -m tests.benchmarks.sharing [ROUNDS]"""

import random
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.coach import play_carelessly
from tests.http_player import Player
from tests.server import Server
from variants import VARIANTS, seeds

PLAYERS, TABS, OTHERS = 20, 4, 5
COSTLY_GAME = "mrs-mop"
chance = random.Random(0)


def in_mid_game(server, slug=None):
    """Off the seed's line, so that the solver has to be asked."""
    slug = slug or chance.choice([*VARIANTS])
    player = Player(server, slug, chance.choice([*seeds.winnable_deals(slug)]))
    play_carelessly(player, chance, 3)
    return player


def ask(player):
    """Polls as the page does. Returns the seconds until a move or a verdict, and whether busy."""
    player.connection.close()  # the server may have dropped it as idle
    began, pause, page = time.monotonic(), 0.02, player.send("hint")
    while "data-thinking" in page and 'data-verdict="unwinnable"' not in page:
        time.sleep(pause)
        pause, page = min(pause + 0.04, 1), player.poll()
    return time.monotonic() - began, "is busy" in page


def report(title, answers):
    times = [seconds for seconds, _ in answers]
    print(
        f"{title}: {len(times)} hints, median {statistics.median(times):.2f} s,"
        f" slowest {max(times):.2f} s, {sum(t > 3 for t in times)} over 3 s,"
        f" {sum(is_busy for _, is_busy in answers)} told busy",
        flush=True,
    )


def together(server, count):
    players = [in_mid_game(server) for _ in range(count)]
    with ThreadPoolExecutor(count) as pool:
        return [*pool.map(ask, players)]


def keep_asking(server, cookies, deals, stop):
    tab = Player(server)
    tab.cookies = cookies
    while not stop.is_set():
        tab.open(COSTLY_GAME, next(deals))
        ask(tab)


def main(rounds=5):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        server.compile_solver().start("serve", "--port", str(server.port))
        for _ in range(2):  # each worker's solver loads its code
            together(server, PLAYERS)
        report("All at once", [a for _ in range(rounds) for a in together(server, PLAYERS)])
        cookies, deals = in_mid_game(server).cookies, iter(range(10**6, 10**7))
        stop = threading.Event()
        with ThreadPoolExecutor(TABS) as pool:
            tabs = [pool.submit(keep_asking, server, cookies, deals, stop) for _ in range(TABS)]
            try:
                answers = [a for _ in range(rounds) for a in together(server, OTHERS)]
            finally:
                stop.set()
        for tab in tabs:
            tab.result()
        report(f"Beside one player's {TABS} tabs", answers)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
