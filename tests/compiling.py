"""Compiles the solver once for all of a run's processes, while other tests go ahead."""

import shutil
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


def adopt(cache, package):
    """Takes what an installed `variants` has compiled. Code that differs is never loaded."""
    from numba.core.caching import _CacheLocator

    folder_for = _CacheLocator.get_suitable_cache_subpath
    for theirs in package.rglob("__init__.py"):
        ours = ROOT / "variants" / theirs.relative_to(package)
        if (compiled := cache / folder_for(theirs)).exists():
            shutil.copytree(compiled, CACHE / folder_for(ours), dirs_exist_ok=True)


def wait():
    """Returns at once if nothing is compiling. Whoever needs the solver then compiles it."""
    _locked(locks.LOCK_SH).close()
