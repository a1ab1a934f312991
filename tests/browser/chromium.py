"""Finding a real Chromium, or installing one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error

HOW_TO_GET_ONE = (
    "The browser tests need Chromium. Install it with your package manager "
    "(apt install chromium), or run: .venv/bin/python -m playwright install --with-deps chromium"
)
# The shell is the same engine without the browser's own interface, and takes a third less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update"]


class NoChromium(Exception):
    pass


def launch(playwright, *flags):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    try:
        if not path and not Path(playwright.chromium.executable_path).exists():
            install = [sys.executable, "-m", "playwright", "install", "chromium"]
            subprocess.run(install, check=True, capture_output=True, timeout=300)
        return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
    except (Error, subprocess.SubprocessError) as error:
        raise NoChromium(HOW_TO_GET_ONE) from error
