"""Settings that have to be worked out."""

import hashlib
import math
import os
import secrets
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from environ import Env

T = TypeVar("T")

_STARTTLS_PORTS = (25, 587, 2525)


def data_folder() -> Path:
    folder = Path(os.environ.get("PATIENCE_DATA") or platformdirs.user_data_dir("patience"))
    folder = folder.expanduser()
    with blamed_on(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def blamed_on(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fault = f"PATIENCE_DATA must be a folder of this user's. {folder}: {error.strerror}"
        raise ImproperlyConfigured(fault) from error


def stored_secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use and readable only by its owner."""
    path = folder / "secret-key"
    with blamed_on(folder):
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                draft.write(secrets.token_urlsafe(48))  # safe to paste into a shell
            # Renamed into place whole, so that a crash cannot leave half a key.
            Path(draft.name).replace(path)
        return path.read_text().strip()


def read(name: str, parse: Callable[[str], T], example: str) -> T | None:
    """None if it is unset or empty. The error leaves out the value, which may hold a password."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else None
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} must look like {example}") from None


def public_address(url: str) -> SplitResult:
    address = urlsplit(url)
    # Reading the port raises ValueError if it is no number.
    is_origin = address.hostname and address.port != 0 and not address.path.strip("/")
    if address.scheme not in ("http", "https") or not is_origin:
        raise ValueError(url)
    return address


def days(text: str) -> int:
    if not 1 <= int(text) <= 36_500:
        raise ValueError(text)
    return int(text)


def database_address(url: str) -> dict[str, Any]:
    if not urlsplit(url).scheme:
        raise ValueError(url)
    database = dict(Env.db_url_config(url))
    if "answer_timeout" in database.get("OPTIONS", {}):
        database["ANSWER_TIMEOUT"] = seconds = float(database["OPTIONS"].pop("answer_timeout"))
        if not 0 < seconds < math.inf:
            raise ValueError(url)
    return database


def mail_server(url: str) -> dict[str, Any]:
    """django-environ takes smtps for STARTTLS, which port 465 does not speak."""
    mail, address = dict(Env.email_url_config(url)), urlsplit(url)
    if address.port == 465 or (address.scheme == "smtps" and address.port not in _STARTTLS_PORTS):
        mail |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False, "EMAIL_PORT": address.port or 465}
    return mail


def fingerprint(files: Iterable[Path], salt: str = "") -> str:
    digest = hashlib.sha256(salt.encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
