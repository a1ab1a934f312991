"""A deal in the table's own cards, with its piles labelled."""

from typing import NamedTuple

from games.table.buttons import DEEPEST_SEEN
from games.table.picture import example_deal
from games.table.signs import Sign, sign_of_empty
from games.table.stylesheet import spreads
from variants.base import Variant
from variants.cards import Card
from variants.messages import Message
from variants.naming import kind_name
from variants.position import kind_of


class DrawnCard(NamedTuple):
    card: Card
    pile: str
    depth: int
    above: int
    down: int


class Diagram:
    def __init__(self, rules: Variant) -> None:
        self.rules, self.position = rules, example_deal(rules)

    @property
    def cards(self) -> list[DrawnCard]:
        drawn = []
        for pile, cards in self.position.items():
            is_spread = pile in spreads(self.rules)
            down = sum(not card.face_up for card in cards) * is_spread
            for depth, card in enumerate(cards):
                if (above := len(cards) - 1 - depth) < DEEPEST_SEEN or is_spread:
                    drawn.append(DrawnCard(card, pile, depth, above, down))
        return drawn

    @property
    def spaces(self) -> list[tuple[str, Sign]]:
        rules, position = self.rules, self.position
        return [
            (slot, sign_of_empty(rules, position, slot) if slot in position else Sign("again"))
            for slot in rules.slots
            if not position.get(slot)
        ]

    @property
    def labels(self) -> list[tuple[str, Message]]:
        """One for each kind of pile, on the second of a row, so that a long name has room."""
        kinds: dict[str, list[str]] = {}
        for slot in self.rules.slots:
            kinds.setdefault(kind_of(slot), []).append(slot)
        return [(piles[:2][-1], kind_name(self.rules, piles)) for piles in kinds.values()]
