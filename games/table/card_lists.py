"""Cards that the player knows but that their piles hide, listed under the table."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from variants.cards import RANK_CODES, SUITS, Card
from variants.language.messages import wording
from variants.position import STOCK, WASTE, Position
from variants.rules.description import Lift
from variants.rules.variant import Variant

_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Listed(NamedTuple):
    text: str
    suit: str
    name: str


CardList = tuple[str, list[Listed]]  # with its label


def card_list(label: str, cards: Iterable[Card]) -> CardList:
    return label, [*map(_listed, cards)]


def stock_list(position: Position) -> CardList:
    return card_list(_("Stock, in order"), position[STOCK][::-1])


def waste_list(position: Position) -> CardList:
    return card_list(pgettext("list of cards", "Waste"), position[WASTE])


def plays_from_waste(variant: Variant) -> bool:
    return variant.description.rule_of(WASTE).lift is not Lift.NOTHING


def open_stock(variant: Variant, position: Position) -> list[CardList]:
    """With the waste, if its cards can still be played."""
    waste = [waste_list(position)] if plays_from_waste(variant) else []
    return [stock_list(position), *waste]


def _listed(card: Card) -> Listed:
    rank = RANK_CODES[card.rank - 1].replace("T", "10")
    return Listed(rank + _SIGNS[card.suit], card.suit, wording().of(card))
