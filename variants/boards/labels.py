"""Which piles a labelled line fills: "t2: 7h TS", "Talon: 4H AC" or "Foundations: H-2 C-A"."""

import re
from collections.abc import Iterator

from variants.boards.errors import LineFault, on_line
from variants.boards.lines import CELLS, FOUNDATIONS, RESERVES, STOCK_IN_FULL, TALON, Line
from variants.boards.text import WORD, is_gap
from variants.cards import ACE, KING, Card, Cards
from variants.language.messages import Suit
from variants.position import FOUNDATION, RESERVE, STOCK, WASTE
from variants.rules.variant import Variant

Piles = Iterator[tuple[str, Cards]]


def piles_on(variant: Variant, line: Line, cards: Cards, *, in_notation: bool) -> Piles:
    """Among piles in the notation, "Stock:" is "s:" in full. Otherwise it is "Talon:"."""
    reserves = variant.description.by_kind.get(RESERVE, ())
    if line.label == FOUNDATIONS:
        yield from _foundations(variant, line, cards)
    elif line.label == CELLS:
        yield from _cells(variant, line, cards)
    elif line.label == RESERVES and len(reserves) > 1:
        yield from ((f"{RESERVE}{n}", held) for n, held in _one_each(line, cards))
    elif line.label == RESERVES:
        yield f"{RESERVE}1", cards
    elif line.label in (TALON, STOCK_IN_FULL):
        yield STOCK, cards if in_notation and line.label == STOCK_IN_FULL else cards[::-1]
    else:
        yield line.label, cards


def _one_each(line: Line, cards: Cards) -> Iterator[tuple[int, Cards]]:
    """Each card with its place, counted from 1."""
    places = [n for n, word in enumerate(line.words, 1) if not is_gap(word)]
    if re.fullmatch(r"(    |  \w\w)+ *", line.text):  # Freecell Solver leaves a cell blank
        places = [word.start() // 4 + 1 for word in WORD.finditer(line.text)]
    return zip(places, ((card,) for card in cards), strict=True)


def _cells(variant: Variant, line: Line, cards: Cards) -> Piles:
    for place, held in _one_each(line, cards):
        if place > variant.cells:
            fault = LineFault.TOO_MANY_CELLS if variant.cells else LineFault.NO_CELLS
            raise on_line(line.number, fault(game=variant.about.term, most=variant.cells))
        yield variant.free_cells[place - 1], held


def _foundations(variant: Variant, line: Line, cards: Cards) -> Piles:
    """Where a top card tells what lies beneath it, that is enough."""
    description, free = variant.description, [*variant.foundations]
    if len(free) <= 1:  # with none, the cards are played to the waste
        yield from [(free[0] if free else WASTE, cards)] if cards else []
    elif variant.has_base_rank:
        suits = {home: description.piles[home].suit for home in free}
        if cards and len(set(suits.values())) < len(free):
            raise on_line(line.number, LineFault.NAME_FOUNDATIONS())
        yield from ((home, tuple(c for c in cards if c.suit == suits[home])) for home in free)
    else:
        for top in cards:
            homes = [home for home in free if description.piles[home].suit in (top.suit, None)]
            if not homes:
                raise on_line(line.number, LineFault.FOUNDATION_TWICE(suit=Suit(top.suit)))
            free.remove(homes[0])
            yield homes[0], _up_to(variant, line, top)


def _up_to(variant: Variant, line: Line, top: Card) -> Cards:
    if variant.description.builds_up_in_suit:
        return tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))
    if variant.description.rule_of(FOUNDATION).at_once == KING and top.rank in (ACE, KING):
        return tuple(Card(rank, top.suit) for rank in range(KING, 0, -1))
    raise on_line(line.number, LineFault.NAME_FOUNDATIONS())
