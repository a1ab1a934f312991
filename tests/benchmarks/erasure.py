"""How long erasing 10,000 games holds SQLite's write lock: python -m tests.benchmarks.erasure

Another process tries for the lock every millisecond. A click's own tries are further apart.
"""

import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.server import ROOT, Server

SET_UP = """
from games.accounts.models import User
from games.models import Player
from tests.long_record import add_games
add_games(Player.objects.create(user=User.objects.create_user("ada")), 10_000)
"""


def locks_during(server, *command):
    """In milliseconds."""
    locks, since = [], None
    database = sqlite3.connect(server.folder / "patience.sqlite3", timeout=0)
    with closing(database), ThreadPoolExecutor() as pool:
        running = pool.submit(server.manage, *command, check=True)
        while since or not running.done():
            try:
                database.execute("BEGIN IMMEDIATE")
                database.rollback()
                locks += [1000 * (time.monotonic() - since)] if since else []
                since = None
            except sqlite3.OperationalError:
                since = since or time.monotonic()
            time.sleep(0.001)
        running.result()
    return sorted(locks)


def main(command=("erase_player", "ada", "--noinput")):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        server.manage("migrate", check=True)
        server.manage("shell", "--command", SET_UP, check=True, cwd=ROOT)
        began = time.monotonic()
        locks = locks_during(server, *command)
        took, median = time.monotonic() - began, locks[len(locks) // 2]
        assert server.query("SELECT count(*) FROM games_game") == [(0,)]
        print(
            f"{len(locks)} locks in {took:.1f} s, median {median:.0f} ms, longest {locks[-1]:.0f}"
        )


if __name__ == "__main__":
    main()
