"""The real settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

os.environ["PATIENCE_DATA"] = tempfile.mkdtemp(prefix="patience-tests-")
atexit.register(shutil.rmtree, os.environ["PATIENCE_DATA"], ignore_errors=True)

# Compiled code is kept between runs, and shared with the servers that the tests start.
_ROOT = Path(__file__).resolve().parent.parent
os.environ["NUMBA_CACHE_DIR"] = str(_ROOT / ".pytest_cache" / "numba")

from site_config.settings import *  # noqa: E402, F403

# In a file, because the solver's thread shares it.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each test's client would first list every static file
