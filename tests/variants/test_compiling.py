"""The cache of compiled code, tried on two tiny functions in a copy of the package."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.server import ROOT

HEAD = "from variants.solver.compiling import compiled\n"
INNER = HEAD + "@compiled\ndef inner(): return {}\n"
OUTER = HEAD + "from variants.solver.inner import inner\n@compiled\ndef outer(): return inner()\n"
CALL = "from variants.solver.outer import outer; print(outer(), len(outer.stats.cache_hits))"


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "variants"
    shutil.copytree(ROOT / "variants", copy, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "solver/inner.py").write_text(INNER.format(1))
    (copy / "solver/outer.py").write_text(OUTER)
    return copy


def run(package, script, cache=""):
    environment = os.environ | {"NUMBA_CACHE_DIR": cache}
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, cwd=package.parent, env=environment, text=True).split()


@pytest.mark.parametrize("cache", ["", "chosen"], ids=["no setting", "NUMBA_CACHE_DIR"])
@pytest.mark.soak
def test_a_change_to_a_file_that_is_called_into_is_noticed(package, cache):
    assert run(package, CALL, cache) == ["1", "0"]
    (package / "solver/inner.py").write_text(INNER.format(22))
    assert run(package, CALL, cache) == ["22", "0"]


@pytest.mark.soak
def test_two_releases_share_a_cache_and_only_code_long_unused_is_removed(package, tmp_path):
    cache, newer = str(tmp_path / "cache"), shutil.copytree(package, tmp_path / "new/variants")
    assert run(package, CALL, cache) == ["1", "0"]
    unused, foreign = (tmp_path / f"cache/{name}-{'0' * 16}" for name in ("variants.solver.x", "x"))
    unused.mkdir()
    foreign.mkdir()
    for folder in (tmp_path / "cache").iterdir():
        os.utime(folder, (0, 0))
    assert run(newer, CALL, cache) == ["1", "1"]
    (newer / "solver/inner.py").write_text(INNER.format(22))
    assert run(newer, CALL, cache) == ["22", "0"]
    assert run(package, CALL, cache) == ["1", "1"]
    assert (unused.exists(), foreign.exists()) == (False, True)


DAMAGE = """
from pathlib import Path
from variants.solver.compiling import compiled

def fresh():
    @compiled
    def answer():
        return 0x12345678
    print(hex(answer()), len(answer.stats.cache_hits))

fresh()
for suffix, damage in [
    ("nbi", lambda data: b""),
    ("nbi", lambda data: data[:-20]),
    ("nbc", lambda data: data[: len(data) // 2]),
    ("nbc", lambda data: bytes(len(data))),
    ("nbc", lambda data: data.replace(b"answer", b"answEr")),  # which still unpickles
]:
    [path] = Path("cache").rglob(f"*.{suffix}")
    path.write_bytes(damage(path.read_bytes()))
    fresh()
    fresh()
"""


def test_a_damaged_file_is_compiled_again_and_replaced(package):
    (package.parent / "damage.py").write_text(DAMAGE)
    printed = run(package, "import damage", "cache")
    assert set(printed[::2]) == {"0x12345678"}
    assert printed[1::2] == ["0"] + ["0", "1"] * 5


def test_nothing_in_the_solver_compiles_another_way():
    sources = {path.name: path.read_text() for path in (ROOT / "variants").rglob("*.py")}
    assert not [name for name, text in sources.items() if "njit" in text]
    assert {name for name, text in sources.items() if "EntryPoint" in text} == {
        "compiling.py",
        "linking.py",
    }


def test_only_what_python_calls_becomes_machine_code(package):
    script = CALL + "; from variants.solver.inner import inner; print(inner.signatures, inner())"
    assert run(package, script, "cache") == ["1", "0", "[]", "1"]
    assert run(package, script, "cache") == ["1", "1", "[]", "1"]


@pytest.mark.parametrize("line", ["from variants.extra import N", "from variants import extra"])
@pytest.mark.soak
def test_a_change_to_a_constant_from_outside_the_solver_is_noticed(package, line):
    value = "N" if line.endswith("N") else "extra.N"
    (package / "solver/inner.py").write_text(f"{line}\n{INNER.format(value)}")
    for number in ("1", "22"):
        (package / "extra.py").write_text(f"N = {number}")
        assert run(package, CALL) == [number, "0"]
