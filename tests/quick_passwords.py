"""The real settings, for a server whose logins must take no longer than its other requests."""

from site_config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
