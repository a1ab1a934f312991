"""Whether mail can be sent, found out in the same way whether or not anyone has the address."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTP, SMTPResponseException

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.message import sanitize_address

logger = logging.getLogger(__name__)

# A mail server that hangs must not take all of a worker's four threads.
_CALLERS = threading.BoundedSemaphore(2)


class MailUnavailable(Exception):
    pass


@contextmanager
def mail_accepted_for(address: str) -> Iterator[None]:
    """Runs its block only if the mail server would take a message to this address."""
    if not _CALLERS.acquire(blocking=False):
        raise MailUnavailable
    try:
        _offer_envelope(address)
        yield
    finally:
        _CALLERS.release()


def _offer_envelope(address: str) -> None:
    try:
        with get_connection() as backend:
            if isinstance(smtp := getattr(backend, "connection", None), SMTP):
                smtp.ehlo_or_helo_if_needed()
                _require(*smtp.mail(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8")))
                _require(*smtp.rcpt(sanitize_address(address, "utf-8")))
    except (OSError, ValueError) as error:  # smtplib's own errors are OSErrors
        logger.error("The mail server takes no password reset: %r", error)
        raise MailUnavailable from error


def _require(code: int, reply: bytes) -> None:
    if code >= 400:
        raise SMTPResponseException(code, reply)
