"""The player's own midnight."""

from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from games.preferences import Preferences

PROPOSAL_COOKIE = "zone"  # set by static/js/site.js


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


def zone_for(request: HttpRequest, preferences: Preferences) -> ZoneInfo:
    name = preferences.time_zone or request.COOKIES.get(PROPOSAL_COOKIE, "")
    return ZoneInfo(name if name in zone_names() else "UTC")


def today_for(request: HttpRequest, preferences: Preferences) -> date:
    return timezone.localdate(timezone=zone_for(request, preferences))
