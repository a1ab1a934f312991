#!/usr/bin/env python3
"""Install what Patience needs into .venv, then run it: `python3 run.py [COMMAND]`."""

import os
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


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Patience needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    try:
        install()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not install the dependencies: {error}\n"
            "Check the network. On Debian and Ubuntu, Python also needs the python3-venv package."
        )
    command = [str(PYTHON), str(ROOT / "manage.py"), *(sys.argv[1:] or ["serve"])]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)  # so that signals reach the server itself


if __name__ == "__main__":
    main()
