"""Checks that every pin has a wheel on each supported platform: python -m tests.wheels [3.11 ...]

Apart from the other tests because it needs the package index. Run it when the pins change.
"""

import subprocess
import sys
import tempfile

from packaging.requirements import Requirement
from packaging.version import Version

from tests.server import ROOT


def manylinux(machine):
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(17, 29))]


# By `sys.platform` and `platform.machine()`: the wheels that the oldest supported system takes.
TAGS = {
    ("linux", "x86_64"): ["manylinux1_x86_64", *manylinux("x86_64")],
    ("linux", "aarch64"): manylinux("aarch64"),
    ("darwin", "arm64"): ["macosx_14_0_arm64"],
    ("darwin", "x86_64"): ["macosx_14_0_x86_64"],
    ("win32", "AMD64"): ["win_amd64"],
}


def pins_for(system, machine, python):
    """pip would judge the markers by the machine that it runs on."""
    environment = {
        "sys_platform": system,
        "platform_machine": machine,
        "python_full_version": f"{python}.0",
    }
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    return [
        (pin.name, Version(str(pin.specifier).removeprefix("==")))
        for pin in pins
        if not pin.marker or pin.marker.evaluate(environment)
    ]


def has_wheels(system, machine, python, folder):
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    pip += ["--dest", folder, "--python-version", python]
    pip += [f"--platform={tag}" for tag in TAGS[system, machine]]
    pins = [f"{name}=={version}" for name, version in pins_for(system, machine, python)]
    result = subprocess.run([*pip, *pins], capture_output=True, text=True)
    print(system, machine, python, result.stderr.splitlines()[-1] if result.returncode else "ok")
    return not result.returncode


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        pythons = sys.argv[1:] or ["3.11", "3.13"]
        results = [has_wheels(*key, python, folder) for python in pythons for key in TAGS]
    sys.exit(not all(results))
