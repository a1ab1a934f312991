"""What is stored is flushed to the disk before it is answered, and with the write lock free."""

from tests.http_player import Player
from tests.server import LightServer

SPY = """
import os, sqlite3
real = os.fsync
def fsync(file):
    with sqlite3.connect(file.name.removesuffix("-wal"), timeout=0) as other:
        other.execute("BEGIN IMMEDIATE")
        [moves] = other.execute("SELECT cursor FROM games_game").fetchone()
    print("flushed", moves, os.path.basename(file.name), flush=True)
    real(file)
os.fsync = fsync
"""


def test_each_move_is_flushed_once_and_a_page_that_stores_nothing_is_not(tmp_path):
    def flushes():
        return [line for line in server.log.read_text().splitlines() if line.startswith("flushed")]

    (tmp_path / "sitecustomize.py").write_text(SPY)
    with LightServer(tmp_path, PYTHONPATH=str(tmp_path)).start() as server:
        player = Player(server, "golf", 1)
        for moves in (1, 2):
            player.send("click s")
            player.get("")
            assert flushes()[moves - 1 :] == [f"flushed {moves} patience.sqlite3-wal"]
