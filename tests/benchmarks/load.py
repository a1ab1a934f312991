"""Players at one click a second: python -m tests.benchmarks.load [OPTIONS] [PLAYERS ...]

They play every game over HTTP on loopback, half of them logged in, and time out and retry as
the page does. They share the server's cores. Seating them first takes longer than the run.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice, repeat

from tqdm import tqdm

from tests.benchmarks.crowd import RateCount, Seat
from tests.benchmarks.games import won_games
from tests.http_player import Player
from tests.nginx import nginx_before
from tests.postgres import Postgres
from tests.server import Server, free_port
from variants import VARIANTS

SECONDS = 20
GIVE_UP_AFTER = 600


def every_game():
    for slug, games in cycle([(slug, cycle(won_games(slug))) for slug in VARIANTS]):
        yield slug, *next(game for game in games if len(game[1]) > SECONDS)


def one_challenge(server):
    """The same game without end, and the address of a challenge in it."""
    slug, deal, inputs = game = next(every_game())
    maker = Player(server, slug, deal)
    maker.send(inputs[0])
    maker.request("POST", f"{maker.url}challenge/")
    return repeat(game), maker.location


def seat(server, port, number, slug, deal, inputs, challenge):
    address = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
    player = Player(server, slug, deal, address)
    if number % 2:
        player.sign_up(player.game)
    if challenge:
        player.request("POST", challenge, {"name": f"Player {number}"})
        player.follow(player.request("GET", player.location))
    begun = random.Random(number).randint(1, min(len(inputs) - SECONDS, 100))
    player.send(*inputs[:begun])
    player.connection.close()
    return Seat(player, inputs[begun : begun + SECONDS], port, challenge and f"{challenge}race/1/")


async def run(seats):
    tally, began, cpu = RateCount(), time.monotonic(), time.process_time()
    async with asyncio.timeout(GIVE_UP_AFTER):
        polls = [seat.poll(SECONDS) for seat in seats if seat.race]
        await asyncio.gather(*(seat.play(began, tally) for seat in seats), *polls)
    took = max(time.monotonic() - began, SECONDS)
    waits = [1000 * wait for wait in tally.waits]
    print(
        f"{len(seats):7}{len(waits) / took:10.0f}{statistics.median(waits):8.0f}"
        f"{statistics.quantiles(waits, n=20)[-1]:8.0f}{max(waits):8.0f}"
        f"{(time.process_time() - cpu) / took:9.0%}{tally.lost:6}"
        f"  {dict(Counter(tally.retried)) or 'none'}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", type=int, default=[200, 400, 600])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--nginx", action="store_true", help="play through it, without TLS")
    parser.add_argument("--first-start", action="store_true", help="play while the solver compiles")
    parser.add_argument("--challenge", action="store_true", help="all in one, polling its race")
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
        if not options.first_start:
            server.compile_solver()
        server.start("serve", "--port", str(server.port))
        port = free_port() if options.nginx else server.port
        if options.nginx:
            stack.enter_context(nginx_before(server, port, tls=False))
        print("players  clicks/s  median     p95   worst  own CPU  lost  retried")
        games, challenge = every_game(), None
        for count in options.players:
            if options.challenge:
                games, challenge = one_challenge(server)
            seating = tqdm(islice(games, count), "Seating", count, leave=False, disable=None)
            seats = [seat(server, port, n, *game, challenge) for n, game in enumerate(seating)]
            asyncio.run(run(seats))


if __name__ == "__main__":
    main()
