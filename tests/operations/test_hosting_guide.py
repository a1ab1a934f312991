"""The commands of docs/deploying.md, from a new site to a restore, without sudo or systemd."""

import os
import re
import shlex
import subprocess

import pytest

from tests.http_player import Player
from tests.server import PASSWORD, ROOT, LightServer

GUIDE = (ROOT / "docs/deploying.md").read_text()


def run_daily_job(server):
    unit = next(unit for unit in re.findall(r"```ini\n(.*?)```", GUIDE, re.S) if "oneshot" in unit)
    for line in re.findall("ExecStart=(.*)", unit):
        program, *arguments = shlex.split(line.replace("/var/lib/patience", str(server.folder)))
        command = server.command if program == "/opt/patience/bin/patience" else [program]
        subprocess.run([*command, *arguments], env=server.environment, check=True)


@pytest.mark.soak
@pytest.mark.skipif(os.name != "posix", reason="the guide is for Debian")
def test_a_site_with_a_moderator_is_backed_up_damaged_and_restored(tmp_path):
    with LightServer(tmp_path) as server:
        server.start("serve", "--port", str(server.port), "--workers", "2")
        ada = Player(server, "golf", 1)
        ada.sign_up("ada")
        for _ in range(8):
            ada.connect(server)  # to either worker
            ada.send("click s")
        server.manage("moderator", "Ada", check=True)
        (tmp_path / "backups").mkdir()
        (old := tmp_path / "backups/patience-2026-01-01-040000.sqlite3").touch()
        os.utime(old, (0, 0))
        run_daily_job(server)
        [backup] = (tmp_path / "backups").iterdir()

        server.process.terminate()
        assert server.process.wait(30) == 0
        totals = dict(
            server.query("SELECT substr(name, 1, 6), sum(count) FROM usage_total GROUP BY 1")
        )
        assert totals == {"player": 1, "games": 1, "clicks": 8}

        server.query("DELETE FROM games_game")
        (cut := tmp_path / "cut").write_bytes(backup.read_bytes()[:-5000])
        assert "nothing was changed" in server.manage("restore", cut).stderr
        backup = backup.rename(tmp_path / "kept")
        said = server.manage("restore", backup, check=True).stdout
        [replaced] = (tmp_path / "backups").iterdir()
        assert str(replaced) in said

        ada.connect(server.start())
        assert "<b>9</b> moves" in ada.send("click s")
        staff = Player(server, "golf", 2)
        staff.request("POST", "/admin/login/", {"username": "ada", "password": PASSWORD})
        assert "Make a moderator" in staff.request("GET", "/admin/moderation/action/1/change/")
