"""The name, place and state of each card and pile, for those who cannot see the table.

A label is a list of facts, each whole in itself: "7 of hearts, top of column 8, selected".
"""

from collections.abc import Sequence
from html import escape

from variants.base import Variant
from variants.cards import Card, Cards
from variants.messages import Message, Phrase
from variants.naming import pile_name
from variants.position import CELL, COLUMN, STOCK, kind_of
from variants.translation import cache_by_language


class Fact(Phrase):
    """One of a list of facts that a screen reader says of a card or a pile."""

    CARD = "{card}"
    FACE_DOWN_CARD = "Face-down card"
    TOP_OF = "top of {pile}"
    IN = "in {pile}"
    DEEP_IN = "card {depth} of {size} in {pile}"

    PILE = "{pile:capital}"
    ON_TOP = "{card} on top"
    CARDS = "{count} card", "{count} cards"
    FACE_DOWN = "{count} face down"
    EMPTY = "empty"
    STARTS_WITH = "starts with {rank:a}"
    NEEDS = "needs {rank:a}"
    TAKES_CARD = "takes the {card}"
    TAKES_RANK = "takes any {rank}"
    TAKES_NOTHING = "nothing fits"

    COVERED = "covered"
    SELECTED = "selected"
    NEEDED = "needed next"
    SETTLED = "settled"


_SPOKEN_STATES = {"selected": Fact.SELECTED(), "needed": Fact.NEEDED(), "settled": Fact.SETTLED()}
_FACE_DOWN_CARD = Fact.FACE_DOWN_CARD()
SEPARATOR = ", "


@cache_by_language(maxsize=4096)
def worded(fact: Message) -> str:
    """Ready for an attribute. The same few facts recur on every click."""
    return escape(str(fact))


def card_name(card: Card) -> str:
    return _face(card.rank, card.suit, is_alone=True) if card.face_up else worded(_FACE_DOWN_CARD)


@cache_by_language()
def places(rules: Variant, pile: str, size: int, *, is_covered: bool) -> Sequence[str]:
    """For each card of a pile, where it is: "top of column 3"."""
    name = pile_name(rules, pile)
    if kind_of(pile) == CELL or (kind_of(pile) == COLUMN and rules.one_card_places):
        facts = (name, Fact.COVERED()) if is_covered else (name,)
        return [SEPARATOR.join(map(worded, facts))] * size
    if kind_of(pile) == COLUMN:
        beneath = [Fact.DEEP_IN(depth=depth, size=size, pile=name) for depth in range(1, size)]
    else:
        beneath = [Fact.IN(pile=name)] * (size - 1)
    return [worded(fact) for fact in (*beneath, Fact.TOP_OF(pile=name))]


def spoken(states: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(worded(_SPOKEN_STATES[state]) for state in states if state in _SPOKEN_STATES)


def pile_label(rules: Variant, pile: str, cards: Cards, more: Sequence[Message]) -> str:
    facts = [_title(rules, pile)]
    if cards and (top := cards[-1]).face_up:
        facts.append(_face(top.rank, top.suit, is_alone=len(cards) == 1))
    if pile in rules.piles and (len(cards) != 1 or not cards[0].face_up):
        facts.append(_size(len(cards)))
    if pile != STOCK and (hidden := sum(not card.face_up for card in cards)):
        facts.append(_hidden(hidden))
    return SEPARATOR.join([*facts, *map(worded, more)])


# Two piles change with every move, and looking a fact up is far cheaper than making its Message.
@cache_by_language()
def _title(rules: Variant, pile: str) -> str:
    return worded(Fact.PILE(pile=pile_name(rules, pile)))


@cache_by_language()
def _face(rank: int, suit: str, *, is_alone: bool) -> str:
    return worded((Fact.CARD if is_alone else Fact.ON_TOP)(card=Card(rank, suit)))


@cache_by_language()
def _size(count: int) -> str:
    return worded(Fact.CARDS(count=count) if count else Fact.EMPTY())


@cache_by_language()
def _hidden(count: int) -> str:
    return worded(Fact.FACE_DOWN(count=count))
