from typing import Any

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games import lookup
from games.made.dealing import DealNews
from games.made.forms import HouseRulesForm
from games.made.models import MadeRules
from games.models import Game
from games.players.owners import find_player
from variants.language.translation import cache_by_language
from variants.rules.variant import Variant
from variants.rules_text import KEYS, Key, MadeGame, Value

IN_THE_SWITCHER = 6

register = template.Library()
register.filter(lookup.is_made)


@register.simple_tag
def house_rule_fields(variant: Variant) -> str:
    """A built-in game's are kept, to spare each opening of its table the work."""
    return _fields(variant) if lookup.is_made(variant) else _kept_fields(variant)


def _fields(variant: Variant) -> SafeString:
    form = HouseRulesForm(variant)
    return form.render() if form.fields else SafeString()


_kept_fields = cache_by_language()(_fields)


@register.simple_tag(takes_context=True)
def deal_news(context: dict[str, Any], game: Game) -> DealNews | None:
    if not (game.deal and lookup.is_made(game.variant)):
        return None
    return DealNews.of(context["request"], game.variant, game.deal)


@register.filter
def changes_in_words(variant: MadeGame) -> list[str]:
    """They tell apart games that have no name of their own."""
    return [_in_words(KEYS[name], value) for name, value in variant.changes.items()]


def _in_words(key: Key, value: Value) -> str:
    if value is True:
        return str(key.label)
    if isinstance(value, tuple):
        choice: object = ", ".join(map(str, value))
    else:
        choice = pgettext("a rule does not apply", "no") if value is False else key.choices[value]
    return _("%(rule)s: %(choice)s") % {"rule": key.label, "choice": choice}


@register.simple_tag
def made_links(request: HttpRequest, current: Variant) -> str:
    slugs = MadeRules.objects.listed_for(find_player(request)).values_list("slug", flat=True)
    variants = lookup.variants_for(slugs[:IN_THE_SWITCHER])
    return render_to_string("made/links.html", {"variants": variants, "current": current})
