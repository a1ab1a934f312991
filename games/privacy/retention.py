"""How long `prune` leaves things. An idle guest's time is the setting GUEST_DAYS."""

from datetime import timedelta

ANALYSES_LAST = timedelta(days=30)
CLOSED_REPORTS_LAST = timedelta(days=90)
