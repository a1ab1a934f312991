import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

from tests.http_player import Player
from tests.positions import endless_inputs
from tests.server import Server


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

    with Server(tmp_path / "restored") as restored:
        shutil.copy(copy, restored.folder / "patience.sqlite3")
        player.connect(restored.start())
        [(saved,)] = restored.query("SELECT revision FROM games_game")
        assert 1 < saved <= player.revision
        player.revision = saved
        assert f"<b>{saved - 1}</b> move" in player.send("undo")


def test_a_backup_that_cannot_be_taken_says_why(tmp_path):
    assert "There is no database at" in Server(tmp_path).manage("backup").stderr
    (tmp_path / "patience.sqlite3").touch()
    failed = Server(tmp_path).manage("backup", tmp_path / "no" / "folder")
    assert (failed.returncode, "Could not write" in failed.stderr) == (1, True)
    elsewhere = Server(tmp_path, DATABASE_URL="postgres://127.0.0.1:1/none")
    assert "use pg_dump" in elsewhere.manage("backup").stderr
