"""Clicks beside a heavy neighbour: python -m tests.benchmarks.neighbours [--postgres] [LOAD ...]

Twenty players click once a second, alone and then beside each load, which starts after the first
second. The exports are each run to their end. The other loads go on for as long as the players do.
Peak memory is the largest worker's so far, and is read from Linux's /proc.
"""

import argparse
import asyncio
import gzip
import json
import re
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path

from tests.benchmarks.crowd import RateCount
from tests.benchmarks.load import every_game, seat
from tests.http_player import Player
from tests.positions import endless_inputs, inputs_for
from tests.postgres import Postgres
from tests.server import ROOT, Server
from variants import seeds

PLAYERS = 20
EXPORTS, EXPORTS_APART, GAMES = 9, 0.4, 10_000
VIEWERS, STEPS = 16, 10_000
FINISH_DEAL, FINISH_AFTER = ("forty-thieves", 484), 210
BATCH = 100
TABS = 8


def twin(server, player, **headers):
    """The same browser, on a connection of its own."""
    other = Player(server, headers=headers)
    other.cookies = player.cookies
    return other


def send_all(player, inputs):
    inputs = iter(inputs)
    while batch := list(islice(inputs, BATCH)):
        page = player.send(*batch)
    return page


def timed(action, *arguments):
    began = time.monotonic()
    action(*arguments)
    return 1000 * (time.monotonic() - began)


def summary(what, times):
    return f"{len(times)} {what}, median {statistics.median(times):.0f} ms, worst {max(times):.0f}"


def alone(server):
    return lambda is_over: ""


def with_a_long_record(server):
    owner = Player(server, "golf", 1)
    owner.send("release")
    script = (
        "from games.models import Game; from tests.long_record import add_games; "
        f"add_games(Game.objects.get(pk='{owner.game}').player, {GAMES - 1})"
    )
    server.manage("shell", "--command", script, check=True, cwd=ROOT)
    return owner


def exports(server):
    owner = with_a_long_record(server)

    def download(number):
        """Asks again when it is told to, as the page does."""
        time.sleep(number * EXPORTS_APART)
        connection, began = twin(server, owner).connection, time.monotonic()
        for refusals in range(100):
            connection.request("GET", "/accounts/export/", headers=owner.headers_for("GET"))
            response = connection.getresponse()
            body = response.read()
            if response.status == 200:
                return 1000 * (time.monotonic() - began), refusals, body
            time.sleep(int(response.headers["Refresh"]))
        raise TimeoutError

    def load(is_over):
        with ThreadPoolExecutor(EXPORTS) as pool:
            times, refusals, bodies = zip(*pool.map(download, range(EXPORTS)), strict=True)
        is_over.wait()  # parsing them would delay the players, who share this process
        assert all(len(json.loads(gzip.decompress(body))["games"]) == GAMES for body in bodies)
        return f"{summary('files', times)}, first {times[0]:.0f}; {sum(refusals)} asked again"

    return load


def counting(server):
    owner = with_a_long_record(server)

    def ask(is_over):
        """Again at once, unless the page says to wait."""
        connection, times = twin(server, owner).connection, []
        while not is_over.is_set():
            began = time.monotonic()
            connection.request("GET", "/stats/", headers=owner.headers_for("GET"))
            response = connection.getresponse()
            response.read()
            if response.status == 200:
                times.append(1000 * (time.monotonic() - began))
            is_over.wait(int(response.headers.get("Refresh", 0)))
        return times

    def load(is_over):
        with ThreadPoolExecutor(TABS) as pool:
            return summary("pages", [t for times in pool.map(ask, [is_over] * TABS) for t in times])

    return load


def viewers(server):
    owner = Player(server, "freecell", 1)
    assert re.search("<b>10,?000</b> move", send_all(owner, islice(endless_inputs(), STEPS)))

    def step_through(is_over, number):
        viewer, times = twin(server, owner, **{"HX-Request": "true"}), []
        url, at = owner.url + ("replay/", "review/")[number % 2], number * STEPS // VIEWERS
        while not is_over.is_set():
            times.append(timed(viewer.request, "GET", f"{url}?at={(at + len(times)) % STEPS}"))
        return times

    def load(is_over):
        with ThreadPoolExecutor(VIEWERS) as pool:
            each = pool.map(partial(step_through, is_over), range(VIEWERS))
            return summary("frames", [took for times in each for took in times])

    return load


def finishes(server):
    slug, deal = FINISH_DEAL
    line, player = seeds.winnable_deals(slug)[deal].line, Player(server, slug, deal)
    inputs = inputs_for(slug, deal, line[: FINISH_AFTER + 5])
    send_all(player, inputs)

    def load(is_over):
        """From five moves after the dear position to five before, and back again."""
        times = []
        while not is_over.is_set():
            verb = ("undo", "redo")[len(times) // 10 % 2]
            began = time.monotonic()
            page = player.send(*["finish"] * BATCH)
            times.append(1000 * (time.monotonic() - began))
            assert 'data-status="won"' not in page
            player.send(verb)
        return summary("batches", times)

    return load


LOADS = {load.__name__: load for load in (alone, exports, counting, viewers, finishes)}


def peak_megabytes(server):
    """The workers are the server's children. Their solvers are grandchildren."""
    peaks = []
    for path in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
        for child in path.read_text().split():
            peaks += re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child}/status").read_text())
    return max(map(int, peaks), default=0) // 1024


async def play(seats, tally):
    began = time.monotonic()
    await asyncio.gather(*(seat.play(began, tally) for seat in seats))


def measure(server, name, games):
    load, tally, is_over = LOADS[name](server), RateCount(), threading.Event()
    seats = [
        seat(server, server.port, n, *game, None) for n, game in enumerate(islice(games, PLAYERS))
    ]
    with ThreadPoolExecutor(1) as pool:
        pool.submit(time.sleep, 1)
        outcome = pool.submit(load, is_over)
        try:
            asyncio.run(play(seats, tally))
        finally:
            is_over.set()
    waits = [1000 * wait for wait in tally.waits]
    print(
        f"{name:9}{statistics.median(waits):7.0f}{statistics.quantiles(waits, n=20)[-1]:7.0f}"
        f"{max(waits):7.0f}{len(tally.retried):9}{tally.lost:6}{peak_megabytes(server):9}"
        f"  {outcome.result()}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=list(LOADS), help=", ".join(LOADS))
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.loads) - set(LOADS):
        parser.error(f"no such load: {', '.join(unknown)}")
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.benchmarks.probed_settings",
        "PATIENCE_PROXIES": "1",
    }
    with ExitStack() as stack:
        if options.postgres:
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).url
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Server(folder, **settings)).compile_solver()
        server.start("serve", "--port", str(server.port))
        print("beside    median    p95  worst  retried  lost  peak MB  the load itself")
        games = every_game()
        for name in options.loads:
            measure(server, name, games)


if __name__ == "__main__":
    main()
