"""A loss that shows without a search, and that a search would be slowest to prove."""

from variants.base import Variant
from variants.cards import KING, Card
from variants.matching import Face
from variants.position import COLUMN, Position


def is_deadlocked(rules: Variant, position: Position) -> bool:
    """Whether some card could never leave its place, even with every host and space to hand."""
    build = rules.description.rule_of(COLUMN).guests
    columns = [position[column] for column in rules.columns]
    dealt = [list(cards[: 1 + sum(not card.face_up for card in cards)]) for cards in columns]

    def can_leave(card: Card, buried: set[Face]) -> bool:
        can_go_home = not any(suit == card.suit and rank < card.rank for rank, suit in buried)
        hosts = {host for host, guests in build.items() if card[:2] in guests}
        return card.rank == KING or can_go_home or not hosts <= buried

    while dealt := list(filter(None, dealt)):
        buried = {card[:2] for cards in dealt for card in cards[:-1]}
        if not (free := [cards for cards in dealt if can_leave(cards[-1], buried)]):
            return True
        for cards in free:
            cards.pop()
    return False
