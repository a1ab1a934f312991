"""Rate limits, counted in the database so that every server process sees the same count."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from games.models import Tally


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int

    def allows(self, who: object) -> bool:
        """Counts one more use by `who`, unless they have had their share of this window."""
        now = timezone.now()
        window = int(now.timestamp()) // self.seconds
        key = hashlib.sha256(f"{self.name} {window} {who}".encode()).hexdigest()
        unspent = Tally.objects.filter(key=key, count__lt=self.most)
        if unspent.update(count=F("count") + 1):
            return True
        if Tally.objects.filter(key=key, count__gte=self.most).exists():
            return False
        Tally.objects.filter(expires_at__lt=now).delete()
        expires_at = datetime.fromtimestamp((window + 1) * self.seconds, UTC)
        Tally.objects.bulk_create([Tally(key, 0, expires_at)], ignore_conflicts=True)
        return bool(unspent.update(count=F("count") + 1))
