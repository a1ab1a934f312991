"""What a variant's piles are called."""

from variants.assists import figures
from variants.caching import cache_by_variant
from variants.language.messages import Message, Phrase, Suit
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, kind_of
from variants.rules.description import Description, Goal
from variants.rules.variant import Variant


class PileName(Phrase):
    """One pile. Give it the forms that sentences ask of {pile}."""

    NUMBERED = "{word} {number}"
    IN_A_ROW = "row {row}, place {number}"
    CORNER = "corner {number}"
    CELL = "free cell {number}"
    RESERVE = "reserve", "reserve {number}"
    POCKET = "pocket"
    BRAID = "braid"
    FOUNDATION = "foundation", "foundation {number}"
    FOUNDATION_OF_SUIT = "{suit} foundation"
    CENTRE = "centre foundation"
    STOCK = "stock"
    REDEAL = "redeal"
    WASTE = "waste"


class KindName(Phrase):
    """A short label on a diagram, for all the piles of one kind."""

    COLUMNS = "{word:plural}"
    PLACES = "table"
    GALLERY = "gallery"
    CELLS = "free cell", "free cells"
    RESERVE = "reserve"
    RESERVES = "reserves"
    FOUNDATIONS = "foundation", "foundations"


@cache_by_variant
def pile_name(variant: Variant, pile: str) -> Message:
    description, kind, number = variant.description, kind_of(pile), int(pile[1:] or 0)
    if kind == COLUMN:
        return _column_name(description, pile, number)
    if kind == CELL:
        return PileName.CELL(number=number)
    if kind == RESERVE:
        count = len(description.by_kind[kind])
        return PileName.RESERVE(count=count, number=number) if count > 1 else the_reserve(variant)
    if kind == FOUNDATION:
        suit = description.piles[pile].suit
        if suit and variant.foundation_suits.count(suit) == 1:
            return PileName.FOUNDATION_OF_SUIT(suit=Suit(suit))
        if number == 1 and figures.has_a_centre(description):
            return PileName.CENTRE()
        return PileName.FOUNDATION(count=len(description.by_kind[kind]), number=number)
    if kind == STOCK:
        return PileName.STOCK() if pile in description.piles else PileName.REDEAL()
    return PileName.WASTE()


def the_reserve(variant: Variant) -> Message:
    """All of it, however many piles it has."""
    if figures.has_a_pocket(variant.description):
        return PileName.POCKET()
    return PileName[variant.reserve_word.upper()](count=1)


def _column_name(description: Description, pile: str, number: int) -> Message:
    if description.rule_of(COLUMN).build and description.row_length:
        row, place = divmod(number - 1, description.row_length)
        return PileName.IN_A_ROW(row=row + 1, number=place + 1)
    for row, places in enumerate(figures.gallery_rows(description), 1):
        if pile in places:
            return PileName.IN_A_ROW(row=row, number=places.index(pile) + 1)
    if pile in figures.corners(description):
        return PileName.CORNER(number=number)
    return PileName.NUMBERED(word=description.word, number=number)


def kind_name(variant: Variant, piles: list[str]) -> Message:
    """For all the piles of one kind."""
    kind, word = kind_of(piles[0]), variant.description.word
    if kind == COLUMN and variant.goal is Goal.PILES_IN_ORDER:
        return KindName.GALLERY()
    if kind == COLUMN:
        is_plain = variant.one_card_places and word == "place"
        return KindName.PLACES() if is_plain else KindName.COLUMNS(word=word)
    if kind == RESERVE and len(piles) > 1:
        return KindName.RESERVE() if figures.has_loose_reserve(variant) else KindName.RESERVES()
    names = {CELL: KindName.CELLS, FOUNDATION: KindName.FOUNDATIONS}
    return names[kind](count=len(piles)) if kind in names else pile_name(variant, piles[0])
