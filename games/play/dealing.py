"""Choosing a player's next deal."""

from django.http import HttpRequest

from games.models.preferences import ANY_DEAL, DEAL_KINDS, WINNABLE
from games.models.signals import deal_wanted
from games.play.untouched import ShownDeal
from games.players.owners import own_games, preferences_of
from variants import seeds
from variants.rules.variant import Variant


def new_deal_for(request: HttpRequest, variant: Variant, leaving: int = 0) -> ShownDeal:
    number = _unseen_number(request, variant, leaving)
    return ShownDeal.now(variant.slug, number)._replace(was_asked_for=True)


def _unseen_number(request: HttpRequest, variant: Variant, leaving: int) -> int:
    slug, kind = variant.slug, preferences_of(request).deals
    if kind == ANY_DEAL:
        return seeds.any_deal(variant)
    seen = own_games(request).filter(slug=slug).deal_numbers()
    for _, number in deal_wanted.send(
        None, request=request, variant=variant, seen={leaving, *seen}
    ):
        if number:  # of a made game, which has no seeds
            return int(number)
    if not seen and kind == WINNABLE:  # a newcomer starts gently
        kind = seeds.Grade.EASY
    grade = _grade_dealt(slug, kind)
    return seeds.pick_deal(slug, {leaving, *seen}, grade)


def kind_dealt(slug: str, preferred: str) -> str:
    """What a player gets in this game, which may lack the grade that they prefer."""
    return preferred if preferred == ANY_DEAL else _grade_dealt(slug, preferred) or WINNABLE


def _grade_dealt(slug: str, kind: str) -> seeds.Grade | None:
    return seeds.nearest_grade(slug, seeds.Grade(kind)) if kind in list(seeds.Grade) else None


def deal_kinds(slug: str) -> dict[str, object]:
    """With their labels. A grade that the game cannot fill is left out."""
    lacking = set(seeds.Grade) - set(seeds.grades_offered(slug))
    return {kind: label for kind, label in DEAL_KINDS.items() if kind not in lacking}
