"""Where the pins install, and what run.py says where they do not."""

import subprocess
from types import SimpleNamespace

import pytest
from packaging.version import Version

import run
from tests.server import ROOT
from tests.wheels import TAGS, pins_for


@pytest.mark.parametrize(("system", "machine"), run.NEWEST_PYTHON)
def test_each_platform_has_one_pin_for_each_package(system, machine):
    assert (system, machine) in TAGS
    for python in ("3.11", "3.13"):
        names = [name for name, _ in pins_for(system, machine, python)]
        assert len(names) == len(set(names))
        assert {"numba", "llvmlite", "numpy"} <= set(names)


def test_intel_macs_get_the_last_numba_that_was_built_for_them():
    assert dict(pins_for("darwin", "x86_64", "3.13"))["numba"] < Version("0.63")
    assert dict(pins_for("darwin", "arm64", "3.13"))["numba"] >= Version("0.63")


def test_the_readme_names_the_same_platforms():
    assert run.PLATFORMS in " ".join((ROOT / "README.md").read_text().split())


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "cause"),
    [
        ("linux", "x86_64", ("glibc", "2.36"), (3, 11), "Check the network"),
        ("darwin", "x86_64", ("15.1",), (3, 13), "Check the network"),
        ("linux", "x86_64", ("", ""), (3, 12), "not built for this system"),
        ("linux", "x86_64", ("glibc", "2.17"), (3, 12), "not built for this system"),
        ("linux", "armv7l", ("glibc", "2.36"), (3, 11), "not built for this system"),
        ("win32", "ARM64", (), (3, 13), "not built for this system"),
        ("darwin", "arm64", ("12.7",), (3, 13), "not built for this system"),
        ("darwin", "x86_64", ("15.1",), (3, 14), "Python 3.13 at the newest"),
    ],
)
def test_a_failed_install_names_its_cause(monkeypatch, system, machine, release, python, cause):
    def fail():
        raise subprocess.CalledProcessError(1, "pip")

    described = SimpleNamespace(
        machine=lambda: machine,
        libc_ver=lambda: release,
        mac_ver=lambda: release,
        platform=lambda: system,
    )
    interpreter = SimpleNamespace(platform=system, version_info=python, exit=run.sys.exit)
    for name, value in {"install": fail, "platform": described, "sys": interpreter}.items():
        monkeypatch.setattr(run, name, value)
    with pytest.raises(SystemExit, match=cause) as stopped:
        run.main()
    assert run.PLATFORMS in str(stopped.value)
    assert ("network" in str(stopped.value)) == ("network" in cause)
