"""Django's admin. Its pages only read: every change is a measure, which is logged."""

from games.moderation.admin import players, records, results
from games.moderation.admin.site import site

__all__ = ["players", "records", "results", "site"]
