"""Installs the last commit as a user would, and plays on it: python -m tests.installed

Apart from the other tests because it needs the package index. The solver that it compiles is
left for them.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from site_config import __version__
from tests import compiling
from tests.http_player import Player
from tests.server import ROOT, Server, fetch


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def play(server):
    page = fetch(f"{server.url}/play/beleaguered-castle/").read().decode()
    assert "Winnable" in page
    for path in re.findall(r'(?:src|href)="(/static/[^"]+\.(?:css|js))"', page):
        assert fetch(server.url + path).read()
    prefix = re.search(r"/static/\w+/", page)[0]
    assert b"<svg" in fetch(f"{server.url}{prefix}cards/courts/JC.svg").read()
    for path in re.findall(r'"(/static/[^"]+)"', fetch(f"{server.url}/admin/").read().decode()):
        assert fetch(server.url + path).read()
    assert b"Cookies" in fetch(f"{server.url}/privacy/").read()
    player = Player(server, "bakers-dozen", 1)
    page, deadline = player.send("hint"), time.monotonic() + 600
    while "data-thinking" in page and time.monotonic() < deadline:
        time.sleep(0.5)
        page = player.poll()
    assert "data-hint" in page, server.log.read_text()


def main():
    with tempfile.TemporaryDirectory() as name:
        program, data, home = (Path(name) / part for part in ("program", "data", "home"))
        venv.create(program, symlinks=True)
        pip = [sys.executable, "-m", "pip", "--python", program / "bin/python", "--quiet"]
        pinned = ["--constraint", ROOT / "requirements.txt"]
        subprocess.run([*pip, "install", *pinned, f"git+{ROOT.as_uri()}"], check=True)
        installed = files_in(program)
        home.mkdir()
        server = Server(data, [program / "bin/patience"], HOME=str(home), TMPDIR=str(home))
        server.environment.pop("NUMBA_CACHE_DIR", None)
        assert server.manage("--version").stdout.startswith(f"Patience {__version__} (Django 5.")
        with server:
            play(server.start())
        assert files_in(program) == installed, "It wrote into its own installation"
        assert not files_in(home), "It wrote outside its data folder"
        shutil.copytree(data / "numba", compiling.CACHE, dirs_exist_ok=True)
    print("The installed site serves cards, seeds and hints, and writes only in its data folder.")


if __name__ == "__main__":
    main()
