"""The name, place and state of each card and pile, for those who cannot see the table."""

from collections.abc import Sequence
from functools import cache

from django.template.defaultfilters import pluralize

from variants.base import Variant
from variants.cards import Cards
from variants.moves import DEAL
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, Position, kind_of

_SPOKEN_STATES = {"selected": "selected", "needed": "needed next"}


@cache
def places(rules: Variant, pile: str, size: int, *, is_covered: bool) -> Sequence[str]:
    """For each card of a pile, where it is: "top of column 3"."""
    name = rules.pile_name(pile)
    if kind_of(pile) == CELL or (kind_of(pile) == COLUMN and rules.one_card_places):
        return [f"{name}, covered" if is_covered else name] * size
    if kind_of(pile) == COLUMN:
        beneath = [f"card {depth} of {size} in {name}" for depth in range(1, size)]
    else:
        beneath = [f"in {name}"] * (size - 1)
    return [*beneath, f"top of {name}"]


@cache
def spoken(states: tuple[str, ...]) -> str:
    return "".join(f", {_SPOKEN_STATES[state]}" for state in states if state in _SPOKEN_STATES)


def pile_label(rules: Variant, pile: str, cards: Cards) -> str:
    parts = [rules.pile_name(pile).capitalize()]
    if cards and cards[-1].face_up:
        parts.append(cards[-1].name + (" on top" if len(cards) > 1 else ""))
    if len(cards) != 1 or not cards[-1].face_up:
        parts.append(f"{len(cards)} card{pluralize(len(cards))}" if cards else "empty")
    if pile != STOCK and (hidden := sum(not card.face_up for card in cards)):
        parts.append(f"{hidden} face down")
    return ", ".join(parts)


def stock_remarks(rules: Variant, position: Position) -> str:
    assert rules.stock
    action = "" if rules.objection(position, DEAL) else rules.stock.action(position)
    return "".join(f", {remark}" for remark in (rules.stock.allowance(position), action) if remark)


def slot_mark(rules: Variant, position: Position, pile: str) -> str:
    """What an empty pile shows: a suit, or whether it is of any further use."""
    if kind_of(pile) == FOUNDATION:
        return rules.foundation_suits[rules.foundations.index(pile)] or "home"
    if pile == STOCK:
        return "closed" if rules.objection(position, DEAL) else "again"
    if kind_of(pile) == COLUMN:
        return rules.empty_column_mark
    return ""
