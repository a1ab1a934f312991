"""The real settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

os.environ["PATIENCE_DATA"] = tempfile.mkdtemp(prefix="patience-tests-")
atexit.register(shutil.rmtree, os.environ["PATIENCE_DATA"], ignore_errors=True)

from site_config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
