from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.stats.daily import has_dailies
from games.table import picture, stylesheet
from games.table.jinja import clock
from variants.base import Variant
from variants.position import Position

register = template.Library()
register.simple_tag(stylesheet.stylesheet_url, name="layout_url")
register.filter(clock)
register.filter(has_dailies)

EXAMPLE_DEAL = 617


@register.inclusion_tag("table/picture.html")
def position_picture(
    rules: Variant, position: Position | None = None, label: str = ""
) -> dict[str, Any]:
    """A position, or else an example deal. Without a label the picture is decoration."""
    return {"picture": picture.draw(rules, position or rules.deal(EXAMPLE_DEAL)), "label": label}


@register.simple_tag(takes_context=True)
def include_jinja(context: template.Context, name: str, **more: object) -> SafeString:
    names = {key: context[key] for key in ("board", "viewer", "messages") if key in context}
    return SafeString(render_to_string(name, names | more, using="jinja2"))


@register.simple_tag
@cache
def module_preloads() -> SafeString:
    """Lets the browser fetch the table's modules together, not one import after another."""
    modules = sorted((settings.BASE_DIR / "static/js/table").glob("*.js"))
    urls = ((static(f"js/table/{path.name}"),) for path in modules)
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', urls)
