#!/usr/bin/env python3
"""Install what Patience needs into .venv, then run it: `python3 run.py [COMMAND]`."""

import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "requirements.txt"
INSTALLED = VENV / "installed-requirements.txt"
PLATFORMS = (
    "Linux with glibc 2.28 or newer (so not Alpine) on x86-64 or ARM64, macOS 14 or newer,"
    " and Windows on x86-64"
)
# For each system and processor on which every pin has a wheel, the newest such Python.
NEWEST_PYTHON = {
    ("linux", "x86_64"): (3, 14),
    ("linux", "aarch64"): (3, 14),
    ("darwin", "arm64"): (3, 14),
    ("darwin", "x86_64"): (3, 13),
    ("win32", "AMD64"): (3, 14),
}


def install() -> None:
    wanted = REQUIREMENTS.read_bytes()
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_bytes() == wanted:
        return
    print("Installing Patience's dependencies into .venv ...", file=sys.stderr)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Standard output belongs to the command that follows, and may be piped.
    subprocess.run([*pip, "-r", str(REQUIREMENTS)], check=True, stdout=sys.stderr)
    INSTALLED.write_bytes(wanted)


def likely_cause() -> str:
    """Why installing failed."""
    system, machine = sys.platform, platform.machine()
    newest = NEWEST_PYTHON.get((system, machine))
    if not newest or lacks_libraries(system):
        return f"They are not built for this system ({platform.platform()})."
    if sys.version_info[:2] > newest:
        return "On this system they are built for Python {}.{} at the newest.".format(*newest)
    return "Check the network. On Debian and Ubuntu, Python also needs the python3-venv package."


def lacks_libraries(system: str) -> bool:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in version.split(".") if part.isdigit()]

    if system == "linux":
        library, version = platform.libc_ver()
        return library != "glibc" or numbers(version) < [2, 28]
    return system == "darwin" and numbers(platform.mac_ver()[0]) < [14]


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Patience needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    try:
        install()
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not install the dependencies: {error}\n{likely_cause()}\n"
            f"Patience runs on {PLATFORMS}."
        )
    command = [str(PYTHON), str(ROOT / "manage.py"), *(sys.argv[1:] or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)  # so that signals reach the server itself


if __name__ == "__main__":
    main()
