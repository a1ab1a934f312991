"""What a variant's piles are called."""

from variants.caching import cache_by_variant
from variants.language.messages import Message, Phrase, Suit
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, kind_of
from variants.rules.variant import Variant


class PileName(Phrase):
    """One pile. Give it the forms that sentences ask of {pile}."""

    NUMBERED = "{word} {number}"
    IN_A_ROW = "row {row}, place {number}"
    CELL = "free cell {number}"
    RESERVE = "reserve", "reserve {number}"
    FOUNDATION = "foundation", "foundation {number}"
    FOUNDATION_OF_SUIT = "{suit} foundation"
    STOCK = "stock"
    REDEAL = "redeal"
    WASTE = "waste"


class KindName(Phrase):
    """A short label on a diagram, for all the piles of one kind."""

    COLUMNS = "{word:plural}"
    PLACES = "table"
    CELLS = "free cell", "free cells"
    RESERVE = "reserve"
    FOUNDATIONS = "foundation", "foundations"


@cache_by_variant
def pile_name(variant: Variant, pile: str) -> Message:
    description, kind, number = variant.description, kind_of(pile), int(pile[1:] or 0)
    if kind == COLUMN and description.rule_of(COLUMN).build and description.row_length:
        row, place = divmod(number - 1, description.row_length)
        return PileName.IN_A_ROW(row=row + 1, number=place + 1)
    if kind == COLUMN:
        return PileName.NUMBERED(word=description.word, number=number)
    if kind == CELL:
        return PileName.CELL(number=number)
    if kind == RESERVE:
        return PileName.RESERVE(count=len(description.by_kind[kind]), number=number)
    if kind == FOUNDATION:
        suit = description.piles[pile].suit
        if suit and variant.foundation_suits.count(suit) == 1:
            return PileName.FOUNDATION_OF_SUIT(suit=Suit(suit))
        return PileName.FOUNDATION(count=len(description.by_kind[kind]), number=number)
    if kind == STOCK:
        return PileName.STOCK() if pile in description.piles else PileName.REDEAL()
    return PileName.WASTE()


def kind_name(variant: Variant, piles: list[str]) -> Message:
    """For all the piles of one kind."""
    kind, word = kind_of(piles[0]), variant.description.word
    if kind == COLUMN:
        return KindName.PLACES() if variant.one_card_places else KindName.COLUMNS(word=word)
    names = {CELL: KindName.CELLS, RESERVE: KindName.RESERVE, FOUNDATION: KindName.FOUNDATIONS}
    return names[kind](count=len(piles)) if kind in names else pile_name(variant, piles[0])
