"""However it is stopped, nothing is left running and nothing prints a traceback."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.server import Server, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")

# It has everything to compile, and need not wait behind other tests for a core.
BUSY_COMPILER = """
import os, sys
del os.nice, os.SCHED_IDLE
if "--compile" in sys.orig_argv:
    os.environ["NUMBA_CACHE_DIR"] = {cache!r}
"""


@pytest.fixture(autouse=True)
def _interruptible():
    """A shell's background job ignores Ctrl+C, and so would all that it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def descendants(pid):
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                yield child
                yield from descendants(child)


def described(pid, file):
    """Empty once it has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/{file}").read_text()
    return ""


def have_ended(processes):
    return not any(described(pid, "cmdline") for pid in processes)


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize(
    ("stop", "status"),
    [(ctrl_c, 0), (subprocess.Popen.terminate, 0), (subprocess.Popen.kill, -signal.SIGKILL)],
)
@pytest.mark.soak
def test_the_solver_and_the_compiler_end_quietly_with_the_server(tmp_path, stop, status):
    def compiling():
        return [p for p in descendants(server.process.pid) if "llvmlite" in described(p, "maps")]

    (tmp_path / "sitecustomize.py").write_text(BUSY_COMPILER.format(cache=str(tmp_path / "empty")))
    with Server(tmp_path, PYTHONPATH=str(tmp_path)).start() as server:
        wait_for(lambda: len(compiling()) == 2)
        processes = [*descendants(server.process.pid)]
        try:
            stop(server.process)
            assert server.process.wait(30) == status
            assert wait_for(lambda: have_ended(processes), seconds=10)
        finally:
            for pid in processes:
                if not have_ended([pid]):
                    os.kill(pid, signal.SIGKILL)
    # On a busy machine Granian can take a worker that has just ended for one that will not.
    false_alarm = "[WARNING] Killing worker-1 after it refused to gracefully stop\n"
    assert server.log.read_text().removesuffix(false_alarm).endswith("Press Ctrl+C to stop.\n")


@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize(
    ("command", "workers"),
    [
        ("solve freecell --deals 1-1000000", 0),
        ("seeds freecell --count 1000000 --workers 2 --folder .", 2),
        ("puzzles freecell --count 1000000 --workers 2 --folder .", 2),
    ],
)
@pytest.mark.soak
def test_ctrl_c_ends_a_command_and_its_workers_with_one_line(tmp_path, command, workers):
    site = Server(tmp_path)
    with site.log.open("w") as log:
        site.process = subprocess.Popen(
            [*site.command, *command.split()],
            cwd=tmp_path,
            env=site.environment,
            stdout=subprocess.DEVNULL,
            stderr=log,
            start_new_session=True,
        )
    with site:
        wait_for(lambda: "/1000000" in site.log.read_text(), seconds=300)
        processes = [*descendants(site.process.pid)]
        assert len(processes) >= workers
        ctrl_c(site.process)
        assert site.process.wait(60) == 130
        assert wait_for(lambda: have_ended(processes))
    assert "Traceback" not in site.log.read_text()
    assert "Stopped" in site.log.read_text().splitlines()[-1]


def test_ctrl_c_in_a_callback_from_compiled_code_is_not_lost(tmp_path):
    script = "import ctypes, signal; ctypes.CFUNCTYPE(None, ctypes.c_int)(signal.raise_signal)(2)"
    stopped = Server(tmp_path).manage("shell", "--no-imports", "-c", script)
    assert (stopped.returncode, stopped.stderr) == (130, "Stopped.\n")
