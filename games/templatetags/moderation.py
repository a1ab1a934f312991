from django import template

from games.lookup import is_made, is_taken_down
from variants.rules.variant import Variant

register = template.Library()


@register.inclusion_tag("moderation/game_link.html")
def report_link(variant: Variant) -> dict[str, str]:
    """For a game that a player made."""
    return {"slug": variant.slug} if is_made(variant) and not is_taken_down(variant) else {}
