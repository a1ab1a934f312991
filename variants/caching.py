"""Caches that hold on to no more than so many variants, however many there come to be."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

MOST_VARIANTS = 128  # the whole catalogue, with room to spare
MOST_RESULTS = 1024  # of one function, for one variant


def cache_by_variant(function: Function) -> Function:
    """For a function whose first argument is a variant, or its description or slug."""

    @lru_cache(MOST_VARIANTS)
    def cache_for(variant: object) -> Callable[..., Any]:
        return lru_cache(MOST_RESULTS)(partial(function, variant))

    @wraps(function)
    def cached(variant: object, *args: Any, **kwargs: Any) -> Any:
        return cache_for(variant)(*args, **kwargs)

    vars(cached)["cache_clear"] = cache_for.cache_clear
    return cast(Function, cached)
