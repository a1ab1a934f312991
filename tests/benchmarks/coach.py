"""The coach, over HTTP on loopback: python -m tests.benchmarks.coach [SLUG ...] [--cpu]"""

import argparse
import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from types import SimpleNamespace

from tests.benchmarks import following_hints
from tests.http_player import Player
from tests.positions import WINS
from tests.server import Server
from variants import VARIANTS, seeds
from variants.assists.dead_ends import is_dead_end
from variants.solver import Verdict, solve

GAMES = ["bakers-dozen", "beleaguered-castle", "beleaguered-castle-traditional"]
GAMES += ["klondike", "klondike-draw-3", "spider-1-suit", "spider"]
MOST_CARELESS_MOVES = 150
NUISANCES, SATURATED_SECONDS = 8, 15
HARD_GAME, HARD_DEALS_EACH = "streets-and-alleys", 3


def p95(times):
    return 1000 * statistics.quantiles(times, n=20)[-1]


def play_carelessly(player, chance, moves):
    for _ in range(moves):
        if not is_dead_end(player.variant, player.position) and not player.variant.is_won(
            player.position
        ):
            player.play(chance.choice(player.variant.legal_moves(player.position)))


def timed_hint(player):
    """Until the move, or the verdict, is shown."""
    began = time.perf_counter()
    page = player.send("hint")
    while "data-thinking" in page and 'data-verdict="unwinnable"' not in page:
        time.sleep(0.02)
        page = player.poll()
    return time.perf_counter() - began


def review(player):
    while "data-thinking" in (page := player.get("review/")):
        time.sleep(0.1)
    return re.search(r"<h2>(?:<a.*?>)?(.*?)<", page)[1]


def hints_and_reviews(server, slug, hints, reviews):
    chance = random.Random(slug)
    deals, fresh, played, findings = list(seeds.winnable_deals(slug)), [], [], []
    chance.shuffle(deals)
    for deal in deals[:hints]:
        player = Player(server, slug, deal)
        fresh.append(timed_hint(player))
        play_carelessly(player, chance, chance.randint(1, 15))
        played.append(timed_hint(player))
    while len(findings) < reviews:
        player = Player(server, slug, deals.pop())
        play_carelessly(player, chance, MOST_CARELESS_MOVES)
        if not re.search("still be won|Won in", finding := review(player)):
            findings.append(finding)
    exact = sum(finding.endswith("lost it") for finding in findings)
    print(f"{slug:32}{p95(fresh):8.0f}{p95(played):8.0f}{exact:8}", flush=True)


def move_times(server):
    deal, line = WINS["bakers-dozen"]
    times = []
    for _ in range(4):
        player = Player(server, "bakers-dozen", deal)
        for move in line:
            began = time.perf_counter()
            player.play(move)
            times.append(time.perf_counter() - began)
            time.sleep(0.02)
    return p95(times)


def hard_deals():
    variant = VARIANTS[HARD_GAME]
    for deal in count(1):
        if solve(variant, variant.deal(deal), states=1_000_000).verdict is Verdict.UNKNOWN:
            yield deal


def saturate(port, deals):
    """Asks about deals that take the solver long, as often as a page would.

    Returns how many replies said that the solver was busy or still thinking, and how many in all.
    """
    players = [Player(SimpleNamespace(port=port), HARD_GAME, deal) for deal in deals]
    until, waits = time.monotonic() + SATURATED_SECONDS, []
    for player in players:
        player.connection.close()  # the server may have dropped it as idle
        page = "is busy"
        while is_waiting(page) and time.monotonic() < until:
            page = player.send("check") if "is busy" in page else player.poll()
            waits.append(is_waiting(page))
            time.sleep(0.5)
    return sum(waits), len(waits)


def is_waiting(page):
    return "is busy" in page or "data-thinking" in page


def moves_beside_a_saturated_solver(server):
    found = hard_deals()
    shares = [list(islice(found, HARD_DEALS_EACH)) for _ in range(NUISANCES)]
    usual = move_times(server)
    # In processes of their own, or they would hold up the measuring thread.
    with ProcessPoolExecutor(NUISANCES) as pool:
        others = pool.map(saturate, [server.port] * NUISANCES, shares)
        time.sleep(3)
        loaded = move_times(server)
        waiting, asked = map(sum, zip(*others, strict=True))
    print(f"p95 of a move: {usual:.1f} ms, and {loaded:.1f} ms with the solver saturated")
    print(f"{waiting} of the other players' {asked} replies were busy or still thinking")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", default=GAMES)
    parser.add_argument("--hints", type=int, default=200)
    parser.add_argument("--reviews", type=int, default=100)
    parser.add_argument("--cpu", action="store_true", help="no server: time and follow hints")
    parser.add_argument("--games", type=int, default=20, help="followed to the end, with --cpu")
    options = parser.parse_args()
    if options.cpu:
        following_hints.report(options.slugs, options.hints, options.games)
        return
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        began = time.perf_counter()
        server.start("serve", "--port", str(server.port))
        print(f"Serving after {time.perf_counter() - began:.1f} s, with nothing compiled")
        timed_hint(Player(server, "bakers-dozen", 1))
        print(f"First hint after {time.perf_counter() - began:.0f} s")
        timed_hint(Player(server, "golf", 22))  # no seed, so it waits for every search
        print(f"In every game after {time.perf_counter() - began:.0f} s")
        time.sleep(10)  # for the other worker's solver
        print(f"{'':32}{'p95 ms of a hint':>16}{'exact':>8}\n{'':32}{'fresh':>8}{'played':>8}")
        for slug in options.slugs:
            hints_and_reviews(server, slug, options.hints, options.reviews)
        moves_beside_a_saturated_solver(server)


if __name__ == "__main__":
    main()
