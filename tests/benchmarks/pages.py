"""Pages of a player with 10 games and with 10,000: python -m tests.benchmarks.pages"""

import os
import statistics
import time

import django


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # for its throw-away data folder
    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from tests.long_record import add_games
    from tests.visitor import Visitor

    call_command("migrate", verbosity=0)
    visitor = Visitor(Client(SERVER_NAME="localhost"))
    player = visitor.start().game.player
    for total, more in ((10, 9), (10_000, 9990)):
        add_games(player, more)
        for url in ("/", "/games/", "/stats/"):
            times = []
            for _ in range(21):
                began = time.perf_counter()
                assert (
                    visitor.client.get(url, headers={"Accept-Encoding": "gzip"}).status_code == 200
                )
                times.append(1000 * (time.perf_counter() - began))
            print(f"{total:6} games {url:8} median {statistics.median(times):4.0f} ms")


if __name__ == "__main__":
    main()
