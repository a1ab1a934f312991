from typing import Any

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games import lookup
from games.made.dealing import DealNews
from games.made.forms import HouseRulesForm
from games.made.models import MadeRules
from games.models import Game
from games.players.owners import find_player
from variants.language.translation import cache_by_language
from variants.rules.variant import Variant

IN_THE_SWITCHER = 6

register = template.Library()
register.filter(lookup.is_made)


@register.simple_tag
def house_rule_fields(variant: Variant) -> str:
    """A built-in game's are kept, as they would add a fifth to the cost of its table's page."""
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


@register.simple_tag
def made_links(request: HttpRequest, current: Variant) -> str:
    slugs = MadeRules.objects.listed_for(find_player(request)).values_list("slug", flat=True)
    variants = lookup.variants_for(slugs[:IN_THE_SWITCHER])
    return render_to_string("made/links.html", {"variants": variants, "current": current})
