from datetime import timedelta
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games import catalogue
from games.stats.daily import has_dailies
from games.table import picture, stylesheet
from games.table.labels import Fact
from variants.about import Kinship
from variants.base import Variant
from variants.cards import RANK_CODES, RANKS, SUIT_NAMES, rank_name
from variants.naming import pile_name

register = template.Library()
register.simple_tag(stylesheet.stylesheet_url, name="layout_url")
register.simple_tag(picture.example_url, name="picture_url")
register.filter(has_dailies)


@register.simple_block_tag
def page_title(content: SafeString) -> SafeString:
    """A block can be used only once, and link previews want these twice."""
    tags = '<title>{0} · Patience</title>\n<meta property="og:title" content="{0}">'
    return format_html(tags, content)


@register.simple_block_tag
def page_description(content: SafeString) -> SafeString:
    tags = '<meta name="description" content="{0}">\n<meta property="og:description" content="{0}">'
    return format_html(tags, content)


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
def siblings_sentence(rules: Variant, view: str) -> SafeString:
    """Names the game's other forms, each as a link to its page in `view`."""
    assert rules.about.sibling
    links = tuple(
        format_html('<a href="{}">{}</a>', reverse(view, args=[other.slug]), other.about.name)
        for other in catalogue.siblings(rules)
    )
    sentence = rules.about.sibling.difference or Kinship.ALSO_PLAYED_AS
    return SafeString(sentence(others=links))


@register.inclusion_tag("table/wording.html")
def reader_wording(rules: Variant) -> dict[str, Any]:
    names = {pile: pile_name(rules, pile) for pile in rules.slots}
    return {
        "ranks": zip(RANK_CODES, map(rank_name, RANKS), strict=True),
        "suits": SUIT_NAMES.items(),
        "piles": [(pile, name, Fact.PILE(pile=name)) for pile, name in names.items()],
    }


@register.simple_tag
@cache
def module_preloads() -> SafeString:
    """Lets the browser fetch the table's modules together, not one import after another."""
    modules = sorted((settings.BASE_DIR / "static/js/table").glob("*.js"))
    urls = ((static(f"js/table/{path.name}"),) for path in modules)
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', urls)
