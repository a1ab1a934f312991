"""Pages of a long record, and of a crowded site: python -m tests.benchmarks.pages"""

import os
import statistics
import time

import django


def median_ms(visitor, url, rounds):
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        reply = visitor.client.get(url, follow=True, headers={"Accept-Encoding": "gzip"})
        times.append(1000 * (time.perf_counter() - began))
        assert reply.status_code == 200, url
    return statistics.median(times)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # for its throw-away data folder
    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from games.models import Player
    from games.stats.statistics import COUNTING
    from tests.games.public_pages import public_pages
    from tests.long_record import add_games, add_winners
    from tests.visitor import Visitor

    call_command("migrate", verbosity=0)
    veteran, newcomer = (Visitor(Client(SERVER_NAME="localhost")) for _ in range(2))
    pages, player = public_pages(newcomer), veteran.start().game.player
    alone = {url: median_ms(newcomer, url, 5) for url in pages}
    COUNTING.limit = None  # as the page is asked for more often than a player may
    for total, more in ((10, 9), (10_000, 9990), (100_000, 90_000)):
        add_games(player, more)
        for url in ("/", "/games/", "/stats/", "/progress/"):
            print(f"{total:6} games {url:10} median {median_ms(veteran, url, 21):4.0f} ms")
    for number in range(20):
        add_games(Player.objects.create(guest_token=number), 10_000)
    add_winners(10_000)
    print("Alone, and among 300,000 games and 10,000 winners of today's deal:")
    for url in pages:
        print(f"{alone[url]:4.0f} ms {median_ms(newcomer, url, 5):4.0f} ms {url}")


if __name__ == "__main__":
    main()
