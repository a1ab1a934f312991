"""Numba's compiler, with a cache that never hands back stale or damaged code.

Numba's own notices a change to a function's file, but not to the files that it calls into, and it
trusts whatever it reads. Here anything doubtful is a miss, so it is compiled and stored again.
Each version of a module has a folder of its own, so two releases can share one cache. A folder
that has long been unused is removed when new code is stored.
"""

import ast
import hashlib
import os
import pickle
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching

from variants.solver.linking import EntryPoint

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # a record's fields are known to Numba, but not to mypy
Array = Any

KEPT_UNUSED = 90 * 24 * 3600  # seconds

# Numba's classes carry no types.
_Files: Any = caching.IndexDataCacheFile
_Cache: Any = caching.FunctionCache


def compiled(function: Function) -> Function:
    """For code that allocates nothing, and so can do without Numba's reference counting."""
    return _jit(function)


def inlined(function: Function) -> Function:
    """As `compiled`, for small or hot functions whose arguments cost more than their work."""
    return _jit(function, is_inlined=True)


def record(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    """Compiled code works on NumPy records, which Numba passes as plain pointers."""
    return np.dtype(list(fields), align=True)


def new(dtype: np.dtype[Any]) -> Record:
    return np.zeros(1, dtype)[0]


def _jit(function: Function, *, is_inlined: bool = False) -> Function:
    dispatcher = EntryPoint(function, is_inlined=is_inlined)
    dispatcher._cache = _CheckedCache(function)
    return cast(Function, dispatcher)


@lru_cache(maxsize=256)
def _version(module: str) -> bytes:
    """Of a module, and of all that it can call into or take a constant from."""
    spec = find_spec(module)
    assert spec
    assert spec.origin
    source = Path(spec.origin).read_bytes()
    is_compiled = module.startswith(f"{__package__}.")  # any other can lend only constants
    imported = _imports(source) if is_compiled else ()
    return hashlib.sha256(b"".join([source, *map(_version, imported)])).digest()


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and (name := node.module or "").startswith("variants"):
            is_package = hasattr(import_module(name), "__path__")
            inner = (f"{name}.{each.name}" for each in node.names)
            yield from (each if is_package and find_spec(each) else name for each in inner)


class _CheckedCache(_Cache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        version = _version(function.__module__)
        root = Path(vars(numba.config)["CACHE_DIR"] or self.cache_path)
        folder = root / f"{function.__module__}-{version.hex()[:16]}"
        self._cache_file = _CheckedFiles(str(folder), self._impl.filename_base, version)
        with suppress(OSError):
            os.utime(folder)  # which marks it as in use


def _remove_unused(root: Path) -> None:
    """Only folders named as ours are, since other programs may share the cache."""
    for folder in root.glob(f"{__package__}.*-{'[0-9a-f]' * 16}"):
        if folder.stat().st_mtime < time.time() - KEPT_UNUSED:
            shutil.rmtree(folder, ignore_errors=True)


class _CheckedFiles(_Files):  # type: ignore[misc]
    """Damaged machine code would load and then crash, so each entry has a checksum."""

    def save(self, key: object, data: object) -> None:
        entry = self._dump((key, data))
        with suppress(OSError):  # a full disk costs the next start its time, and no more
            Path(self._cache_path).mkdir(parents=True, exist_ok=True)
            super().save(key, (self._checksum(entry), entry))
            _remove_unused(Path(self._cache_path).parent)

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
