"""How much of each costly thing a visitor may do. docs/deploying.md has the table.

The counts are in the database, so that every server process sees the same ones.

A browser's own limit is tried first, so whoever reaches it spends no more of the much larger one
for their address. That one is for those who drop their cookies. Browsers that have played here for
a while draw on a share of their own, which such a flood leaves alone.
"""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Player, RateCount
from games.players.owners import GUEST_COOKIE, find_player, locked_player
from games.refusals import Problem, Refusal, Remedy
from variants.language.messages import Phrase

FAMILIAR_AFTER = timedelta(hours=1)
MOST_GUEST_GAMES = 20_000


class TooMany(Phrase):
    """What a limit counts, and the heading of its refusal."""

    NEW_GAMES = "Too many new games"
    NEW_CHALLENGES = "Too many new challenges"
    MADE_GAMES = "Too many games made"
    NEW_PUZZLES = "Too many new puzzles"
    NEW_ACCOUNTS = "Too many new accounts"
    WRONG_PASSWORDS = "Too many wrong passwords"
    LOGINS = "Too many logins"
    PASSWORD_RESETS = "Too many password resets"
    DOWNLOADS = "Too many downloads"
    SEARCHES = "Too many searches"
    MEASURING = "Too much measuring"
    COUNTS = "Too many statistics"
    FINDING_DEALS = "Too many deals checked"
    REPORTS = "Too many reports"


class Limit(NamedTuple):
    """So many uses in a window that opens with the first."""

    what: TooMany
    most: int
    minutes: int

    def allows(self, who: object) -> bool:
        """Counts one more use by `who`, unless they have had their share."""
        if self.is_spent(who):  # so that a flood takes no write lock
            return False
        now, key = timezone.now(), self._key(who)
        unspent = RateCount.objects.filter(key=key, expires_at__gt=now, count__lt=self.most)
        if unspent.update(count=F("count") + 1):
            return True
        RateCount.objects.filter(expires_at__lte=now).delete()
        fresh = RateCount(key, 0, now + timedelta(minutes=self.minutes))
        RateCount.objects.bulk_create([fresh], ignore_conflicts=True)
        return bool(unspent.update(count=F("count") + 1))

    def is_spent(self, who: object) -> bool:
        current = RateCount.objects.filter(key=self._key(who), expires_at__gt=timezone.now())
        return current.filter(count__gte=self.most).exists()

    def refund(self, who: object) -> None:
        RateCount.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def forget(self, who: object) -> None:
        RateCount.objects.filter(key=self._key(who)).delete()

    def wait(self, who: object) -> timedelta:
        tally = RateCount.objects.filter(key=self._key(who)).first()
        return max(tally.expires_at - timezone.now(), timedelta()) if tally else timedelta()

    def _key(self, who: object) -> str:
        """With the secret key, as there are few enough addresses to try the hash of each."""
        return salted_hmac("rate limit", f"{self.what} {who!a}", algorithm="sha256").hexdigest()


Charge = tuple[Limit, object]


class Allowance(NamedTuple):
    what: TooMany
    for_browser: int
    for_address: int
    minutes: int

    def charges(self, request: HttpRequest) -> list[Charge]:
        player = find_player(request)
        is_familiar = bool(player and player.created_at < timezone.now() - FAMILIAR_AFTER)
        share = client_address(request), is_familiar
        return [
            (Limit(self.what, self.for_browser, self.minutes), request.COOKIES[GUEST_COOKIE]),
            (Limit(self.what, self.for_address, self.minutes), share),
        ]

    def spend(self, request: HttpRequest) -> None:
        charge(self.charges(request))


NEW_GAMES = Allowance(TooMany.NEW_GAMES, for_browser=200, for_address=3000, minutes=5)
NEW_CHALLENGES = Allowance(TooMany.NEW_CHALLENGES, for_browser=30, for_address=300, minutes=10)
NEW_PUZZLES = Allowance(TooMany.NEW_PUZZLES, for_browser=200, for_address=3000, minutes=5)
SIGN_UPS = Allowance(TooMany.NEW_ACCOUNTS, for_browser=10, for_address=100, minutes=10)
WRONG_PASSWORDS = Allowance(TooMany.WRONG_PASSWORDS, for_browser=30, for_address=300, minutes=10)
RIGHT_PASSWORDS = Allowance(TooMany.LOGINS, for_browser=50, for_address=300, minutes=10)
RESETS = Allowance(TooMany.PASSWORD_RESETS, for_browser=5, for_address=50, minutes=15)
EXPORTS = Allowance(TooMany.DOWNLOADS, for_browser=10, for_address=100, minutes=15)
FORECASTS = Allowance(TooMany.SEARCHES, for_browser=30, for_address=240, minutes=1)
REPORTS = Allowance(TooMany.REPORTS, for_browser=10, for_address=50, minutes=60)
MAKING = Allowance(TooMany.MADE_GAMES, for_browser=40, for_address=400, minutes=10)
# Each is a few seconds of the solver's spare time.
FINDING_DEALS = Allowance(TooMany.FINDING_DEALS, for_browser=100, for_address=400, minutes=10)
# The maker starts these by itself, every few seconds for as long as a player tries out rules.
MEASURING = Allowance(TooMany.MEASURING, for_browser=300, for_address=1200, minutes=10)

RESETS_TO_ONE_MAILBOX = Limit(TooMany.PASSWORD_RESETS, most=5, minutes=60)
LONG_COUNTS = Limit(TooMany.COUNTS, most=20, minutes=1)  # for a player


def charge(charges: list[Charge]) -> None:
    """All of them, or else none."""
    for paid, (limit, who) in enumerate(charges):
        if not limit.allows(who):
            refund(charges[:paid])
            seconds = max(limit.wait(who).total_seconds(), 1)
            remedy = Remedy.WAIT(count=math.ceil(seconds / 60))
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, limit.what(), remedy, seconds)


@contextmanager
def owner_for_new_game(request: HttpRequest) -> Iterator[Player]:
    NEW_GAMES.spend(request)
    with locked_player(request) as player:
        if not player.user_id and player.games.count() >= MOST_GUEST_GAMES:
            problem = Problem.GUEST_IS_FULL(most=MOST_GUEST_GAMES)
            raise Refusal(HTTPStatus.FORBIDDEN, problem, Remedy.MAKE_ROOM())
        yield player


def client_address(request: HttpRequest) -> str:
    """As the outermost trusted proxy saw it. Whatever stands before that, the client wrote."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    proxies = 1 if settings.TRUSTS_LOCAL_PROXY and is_local(hops[-1]) else settings.TRUSTED_PROXIES
    written: str = hops[-1 - min(proxies, len(hops) - 1)]
    try:
        address = ipaddress.IPv6Address(written)
    except ValueError:
        return written
    # One subscriber has a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def is_local(written: str) -> bool:
    """Whether it is a loopback address, which only this machine can come from."""
    try:
        address = ipaddress.ip_address(written)
    except ValueError:
        return False
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def refund(charges: list[Charge]) -> None:
    for limit, who in charges:
        limit.refund(who)
