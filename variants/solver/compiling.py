"""Numba's compiler, with a cache that never hands back stale or damaged code.

Numba's own notices a change to a function's file, but not to the files that it calls into, and it
trusts whatever it reads. Here anything doubtful is a miss, so it is compiled and stored again.
"""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

Function = TypeVar("Function", bound=Callable[..., Any])

_SOLVER = Path(__file__).parent
_SOURCES = [*sorted(_SOLVER.rglob("*.py")), _SOLVER.parent / "cards.py"]  # for its constants
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).digest()
# Numba's classes carry no types.
_Files: Any = caching.IndexDataCacheFile
_Cache: Any = caching.FunctionCache


def jit(function: Function, **options: bool) -> Function:
    dispatcher: Any = numba.njit(**options)(function)  # type: ignore[call-overload]
    dispatcher._cache = _CheckedCache(function)
    return cast(Function, dispatcher)


class _CheckedCache(_Cache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, _VERSION)


class _CheckedFiles(_Files):  # type: ignore[misc]
    """Damaged machine code would load and then crash, so each entry has a checksum."""

    def save(self, key: object, data: object) -> None:
        entry = self._dump((key, data))
        with suppress(OSError):  # a full disk costs the next start its time, and no more
            super().save(key, (_checksum(entry), entry))

    def load(self, key: object) -> object:
        with suppress(Exception):  # unpickling rubbish can raise anything
            checksum, entry = super().load(key)
            if checksum == _checksum(entry):
                stored_key, data = pickle.loads(entry)
                return data if stored_key == key else None
        return None

    def _load_index(self) -> dict[object, str]:
        with suppress(Exception):
            return dict(super()._load_index())
        return {}


def _checksum(entry: bytes) -> bytes:
    """With the version, as a crash can leave a new index beside old code."""
    return hashlib.sha256(_VERSION + entry).digest()
