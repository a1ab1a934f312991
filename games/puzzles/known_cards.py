"""The cards that a player would know, but that the table does not show."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.puzzles.exercises import Exercise
from variants.cards import RANK_CODES, SUITS, Card
from variants.language.messages import wording
from variants.position import STOCK, WASTE, Position
from variants.rules.description import Lift
from variants.rules.unseen import unseen_cards
from variants.seeds.puzzles import MOST_UNKNOWN

_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Listed(NamedTuple):
    text: str
    suit: str
    name: str


def known_cards(exercise: Exercise, position: Position) -> list[tuple[str, list[Listed]]]:
    """The same lists throughout a puzzle, though they may run out."""
    variant, start, is_seen = exercise.variant, exercise.position, exercise.knows_stock
    lists: list[tuple[str, Iterable[Card]]] = []
    can_come_back = variant.description.rule_of(WASTE).lift is not Lift.NOTHING
    if can_come_back and (start[WASTE] or start.get(STOCK)):
        lists.append((pgettext("list of cards", "Waste"), position[WASTE]))
    if is_seen and (start[STOCK] or can_come_back):
        lists.append((_("Stock, in order"), position[STOCK][::-1]))
    ids = {card.id for card in unseen_cards(start, knows_stock=is_seen)}
    if 0 < len(ids) <= MOST_UNKNOWN and not exercise.tactic:
        unseen = (c for c in unseen_cards(position, knows_stock=is_seen) if c.id in ids)
        lists.append((_("Face down, in any order"), unseen))
    return [(label, list(map(_listed, cards))) for label, cards in lists]


def _listed(card: Card) -> Listed:
    rank = RANK_CODES[card.rank - 1].replace("T", "10")
    return Listed(rank + _SIGNS[card.suit], card.suit, wording().of(card))
