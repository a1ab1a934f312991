"""The name, place and state of each card and pile, for those who cannot see the table."""

from collections.abc import Mapping, Sequence
from functools import cache

from django.template.defaultfilters import pluralize

from variants.base import Variant
from variants.cards import Cards
from variants.description import PileRule, Space
from variants.moves import DEAL
from variants.naming import pile_name
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, Position, kind_of

_SPOKEN_STATES = {"selected": "selected", "needed": "needed next"}


@cache
def places(rules: Variant, pile: str, size: int, *, is_covered: bool) -> Sequence[str]:
    """For each card of a pile, where it is: "top of column 3"."""
    name = str(pile_name(rules, pile))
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
    parts = [str(pile_name(rules, pile)).capitalize()]
    if pile not in rules.piles:
        return parts[0]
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


@cache
def fixed_marks(rules: Variant) -> Mapping[str, str]:
    """What an empty pile shows: a suit, or whether it is of any further use."""
    return {pile: _mark(pile, rule) for pile, rule in rules.description.piles.items()}


def _mark(pile: str, rule: PileRule) -> str:
    if kind_of(pile) == FOUNDATION:
        return rule.suit or "home"
    if kind_of(pile) not in (COLUMN, RESERVE):
        return ""
    if rule.space is Space.NOTHING:
        return "closed" if rule.build else "gone"
    return "king" if rule.space is Space.KING else ""


def stock_mark(rules: Variant, position: Position) -> str:
    return "closed" if rules.objection(position, DEAL) else "again"
