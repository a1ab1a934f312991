"""Django's database sessions, read with a statement that is composed once."""

import json
from functools import lru_cache
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.queries import Select

_BY_KEY = Select(Session, "WHERE session_key = %s")


@lru_cache(maxsize=4096)
def _verified(signed: str) -> str:
    """A signature is checked once. The result is text, so that no request can alter another's."""
    return json.dumps(SessionStore().decode(signed))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        stored = _BY_KEY.first(key) if key.isalnum() else None
        if stored and stored.expire_date > timezone.now():
            return json.loads(_verified(stored.session_data))  # type: ignore[no-any-return]
        self._session_key = None  # as Django does, so that a visitor cannot choose a key
        return {}
