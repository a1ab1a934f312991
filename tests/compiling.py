"""Compiles the solver once for all of a run's processes, while other tests go ahead."""

import subprocess
import sys
import threading
from contextlib import contextmanager

from django.core.files import locks

from tests.server import ROOT

CACHE = ROOT / ".pytest_cache" / "numba"
WARM_UP = "from variants.solver.worker import compile_all; compile_all()"


def _locked(how):
    CACHE.mkdir(parents=True, exist_ok=True)
    file = (CACHE / "lock").open("a")
    locks.lock(file, how)
    return file


@contextmanager
def in_the_background():
    lock = _locked(locks.LOCK_EX)
    compiler = subprocess.Popen([sys.executable, "-c", WARM_UP], cwd=ROOT)

    def unlock_when_done():
        with lock:
            compiler.wait()

    threading.Thread(target=unlock_when_done, daemon=True).start()
    try:
        yield
    finally:
        compiler.kill()


def wait():
    """Returns at once if nothing is compiling. Whoever needs the solver then compiles it."""
    _locked(locks.LOCK_SH).close()
