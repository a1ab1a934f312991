"""The real server, in a process of its own, on loopback."""

import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from django.core.files import locks

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "queen of tarts 9"
SITE_SETTINGS = (
    "DJANGO_SETTINGS_MODULE",
    "DATABASE_URL",
    "DEBUG",
    "SECRET_KEY",
    "PATIENCE_URL",
    "PATIENCE_PROXIES",
    "EMAIL_URL",
)

fetch = build_opener(ProxyHandler({})).open


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.02)
    return True


def missing(program):
    """For a test that needs a program which is not installed. CI installs them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(program)


class Server:
    def __init__(self, folder, command=(sys.executable, ROOT / "manage.py"), **environment):
        self.command = command
        self.folder, self.port = Path(folder), free_port()
        self.folder.mkdir(exist_ok=True)
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {k: v for k, v in os.environ.items() if k not in SITE_SETTINGS}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python many times
        self.environment |= {"PATIENCE_DATA": str(folder), **environment}
        self.log = self.folder / "server.log"
        self.process = None

    def manage(self, *arguments, **options):
        options = {"capture_output": True, "text": True, "timeout": 120} | options
        return subprocess.run([*self.command, *arguments], env=self.environment, **options)

    def compile_solver(self):
        """Otherwise a new site spends its first minute doing so."""
        self.manage("compile", check=True, timeout=600)
        return self

    def start(self, *arguments):
        arguments = arguments or ("serve", "--port", str(self.port), "--workers", "1")
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                cwd=self.folder,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                fetch(f"{self.url}/healthz", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        if self.process and self.process.poll() is None:
            if os.name == "posix":
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)])
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.folder / "patience.sqlite3", timeout=20)) as db, db:
            return db.execute(sql, parameters).fetchall()

    def steps(self, game_id):
        [(steps, cursor)] = self.query("SELECT steps, cursor FROM games_game WHERE id = ?", game_id)
        return json.loads(steps)[:cursor]

    def rearrange(self, game_id, position):
        stored = json.dumps(position.to_json())
        self.query(
            "UPDATE games_game SET start = ?, position = ?, selection = NULL WHERE id = ?",
            *(stored, stored, game_id),
        )


@cache
def _migrated_site():
    """Its folder is removed when this process ends."""
    folder = tempfile.TemporaryDirectory()
    Server(folder.name).manage("migrate", check=True)
    return folder


class LightServer(Server):
    """Spends no time on migrating, on hashing passwords, or on a solver that nobody will ask."""

    def __init__(self, folder, *command, **environment):
        quick = {"DJANGO_SETTINGS_MODULE": "tests.quick_passwords"}
        super().__init__(folder, *command, **quick | environment)
        # The site takes this for another worker's solver starting, and waits for its turn.
        self._turn = (self.folder / "solver.lock").open("a")
        locks.lock(self._turn, locks.LOCK_EX)

    def start(self, *arguments):
        database = self.folder / "patience.sqlite3"
        if not (database.exists() or self.environment.get("DATABASE_URL")):
            shutil.copy(Path(_migrated_site().name, database.name), database)
        return super().start(*arguments)

    def allow_solver(self):
        self._turn.close()
        return self

    def __exit__(self, *error):
        self.stop()
        self._turn.close()
