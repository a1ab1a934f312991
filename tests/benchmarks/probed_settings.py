"""The real site, with two more routes for the click benchmark."""

from site_config.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.probed_urls"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
