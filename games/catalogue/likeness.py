"""Which games play most like a given one."""

from variants import VARIANTS
from variants.caching import cache_by_variant
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, WASTE
from variants.rules.variant import Variant

MOST_ALIKE = 6


@cache_by_variant
def games_like(variant: Variant) -> list[Variant]:
    """The nearest first. Its own other forms are left out, and any other game comes in one form."""

    def likeness(other: Variant) -> tuple[int, int]:
        shared = _traits(variant).items() & _traits(other).items()
        is_kin = other.about.family is variant.about.family
        return len(shared) + 2 * is_kin, -abs(other.about.minutes - variant.about.minutes)

    nearest: dict[str, Variant] = {}
    for other in sorted(VARIANTS.values(), key=likeness, reverse=True):
        if other.about.entry != variant.about.entry:
            nearest.setdefault(other.about.entry, other)
    return [*nearest.values()][:MOST_ALIKE]


@cache_by_variant
def _traits(variant: Variant) -> dict[str, object]:
    """What a player would notice."""
    description, dealt = variant.description, variant.deal(1)
    column, foundation = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    return {
        "skill": variant.about.skill,
        "decks": variant.decks,
        "goal": description.goal,
        "pairs": bool(description.pairs),
        "stock": type(variant.stock),
        "hides cards": not all(card.face_up for pile in variant.columns for card in dealt[pile]),
        "one-card places": variant.one_card_places,
        "piles overlap": bool(description.coverable),
        "builds": bool(column.build),
        "build": column.build,
        "lift": column.lift,
        "run": column.run,
        "space": column.space,
        "foundations": foundation.build,
        "whole suits": foundation.at_once > 1,
        "onto the waste": description.rule_of(WASTE).build,
        **{kind: bool(description.by_kind.get(kind)) for kind in (CELL, RESERVE)},
    }
