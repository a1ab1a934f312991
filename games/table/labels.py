"""The name, place and state of each card and pile, for those who cannot see the table.

A label is a list of facts, each whole in itself: "7 of hearts, top of column 8, selected".
"""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from variants.cards import Card, Cards
from variants.language.messages import Message, Phrase, Wording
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


class Allowance(Phrase):
    """What the short tag on a stock means, for a screen reader. The names are the tags' own."""

    NO_LIMIT = "no limit on redeals"
    ONE_PASS = "one pass only"
    LAST_PASS = "no redeals left"
    REDEALS = "{count} redeal left", "{count} redeals left"
    DEALS = "{count} deal left", "{count} deals left"


def spelled_out(tag: Message | None) -> Message | None:
    return tag and tag._replace(phrase=Allowance.__members__.get(tag.phrase.name, tag.phrase))


SPOKEN_STATES = {"selected": Fact.SELECTED(), "needed": Fact.NEEDED(), "settled": Fact.SETTLED()}


@lru_cache(maxsize=16384)  # saves 10% of a click, as the same few facts recur
def worded(words: Wording, fact: Message) -> str:
    """Ready for an attribute."""
    return escape(words.of(fact))


def card_facts(
    variant: Variant, pile: str, cards: Cards, is_covered: bool
) -> Iterator[list[Message]]:
    """For each card of a pile, what it is and where."""
    name, kind = pile_name(variant, pile), kind_of(pile)
    for depth, card in enumerate(cards, 1):
        if kind == CELL or (kind == COLUMN and variant.one_card_places):
            place = [name, Fact.COVERED()] if is_covered else [name]
        elif depth == len(cards):
            place = [Fact.TOP_OF(pile=name)]
        elif kind == COLUMN:
            place = [Fact.DEEP_IN(depth=depth, size=len(cards), pile=name)]
        else:
            place = [Fact.IN(pile=name)]
        yield [Fact.CARD(card=Card(*card[:2])) if card.face_up else Fact.FACE_DOWN_CARD(), *place]


def pile_facts(variant: Variant, pile: str, cards: Cards) -> Iterator[Message]:
    yield Fact.PILE(pile=pile_name(variant, pile))
    if is_shown := bool(cards) and cards[-1].face_up:
        yield (Fact.CARD if len(cards) == 1 else Fact.ON_TOP)(card=Card(*cards[-1][:2]))
    if pile in variant.description.piles and not (is_shown and len(cards) == 1):
        yield Fact.CARDS(count=len(cards)) if cards else Fact.EMPTY()
        if pile != STOCK and (face_down := sum(not card.face_up for card in cards)):
            yield Fact.FACE_DOWN(count=face_down)
