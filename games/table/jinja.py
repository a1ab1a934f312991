"""The partials that answer a click are Jinja templates, which draw much faster than Django's."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.template.defaultfilters import pluralize
from django.urls import reverse
from jinja2 import Environment, StrictUndefined

from games.catalogue import siblings


@lru_cache(maxsize=4096)
def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def clock(elapsed: timedelta | float | None) -> str:
    """From a duration or a number of seconds."""
    if elapsed is None:
        return "\N{EN DASH}"
    total = elapsed.total_seconds() if isinstance(elapsed, timedelta) else elapsed
    minutes, seconds = divmod(int(total), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    jinja = Environment(**options)
    jinja.globals |= {"url": url, "siblings": siblings}
    jinja.filters |= {"clock": clock, "pluralize": pluralize}
    return jinja
