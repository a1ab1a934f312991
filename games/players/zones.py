"""The player's own midnight."""

import re
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from games.models.preferences import Preferences

PROPOSAL_COOKIE = "zone"  # set by static/js/zone.js


@cache
def zone_names() -> frozenset[str]:
    return frozenset(name for name in available_timezones() if "/" in name or name == "UTC")


def zone_label(zone: object) -> str:
    """In the time zone database Etc/GMT+5 is five hours behind UTC, where people write UTC-5."""
    if fixed := re.fullmatch(r"Etc/GMT([+-][1-9][0-9]?)", str(zone)):
        return f"UTC{-int(fixed[1]):+03}:00"
    return str(zone).replace("_", " ")


def zone_choices() -> list[tuple[str, str]]:
    return sorted(((name, zone_label(name)) for name in zone_names()), key=lambda pair: pair[1])


def zone_for(request: HttpRequest, preferences: Preferences) -> ZoneInfo:
    name = preferences.time_zone or request.COOKIES.get(PROPOSAL_COOKIE, "")
    return ZoneInfo(name if name in zone_names() else "UTC")


def today_for(request: HttpRequest, preferences: Preferences) -> date:
    return timezone.localdate(timezone=zone_for(request, preferences))
