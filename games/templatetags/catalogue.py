from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.catalogue.entries import Entry
from games.catalogue.likeness import games_like
from games.models.preferences import Preferences
from variants.language.translation import cache_by_language
from variants.rules.variant import Variant
from variants.seeds.odds import all_odds

register = template.Library()
register.filter(games_like)


@register.simple_tag
def catalogue_entry(entry: Entry, preferences: Preferences) -> SafeString:
    return _drawn(entry.first, tuple(entry.choices), entry.first.slug in preferences.favourites)


@cache_by_language()  # drawing a hundred of them would be most of the home page's time
def _drawn(first: Variant, choices: tuple[Variant, ...], is_favourite: bool) -> SafeString:
    context = {
        "entry": Entry(first.about.translated.entry, first, [*choices]),
        "variant": choices[0],
        "odds": all_odds().get(choices[0].slug),
        "is_favourite": is_favourite,
    }
    return render_to_string("pages/entry.html", context)
