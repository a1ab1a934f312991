"""Whether play could have left cards as they lie. A "no" is certain, and a "yes" is not."""

from functools import cache
from itertools import pairwise

from variants.base import Variant
from variants.cards import Card, Cards
from variants.description import Host, Lift
from variants.position import COLUMN, Position
from variants.stocks import DealRound


@cache
def a_deal(rules: Variant) -> Position:
    """Which shows the cards in play, and the piles that hide some."""
    return rules.deal(1)


@cache
def dealt_heights(rules: Variant) -> list[int]:
    """The most cards that a deal gives each column."""
    deals = [rules.deal(number) for number in range(1, 21)]
    return [max(len(deal[column]) for deal in deals) for column in rules.columns]


def could_be_columns(rules: Variant, columns: list[Cards]) -> bool:
    dealt = max(dealt_heights(rules))  # empty columns may have been left out
    return len(columns) <= len(rules.columns) and all(
        _may_lie(rules, card, host, is_dealt=depth < dealt)
        for cards in columns
        for depth, (host, card) in enumerate(pairwise(cards), 1)
    )


def could_be_rows(rules: Variant, rows: list[Cards]) -> bool:
    """With gaps left out anywhere."""
    for depth, (above, row) in enumerate(pairwise(rows), 1):
        gaps, dealt = len(above) - len(row), sum(height > depth for height in dealt_heights(rules))
        for is_dealt, allowed in ((True, 0), (False, dealt)):
            strays = sum(
                not any(_may_lie(rules, card, host, is_dealt) for host in above[n : n + gaps + 1])
                for n, card in enumerate(row)
            )
            if strays > allowed:
                return False
    return True


def _may_lie(rules: Variant, card: Card, host: Card, is_dealt: bool) -> bool:
    """Above what was dealt, a card has to have been built on its host."""
    if host.face_up and not card.face_up:
        return False
    rule = rules.description.rule_of(COLUMN)
    takes_any = rule.host is Host.NONE or rule.lift in (Lift.ANY_GROUP, Lift.ONE_CARD_OR_ALL)
    is_free = is_dealt or takes_any or isinstance(rules.stock, DealRound)
    return is_free or card[:2] in rule.guests.get(host[:2], ())
