"""Settings that have to be worked out."""

import hashlib
import secrets
import tempfile
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured


def stored_secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use and readable only by its owner."""
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(48))  # safe to paste into a shell
        # Renamed into place whole, so that a crash cannot leave half a key.
        Path(draft.name).replace(path)
    return path.read_text().strip()


def public_address(url: str) -> SplitResult:
    address = urlsplit(url.strip())
    if address.scheme not in ("http", "https") or not address.hostname or address.path.strip("/"):
        raise ImproperlyConfigured(
            f"PATIENCE_URL must look like https://patience.example.org, not {url!r}"
        )
    return address


def fingerprint(files: Iterable[Path], salt: str = "") -> str:
    digest = hashlib.sha256(salt.encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
