"""Rate limits, counted in the database so that every server process sees the same count."""

import hashlib
from datetime import timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from games.models import Tally


class Limit(NamedTuple):
    """So many uses in a window that opens with the first."""

    name: str
    most: int
    minutes: int

    def allows(self, who: object) -> bool:
        """Counts one more use by `who`, unless they have had their share."""
        if self.is_spent(who):  # so that a flood takes no write lock
            return False
        now, key = timezone.now(), self._key(who)
        unspent = Tally.objects.filter(key=key, expires_at__gt=now, count__lt=self.most)
        if unspent.update(count=F("count") + 1):
            return True
        Tally.objects.filter(expires_at__lte=now).delete()
        fresh = Tally(key, 0, now + timedelta(minutes=self.minutes))
        Tally.objects.bulk_create([fresh], ignore_conflicts=True)
        return bool(unspent.update(count=F("count") + 1))

    def is_spent(self, who: object) -> bool:
        current = Tally.objects.filter(key=self._key(who), expires_at__gt=timezone.now())
        return current.filter(count__gte=self.most).exists()

    def refund(self, who: object) -> None:
        Tally.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def forget(self, who: object) -> None:
        Tally.objects.filter(key=self._key(who)).delete()

    def wait(self, who: object) -> timedelta:
        tally = Tally.objects.filter(key=self._key(who)).first()
        return max(tally.expires_at - timezone.now(), timedelta()) if tally else timedelta()

    def _key(self, who: object) -> str:
        return hashlib.sha256(f"{self.name} {who!a}".encode()).hexdigest()
