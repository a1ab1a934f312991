"""Django's database sessions, read without the ORM, which saves 15% of a member's click."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.queries import Select

_BY_KEY = Select(Session, "WHERE session_key = %s")


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        stored = _BY_KEY.first(key) if key.isalnum() else None
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        self._session_key = None  # as Django does, so that a visitor cannot choose a key
        return {}
