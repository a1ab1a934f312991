"""How much of each costly thing a visitor may do. docs/deploying.md has the table.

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
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.accounts.models import User, username_key
from games.limits import Limit
from games.models import Player
from games.owners import GUEST_COOKIE, find_player, locked_player
from games.refusals import Refusal

FAMILIAR_AFTER = timedelta(hours=1)
MOST_GUEST_GAMES = 20_000

Charge = tuple[Limit, object]


class Allowance(NamedTuple):
    what: str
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


NEW_GAMES = Allowance("new games", for_browser=200, for_address=3000, minutes=5)
SIGN_UPS = Allowance("new accounts", for_browser=10, for_address=100, minutes=10)
WRONG_PASSWORDS = Allowance("wrong passwords", for_browser=30, for_address=300, minutes=10)
RIGHT_PASSWORDS = Allowance("logins", for_browser=50, for_address=300, minutes=10)
RESETS = Allowance("password resets", for_browser=5, for_address=50, minutes=15)
EXPORTS = Allowance("downloads", for_browser=10, for_address=100, minutes=15)

GUESSES_AT_ONE_NAME = Limit("wrong passwords", most=10, minutes=10)  # from one address
LOGINS_TO_ONE_NAME = Limit("logins", most=50, minutes=10)  # from one address
RESETS_TO_ONE_MAILBOX = Limit("password resets", most=5, minutes=60)


def charge(charges: list[Charge]) -> None:
    """All of them, or else none."""
    for paid, (limit, who) in enumerate(charges):
        if not limit.allows(who):
            _refund(charges[:paid])
            seconds = max(limit.wait(who).total_seconds(), 1)
            minutes = math.ceil(seconds / 60)
            advice = f"Try again in {minutes} minute{pluralize(minutes)}."
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, f"Too many {limit.name}", advice, seconds)


@contextmanager
def password_guess(request: HttpRequest, username: str) -> Iterator[None]:
    """A guess is wrong if the block raises. Either way it costs a slow hash.

    It is paid for first as both right and wrong, so racing guesses all count.
    """
    key, address = username_key(username), client_address(request)
    # Guesses count against one password, so a new one lifts the lock-out at every address.
    stored = User.objects.filter(username_key=key).values_list("password", flat=True).first()
    if_wrong = [(GUESSES_AT_ONE_NAME, (key, address, stored)), *WRONG_PASSWORDS.charges(request)]
    if_right = [(LOGINS_TO_ONE_NAME, (key, address)), *RIGHT_PASSWORDS.charges(request)]
    # A limit that is spent refuses before anything is written.
    is_refused = any(limit.is_spent(who) for limit, who in if_right)
    charge(if_right + if_wrong if is_refused else if_wrong + if_right)
    try:
        yield
    except ValidationError:
        _refund(if_right)
        raise
    _refund(if_wrong)


def forgive_wrong_passwords(request: HttpRequest) -> None:
    """This browser's. Its address keeps its count, or one mailbox would buy endless guesses."""
    (limit, browser), _ = WRONG_PASSWORDS.charges(request)
    limit.forget(browser)


@contextmanager
def owner_for_new_game(request: HttpRequest) -> Iterator[Player]:
    NEW_GAMES.spend(request)
    with locked_player(request) as player:
        if not player.user_id and player.games.count() >= MOST_GUEST_GAMES:
            heading = f"A guest can keep {MOST_GUEST_GAMES:,} games"
            advice = "Make an account, or delete some, to play on."
            raise Refusal(HTTPStatus.FORBIDDEN, heading, advice)
        yield player


def client_address(request: HttpRequest) -> str:
    """As the outermost trusted proxy saw it. Whatever stands before that, the client wrote."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    written: str = hops[-1 - min(settings.TRUSTED_PROXIES, len(hops) - 1)]
    try:
        address = ipaddress.IPv6Address(written)
    except ValueError:
        return written
    # One subscriber has a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _refund(charges: list[Charge]) -> None:
    for limit, who in charges:
        limit.refund(who)
