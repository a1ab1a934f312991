"""The limits on trying passwords."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.http import HttpRequest

from games.accounts.models import User, username_key
from games.players.rate_limits import (
    RIGHT_PASSWORDS,
    WRONG_PASSWORDS,
    Limit,
    TooMany,
    charge,
    client_address,
    refund,
)

GUESSES_AT_ONE_NAME = Limit(TooMany.WRONG_PASSWORDS, most=10, minutes=10)  # from one address
LOGINS_TO_ONE_NAME = Limit(TooMany.LOGINS, most=50, minutes=10)  # from one address


@contextmanager
def password_guess(request: HttpRequest, username: str) -> Iterator[None]:
    """A guess is wrong if the block raises. Either way it costs a slow hash.

    It is paid for first as both right and wrong, so racing guesses all count.
    """
    key, address = username_key(username), client_address(request)
    # Guesses count against one password, so a new one lifts the lock-out at every address.
    stored = User.objects.named(username).values_list("password", flat=True).first()
    if_wrong = [(GUESSES_AT_ONE_NAME, (key, address, stored)), *WRONG_PASSWORDS.charges(request)]
    if_right = [(LOGINS_TO_ONE_NAME, (key, address)), *RIGHT_PASSWORDS.charges(request)]
    # A limit that is spent refuses before anything is written.
    is_refused = any(limit.is_spent(who) for limit, who in if_right)
    charge(if_right + if_wrong if is_refused else if_wrong + if_right)
    try:
        yield
    except ValidationError:
        refund(if_right)
        raise
    refund(if_wrong)


def forgive_wrong_passwords(request: HttpRequest) -> None:
    """This browser's. Its address keeps its count, or one mailbox would buy endless guesses."""
    (limit, browser), _ = WRONG_PASSWORDS.charges(request)
    limit.forget(browser)
