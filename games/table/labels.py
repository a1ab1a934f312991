"""The name, place and state of each card and pile, for those who cannot see the table.

A label is a list of facts, each whole in itself: "7 of hearts, top of column 8, selected". The same
few facts recur, and keeping their words saves 10% of a click.
"""

from collections.abc import Iterator
from functools import lru_cache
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


@lru_cache(maxsize=16384)
def worded(words: Wording, fact: Message, form: str = "") -> str:
    """Ready for an attribute."""
    return escape(words.of(fact, form))


def card_labels(
    words: Wording, variant: Variant, pile: str, cards: Cards, is_covered: bool
) -> list[str]:
    """For each card of a pile, what it is and where."""
    name, kind = pile_name(variant, pile), kind_of(pile)
    if kind == CELL or (kind == COLUMN and variant.one_card_places):
        facts = [name, Fact.COVERED()] if is_covered else [name]
        places = (", ".join(worded(words, fact) for fact in facts),) * len(cards)
    else:
        places = _places_in(words, name, len(cards), kind == COLUMN)
    names = [_name_of(words, card[:2] if card.face_up else None) for card in cards]
    return [f"{name}, {place}" for name, place in zip(names, places, strict=True)]


@lru_cache(maxsize=1024)
def _name_of(words: Wording, face: Face | None) -> str:
    return worded(words, Fact.CARD(card=Card(*face)) if face else Fact.FACE_DOWN_CARD())


@lru_cache(maxsize=4096)
def _places_in(words: Wording, pile: Message, size: int, is_column: bool) -> tuple[str, ...]:
    """From the bottom up."""
    beneath = [
        Fact.DEEP_IN(depth=depth, size=size, pile=pile) if is_column else Fact.IN(pile=pile)
        for depth in range(1, size)
    ]
    return tuple(worded(words, fact) for fact in [*beneath, Fact.TOP_OF(pile=pile)][:size])


def pile_facts(variant: Variant, pile: str, cards: Cards) -> Iterator[Message]:
    yield Fact.PILE(pile=pile_name(variant, pile))
    if is_shown := bool(cards) and cards[-1].face_up:
        yield (Fact.CARD if len(cards) == 1 else Fact.ON_TOP)(card=Card(*cards[-1][:2]))
    if pile in variant.description.piles and not (is_shown and len(cards) == 1):
        yield Fact.CARDS(count=len(cards)) if cards else Fact.EMPTY()
        if pile != STOCK and (face_down := sum(not card.face_up for card in cards)):
            yield Fact.FACE_DOWN(count=face_down)
