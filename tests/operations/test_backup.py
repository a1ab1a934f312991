import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.http_player import Player
from tests.positions import endless_inputs
from tests.server import LightServer, Server

pytestmark = pytest.mark.soak


def test_a_backup_of_a_live_site_can_be_restored_and_played_on(server, tmp_path):
    player, inputs = Player(server, "freecell", 1), endless_inputs()
    player.send(next(inputs))
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(server.manage, "backup")
        while not backup.done():
            player.send(next(inputs))
    [copy] = (tmp_path / "backups").iterdir()
    assert backup.result().stdout.strip() == str(copy)
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert "exists already" in server.manage("backup", copy).stderr

    with LightServer(tmp_path / "restored") as restored:
        assert restored.manage("restore", copy).stdout == "Restored players: 1, games: 1\n"
        player.connect(restored.start())
        [(saved,)] = restored.query("SELECT revision FROM games_game")
        assert 1 < saved <= player.revision
        player.revision = saved
        assert f"<b>{saved - 1}</b> move" in player.send("undo")


def test_a_backup_that_cannot_be_taken_says_why(tmp_path):
    assert "There is no database at" in Server(tmp_path).manage("backup").stderr
    assert "no such table" in Server(tmp_path).manage("prune").stderr  # which leaves an empty file
    assert "There is no database at" in Server(tmp_path).manage("backup").stderr
    Server(tmp_path).query("CREATE TABLE anything (at_all)")
    Server(tmp_path).manage("backup", f"{tmp_path}/new/", check=True)
    assert len(list((tmp_path / "new").iterdir())) == 1
    failed = Server(tmp_path).manage("backup", tmp_path / "no" / "folder")
    assert (failed.returncode, "Could not write" in failed.stderr) == (1, True)
    elsewhere = Server(tmp_path, DATABASE_URL="postgres://127.0.0.1:1/none")
    assert "use pg_dump" in elsewhere.manage("backup").stderr


def test_after_a_clean_stop_the_one_file_holds_everything(server, tmp_path):
    Player(server, "golf", 1).send("click s")
    server.process.terminate()
    assert server.process.wait(30) == 0
    copy = Server(tmp_path / "copy")
    shutil.copy(tmp_path / "patience.sqlite3", copy.folder)
    assert copy.query("SELECT steps FROM games_game") == [('["deal"]',)]
