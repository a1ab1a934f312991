from datetime import timedelta
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games import catalogue
from games.players.zones import zone_label
from games.stats.daily import has_dailies
from games.table import controls, picture, script_words, stylesheet
from variants.about import SiblingNote
from variants.language.messages import MID_SENTENCE, wording
from variants.language.translation import cache_by_language
from variants.rules.variant import Variant

register = template.Library()
register.simple_tag(stylesheet.stylesheet_url, name="layout_url")
register.simple_tag(picture.example_url, name="picture_url")
register.simple_block_tag(controls.controls_around)
register.filter(has_dailies)
register.filter(zone_label)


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
@cache_by_language()
def siblings_sentence(variant: Variant, view: str) -> SafeString:
    """Names the game's other forms, each as a link to its page in `view`."""
    assert variant.about.sibling
    links = tuple(
        format_html(
            '<a href="{}">{}</a>', reverse(view, args=[other.slug]), other.about.translated.name
        )
        for other in catalogue.siblings(variant)
    )
    sentence = variant.about.sibling.difference or SiblingNote.ALSO_PLAYED_AS
    return SafeString(sentence(others=links))


@register.inclusion_tag("table/wording.html")
def reader_wording(variant: Variant) -> dict[str, Any]:
    return {"words": script_words.for_reader(variant)}


@register.filter
def mid_sentence(name: object) -> str:
    """A move's name in the form that follows a colon, where a language has one."""
    return wording().of(name, MID_SENTENCE)


@register.filter
def grade_name(grade: str) -> str:
    """As it stands within a sentence."""
    return {
        "easy": pgettext("grade of a deal", "easy"),
        "medium": pgettext("grade of a deal", "medium"),
        "hard": pgettext("grade of a deal", "hard"),
    }[grade]


@register.simple_tag
@cache
def module_preloads() -> SafeString:
    """Lets the browser fetch the table's modules together, not one import after another."""
    own = sorted((settings.BASE_DIR / "static/js/table").glob("*.js"))
    shared = ["session.js", "settings.js", "storage.js", "unsent.js"]
    urls = ((static(f"js/{name}"),) for name in [*shared, *(f"table/{path.name}" for path in own)])
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', urls)
