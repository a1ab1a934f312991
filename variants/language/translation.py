"""Where translations come from. Everything is English until a program installs a translator."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Translator(NamedTuple):
    language: Callable[[], str | None]
    text: Callable[[str, str], str]  # as pgettext
    plural: Callable[[str, str, str, int], str]  # as npgettext
    plural_form: Callable[[int], int]  # which of the language's forms a number takes, from 0


ENGLISH = Translator(
    lambda: "en",
    lambda context, text: text,
    lambda context, one, many, count: one if count == 1 else many,
    lambda count: int(count != 1),
)
_installed = ENGLISH


def install(translator: Translator) -> None:
    global _installed
    _installed = translator


def installed() -> Translator:
    return _installed


def cache_by_language() -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=1024)
        def cached(language: str | None, /, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def in_this_language(*args: Any, **kwargs: Any) -> T:
            return cached(_installed.language(), *args, **kwargs)

        return in_this_language

    return decorate
