"""The name, place and state of each card and pile, for those who cannot see the table.

A label is a list of facts, each whole in itself: "7 of hearts, top of column 8, selected".
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape

from variants.cards import Card, Cards
from variants.language.messages import Message, Phrase, Wording
from variants.matching import Face
from variants.position import CELL, COLUMN, STOCK, kind_of
from variants.rules.variant import Variant
from variants.words.pile_names import pile_name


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


SPOKEN_STATES = {"selected": Fact.SELECTED(), "needed": Fact.NEEDED(), "settled": Fact.SETTLED()}
SEPARATOR = ", "


@lru_cache(maxsize=4096)
def worded(words: Wording, fact: Message) -> str:
    """Ready for an attribute. The same few facts recur on every click."""
    return escape(words.of(fact))


@cache
def card_name(words: Wording, face: Face) -> str:
    return worded(words, Fact.CARD(card=Card(*face)))


@cache
def places(
    words: Wording, variant: Variant, pile: str, size: int, is_covered: bool
) -> Sequence[str]:
    """For each card of a pile, where it is: "top of column 3"."""
    name = pile_name(variant, pile)
    if kind_of(pile) == CELL or (kind_of(pile) == COLUMN and variant.one_card_places):
        return [_listed(words, [name, Fact.COVERED()] if is_covered else [name])] * size
    if kind_of(pile) == COLUMN:
        beneath = [Fact.DEEP_IN(depth=depth, size=size, pile=name) for depth in range(1, size)]
    else:
        beneath = [Fact.IN(pile=name)] * (size - 1)
    return [worded(words, fact) for fact in (*beneath, Fact.TOP_OF(pile=name))]


def pile_label(words: Wording, variant: Variant, pile: str, cards: Cards, face_down: int) -> str:
    facts = [_title(words, variant, pile)]
    is_shown = bool(cards) and cards[-1].face_up
    if is_shown:
        facts.append((card_name if len(cards) == 1 else _on_top)(words, cards[-1][:2]))
    if pile in variant.description.piles and not (is_shown and len(cards) == 1):
        facts.append(_size(words, len(cards), 0 if pile == STOCK else face_down))
    return SEPARATOR.join(facts)


def _listed(words: Wording, facts: list[Message]) -> str:
    return SEPARATOR.join(worded(words, fact) for fact in facts)


@cache
def _title(words: Wording, variant: Variant, pile: str) -> str:
    return worded(words, Fact.PILE(pile=pile_name(variant, pile)))


@cache
def _on_top(words: Wording, face: Face) -> str:
    return worded(words, Fact.ON_TOP(card=Card(*face)))


@cache
def _size(words: Wording, count: int, face_down: int) -> str:
    size = Fact.CARDS(count=count) if count else Fact.EMPTY()
    return _listed(words, [size, Fact.FACE_DOWN(count=face_down)] if face_down else [size])
