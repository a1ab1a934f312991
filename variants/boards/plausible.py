"""Whether play could have left cards as they lie. A "no" is certain, and a "yes" is not."""

from itertools import pairwise

from variants.caching import cache_by_variant
from variants.cards import Card, Cards
from variants.position import COLUMN, Position
from variants.rules.description import BuildsOn, Lift
from variants.rules.variant import Variant
from variants.stocks import DealRound, Rotate


@cache_by_variant
def a_deal(variant: Variant) -> Position:
    """Which shows the cards in play, and the piles that hide some."""
    return variant.deal(1)


@cache_by_variant
def dealt_heights(variant: Variant) -> list[int]:
    """The most cards that a deal gives each column."""
    deals = [variant.deal(number) for number in range(1, 21)]
    return [max(len(deal[column]) for deal in deals) for column in variant.columns]


@cache_by_variant
def hides_above_shown(variant: Variant) -> bool:
    """Whether the deal lays a card face down on one that is face up."""
    pairs = (pair for cards in a_deal(variant).values() for pair in pairwise(cards))
    return any(beneath.face_up and not card.face_up for beneath, card in pairs)


def could_be_columns(variant: Variant, columns: list[Cards]) -> bool:
    dealt = max(dealt_heights(variant))  # empty columns may have been left out
    return len(columns) <= len(variant.columns) and all(
        _may_lie(variant, card, onto, is_dealt=depth < dealt)
        for cards in columns
        for depth, (onto, card) in enumerate(pairwise(cards), 1)
    )


def could_be_rows(variant: Variant, rows: list[Cards]) -> bool:
    """With gaps left out anywhere."""
    for depth, (above, row) in enumerate(pairwise(rows), 1):
        gaps = len(above) - len(row)
        dealt = sum(height > depth for height in dealt_heights(variant))
        for is_dealt, allowed in ((True, 0), (False, dealt)):
            strays = sum(
                not any(_may_lie(variant, card, c, is_dealt) for c in above[n : n + gaps + 1])
                for n, card in enumerate(row)
            )
            if strays > allowed:
                return False
    return True


def _may_lie(variant: Variant, card: Card, onto: Card, is_dealt: bool) -> bool:
    """Above what was dealt, a card has to have been built on the one beneath it."""
    if onto.face_up and not card.face_up:
        return is_dealt and hides_above_shown(variant)
    rule = variant.description.rule_of(COLUMN)
    lifts_groups = rule.lift in (Lift.ANY_GROUP, Lift.ONE_CARD_OR_ALL)
    takes_any = rule.builds_on is BuildsOn.NONE or lifts_groups
    is_stirred = isinstance(variant.stock, DealRound | Rotate) or variant.description.merci
    is_free = is_dealt or takes_any or is_stirred
    return is_free or card[:2] in rule.followers.get(onto[:2], ())
