"""A move as an arrow, and the numbers by which piles are named. `arrows.js` draws the arrows."""

from typing import NamedTuple

from django.template.loader import render_to_string

from variants.moves import Move, Pair, Transfer
from variants.position import STOCK, WASTE, Position
from variants.rules.variant import Variant
from variants.words.pile_names import pile_name


class Arrow(NamedTuple):
    """Each end is the id of a card's or a pile's button."""

    start: str
    end: str


def arrow_for(variant: Variant, position: Position, move: Move) -> Arrow | None:
    if isinstance(move, Pair):
        return Arrow(_top(position, move.first), _top(position, move.second))
    if isinstance(move, Transfer):
        card = position[move.source][-move.count]
        return Arrow(f"card-{card.id}", _top(position, variant.landing(position, move)))
    if WASTE not in position:
        return None
    stock, waste = f"slot-{STOCK}", f"slot-{WASTE}"
    if space := variant.stock and variant.stock.space_to_fill(position):
        return Arrow(stock, f"slot-{space}")
    return Arrow(stock, waste) if position[STOCK] else Arrow(waste, stock)


def arrows_html(arrows: list[tuple[str, Arrow]]) -> str:
    return render_to_string("table/arrows.html", {"arrows": arrows})


def pile_numbers(variant: Variant, position: Position) -> dict[str, str]:
    """For the piles that a move's name may give by number. Of single places, only gaps.

    Not those for finished suits, which lie in one heap.
    """
    facts = {
        pile: dict(pile_name(variant, pile).parameters)
        for piles in variant.description.targets.values()
        for pile in piles
        if not (variant.one_card_places and position[pile])
        and not (pile in variant.foundations and variant.description.piles[pile].at_once > 1)
    }
    return {
        pile: ":".join(str(given[key]) for key in ("row", "number") if key in given)
        for pile, given in facts.items()
        if "number" in given and given.get("count") != 1
    }


def _top(position: Position, pile: str) -> str:
    top = position.top(pile)
    return f"card-{top.id}" if top else f"slot-{pile}"
