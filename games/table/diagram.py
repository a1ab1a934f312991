"""A deal in the table's own cards, with its piles labelled."""

from typing import NamedTuple

from games.table.buttons import DEEPEST_SEEN
from games.table.divides import face_down_beneath
from games.table.picture import example_deal
from games.table.placeholders import Placeholder, placeholder_for
from games.table.stylesheet import spreads
from variants.cards import Card
from variants.language.messages import Message
from variants.position import kind_of
from variants.rules.variant import Variant
from variants.words.pile_names import kind_name


class DrawnCard(NamedTuple):
    card: Card
    pile: str
    depth: int
    above: int
    down: int


class Diagram:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.position = variant, example_deal(variant)

    @property
    def cards(self) -> list[DrawnCard]:
        drawn = []
        for pile, cards in self.position.items():
            is_spread = pile in spreads(self.variant)
            down = face_down_beneath(cards) * is_spread
            for depth, card in enumerate(cards):
                if (above := len(cards) - 1 - depth) < DEEPEST_SEEN or is_spread:
                    drawn.append(DrawnCard(card, pile, depth, above, down))
        return drawn

    @property
    def spaces(self) -> list[tuple[str, Placeholder]]:
        variant, position = self.variant, self.position
        return [
            (
                slot,
                placeholder_for(variant, position, slot)
                if slot in position
                else Placeholder("again"),
            )
            for slot in variant.slots
            if not position.get(slot)
        ]

    @property
    def labels(self) -> list[tuple[str, Message]]:
        """One for each kind of pile, on the second of a row, so that a long name has room."""
        kinds: dict[str, list[str]] = {}
        for slot in self.variant.slots:
            kinds.setdefault(kind_of(slot), []).append(slot)
        return [(piles[:2][-1], kind_name(self.variant, piles)) for piles in kinds.values()]
