"""The player's own midnight."""

from datetime import date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from games.models.preferences import Preferences

PROPOSAL_COOKIE = "zone"  # set by static/js/zone.js


@cache
def zone_names() -> frozenset[str]:
    return frozenset(name for name in available_timezones() if "/" in name or name == "UTC")


def zone_for(request: HttpRequest, preferences: Preferences) -> ZoneInfo:
    name = preferences.time_zone or request.COOKIES.get(PROPOSAL_COOKIE, "")
    return ZoneInfo(name if name in zone_names() else "UTC")


def today_for(request: HttpRequest, preferences: Preferences) -> date:
    return timezone.localdate(timezone=zone_for(request, preferences))


def day_of_win(won_on: date | None, won_at: datetime, zone: tzinfo) -> date:
    """A server that is not yet upgraded, beside one that is, stores a win without its day."""
    return won_on or won_at.astimezone(zone).date()
