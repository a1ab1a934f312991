"""Players at one click a second: python -m tests.benchmarks.load [--postgres] [PLAYERS ...]

They play all twenty games over HTTP on loopback, half of them logged in, and time out and retry as
the page does. A click's time runs from when it was due. They share the server's cores.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice

from tests.benchmarks.games import won_games
from tests.http_player import Player
from tests.postgres import Postgres
from tests.server import Server
from variants import VARIANTS

SECONDS = 20
PAGES_TIMEOUT = 5


def seat(server, number, slug, deal, inputs):
    address = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
    player = Player(server, slug, deal, address)
    if number % 2:
        player.sign_up(player.game)
    begun = random.Random(number).randint(1, min(len(inputs) - SECONDS, 100))
    player.send(*inputs[:begun])
    player.connection.close()
    player.connect(server, PAGES_TIMEOUT)
    return player, inputs[begun : begun + SECONDS]


def play(player, inputs, began):
    """Clicks that fall due while one is in flight go together, as from the page's outbox."""
    times, failures, requests = [], [], 0
    while (sent := len(times)) < len(inputs):
        time.sleep(max(began + sent - time.monotonic(), 0))
        due = inputs[sent : max(int(time.monotonic() - began), sent) + 1]
        page = player.deliver(player.batch(*due), failures.append)
        assert "data-stale" not in page
        times += [time.monotonic() - began - n for n in range(sent, sent + len(due))]
        requests += 1
    player.connection.close()
    return times, failures, player.revision == requests + 1


def run(server, count, games):
    seats = [seat(server, n, *game) for n, game in enumerate(islice(games, count))]
    began = time.monotonic() + 2
    with ThreadPoolExecutor(count) as pool:
        starts = [began + random.Random(n).random() for n in range(count)]
        results = list(pool.map(play, *zip(*seats, strict=True), starts))
    took = time.monotonic() - began
    times = [1000 * t for result in results for t in result[0]]
    failures = Counter(type(error).__name__ for result in results for error in result[1])
    print(
        f"{count:7}{len(times) / max(took, SECONDS):10.0f}{statistics.median(times):8.0f}"
        f"{statistics.quantiles(times, n=20)[-1]:8.0f}{max(times):8.0f}"
        f"{sum(not result[2] for result in results):6}  {dict(failures) or 'none'}",
        flush=True,
    )


def every_game():
    for slug, games in cycle([(slug, cycle(won_games(slug))) for slug in VARIANTS]):
        yield slug, *next(game for game in games if len(game[1]) > SECONDS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", type=int, default=[200, 400, 600, 2000])
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.probed_settings",
        "PATIENCE_PROXIES": "1",
    }
    with ExitStack() as stack:
        if options.postgres:
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).url
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Server(folder, **settings))
        server.start("serve", "--port", str(server.port))
        print("players  clicks/s  median     p95   worst  lost  retried")
        games = every_game()
        for count in options.players:
            run(server, count, games)


if __name__ == "__main__":
    main()
