"""How the site's own cookies are kept."""

from typing import Any

from django.conf import settings


def lasting() -> dict[str, Any]:
    """Arguments for `set_cookie`: for as long as a login, and out of the scripts' reach."""
    return {
        "max_age": settings.SESSION_COOKIE_AGE,
        "secure": settings.SESSION_COOKIE_SECURE,
        "httponly": True,
        "samesite": "Lax",
    }
