"""Numba's compiler, with a cache that never hands back stale or damaged code.

Numba's own notices a change to a function's file, but not to the files that it calls into, and it
trusts whatever it reads. Here anything doubtful is a miss, so it is compiled and stored again.
"""

import hashlib
import inspect
import pickle
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # a record's fields are known to Numba, but not to mypy
Array = Any

_SOLVER = Path(__file__).parent
_CONSTANTS = [_SOLVER.parent / name for name in ("cards.py", "dealing.py", "rows.py")]
_IMPORT = re.compile(r"^from variants\.solver\.([\w.]+) import (\w*)", re.MULTILINE)
# Numba's classes carry no types.
_Files: Any = caching.IndexDataCacheFile
_Cache: Any = caching.FunctionCache


def compiled(function: Function) -> Function:
    """For code that allocates nothing, and so can do without Numba's reference counting."""
    return _jit(function)


def inlined(function: Function) -> Function:
    """As `compiled`, for small or hot functions whose arguments cost more than their work."""
    return _jit(function, forceinline=True)


def record(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    """Compiled code works on NumPy records, which Numba passes as plain pointers."""
    return np.dtype(list(fields), align=True)


def new(dtype: np.dtype[Any]) -> Record:
    return np.zeros(1, dtype)[0]


def _jit(function: Function, **options: bool) -> Function:
    njit: Any = numba.njit
    dispatcher = njit(nogil=True, _nrt=False, **options)(function)
    dispatcher._cache = _CheckedCache(function)
    return cast(Function, dispatcher)


@cache
def _version(path: Path) -> bytes:
    """Of a file, and of all that it can call into or take a constant from."""
    text = path.read_text(encoding="utf-8")
    named = [(_SOLVER.joinpath(*dotted.split(".")), name) for dotted, name in _IMPORT.findall(text)]
    imported = [(at / name if at.is_dir() else at).with_suffix(".py") for at, name in named]
    parts = [text.encode(), *map(Path.read_bytes, _CONSTANTS), *map(_version, imported)]
    return hashlib.sha256(b"".join(parts)).digest()


class _CheckedCache(_Cache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        version = _version(Path(inspect.getfile(function)))
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, version)


class _CheckedFiles(_Files):  # type: ignore[misc]
    """Damaged machine code would load and then crash, so each entry has a checksum."""

    def save(self, key: object, data: object) -> None:
        entry = self._dump((key, data))
        with suppress(OSError):  # a full disk costs the next start its time, and no more
            super().save(key, (self._checksum(entry), entry))

    def load(self, key: object) -> object:
        with suppress(Exception):  # unpickling rubbish can raise anything
            checksum, entry = super().load(key)
            if checksum == self._checksum(entry):
                stored_key, data = pickle.loads(entry)
                return data if stored_key == key else None
        return None

    def _load_index(self) -> dict[object, str]:
        with suppress(Exception):
            return dict(super()._load_index())
        return {}

    def _checksum(self, entry: bytes) -> bytes:
        """With the version, as a crash can leave a new index beside old code."""
        return hashlib.sha256(self._source_stamp + entry).digest()
