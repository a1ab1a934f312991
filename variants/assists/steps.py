"""One move, with the cards that it lifts and the positions before and after it."""

from collections.abc import Container
from typing import NamedTuple

from variants.cards import Card, Cards
from variants.moves import Merci, Move, Pair, Transfer, UseStock
from variants.position import COLUMN, STOCK, Position, kind_of
from variants.rules.unseen import shows_any, unseen_cards
from variants.rules.variant import Variant


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position
    is_news: bool  # it shows an unseen card, or shuffles
    sources: tuple[str, ...] = ()
    lifted: Cards = ()
    landing: str = ""

    @property
    def built_on(self) -> Card | None:
        """The card of a column on which the lifted ones are put."""
        is_built = kind_of(self.landing) == COLUMN and not isinstance(self.move, Merci)
        return self.before.top(self.landing) if is_built else None


def step_of(
    variant: Variant, before: Position, move: Move, unseen: Container[int] | None = None
) -> Step:
    """Unless their ids are given, the unseen cards are all that lie face down."""
    if unseen is None:
        unseen = {card.id for card in unseen_cards(before, knows_stock=False)}
    after = variant.play(before, move)
    is_news = shows_any(after, unseen) or after.shuffle != before.shuffle
    if isinstance(move, UseStock):
        return Step(before, move, after, is_news)
    sources = (move.first, move.second) if isinstance(move, Pair) else (move.source,)
    lifted, landing = lifted_by(before, move), variant.landing(before, move)
    return Step(before, move, after, is_news, sources, lifted, landing)


def lifted_by(position: Position, move: Move) -> Cards:
    if isinstance(move, Merci):
        return (position[move.source][-move.count],)
    if isinstance(move, Transfer):
        return position[move.source][-move.count :]
    if isinstance(move, Pair):
        return position[move.first][-1], position[move.second][-1]
    return ()


def face_down_counts(position: Position) -> dict[str, int]:
    """For each pile but the stock."""
    return {p: sum(not c.face_up for c in cards) for p, cards in position.items() if p != STOCK}


def is_turned_up(before: Position, after: Position) -> bool:
    """Whether a card on the table is, as opposed to one in the stock."""
    return sum(face_down_counts(after).values()) < sum(face_down_counts(before).values())
