from datetime import timedelta
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.table import picture, stylesheet
from variants.base import Variant
from variants.position import Position

register = template.Library()
register.simple_tag(stylesheet.stylesheet_url, name="layout_url")

EXAMPLE_DEAL = 617


@register.inclusion_tag("pictures/position.html")
def position_picture(
    rules: Variant, position: Position | None = None, label: str = ""
) -> dict[str, Any]:
    """A position, or else an example deal. Without a label the picture is decoration."""
    return {"picture": picture.draw(rules, position or rules.deal(EXAMPLE_DEAL)), "label": label}


@register.filter
def clock(elapsed: timedelta | float | None) -> str:
    """From a duration or a number of seconds."""
    if elapsed is None:
        return "\N{EN DASH}"
    total = elapsed.total_seconds() if isinstance(elapsed, timedelta) else elapsed
    minutes, seconds = divmod(int(total), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.simple_tag
@cache
def module_preloads() -> SafeString:
    """Lets the browser fetch the table's modules together, not one import after another."""
    modules = sorted((settings.BASE_DIR / "static/js/table").glob("*.js"))
    urls = ((static(f"js/table/{path.name}"),) for path in modules)
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', urls)
