"""The base of every variant, which refuses declarations that cannot work."""

import hashlib
import json
import pickle
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cached_property, lru_cache
from inspect import getmembers, isabstract
from typing import Any

from variants.caching import MOST_VARIANTS
from variants.rules.declarations import Declarations
from variants.rules.validation import validate, validate_methods
from variants.scoring import Standard
from variants.stocks import Draw


class Variant(Declarations):
    _is_checked = False

    def __init_subclass__(cls) -> None:
        """A class with a slug is a variant. Any other may leave declarations to its subclasses."""
        super().__init_subclass__()
        cls._is_checked = False
        if isinstance(cls.scoring, Standard) and isinstance(cls.stock, Draw):
            cls.scoring = replace(cls.scoring, drawn=cls.stock.cards)  # either may be inherited
        if "slug" in vars(cls):
            validate_methods(cls)
        if hasattr(cls, "slug") and not isabstract(cls) and cls.__init__ is Variant.__init__:
            with suppress(NameError):  # it uses a name from further down its module
                cls()

    def __init__(self) -> None:
        if not self._is_checked:
            validate(self)
            type(self)._is_checked = True

    @cached_property
    def rules_key(self) -> str:
        """Equal in every process for variants in which any position has the same moves and goal."""
        rules: list[object] = [self.description]
        if self.has_own_rules:  # which only its class can vouch for
            rules += [type(self).__module__, type(self).__qualname__, self.slug, self._arguments()]
        return hashlib.sha256(json.dumps(rules, default=_canonical).encode()).hexdigest()[:32]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), pickle.dumps(self._arguments()))

    def _arguments(self) -> dict[str, object]:
        """What was set on this instance, without what it has worked out since."""
        worked_out = dict(getmembers(type(self), lambda v: isinstance(v, cached_property)))
        return {name: v for name, v in sorted(vars(self).items()) if name not in worked_out}


@lru_cache(MOST_VARIANTS)  # so that a worker builds a variant's tables once, not for each task
def _unpickle(cls: type[Variant], arguments: bytes) -> Variant:
    variant = cls.__new__(cls)
    vars(variant).update(pickle.loads(arguments))
    return variant


def _canonical(value: object) -> object:
    """For JSON. Defaults are left out, so that a new field changes no key."""
    if isinstance(value, Enum):
        return value.name
    if not is_dataclass(value):
        return type(value).__name__, getattr(value, "__dict__", repr(value))
    given = (f.name for f in fields(value) if getattr(value, f.name) != f.default)
    return type(value).__name__, {name: getattr(value, name) for name in sorted(given)}
