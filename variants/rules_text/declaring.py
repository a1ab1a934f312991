"""The values of the text, turned into declarations."""

from dataclasses import replace
from enum import Enum
from typing import Any

from variants.building import Build, Lift, SpacesFrom
from variants.cards import ACE, KING
from variants.dealing import ONE_DECK, TWO_DECKS, suit_by_suit
from variants.families.whole_suits import SuitAssembler
from variants.foundations import Crossing, Ranks
from variants.rules.description import Goal
from variants.rules.variant import Variant
from variants.rules_text import deals, usual
from variants.rules_text.deals import number
from variants.rules_text.vocabulary import UNLIMITED, Value, Values, member_name
from variants.scoring import Scoring, Standard
from variants.stocks import (
    DealRound,
    DealToReserves,
    Draw,
    Redeal,
    RedealFans,
    Regather,
    Rotate,
    Stock,
)

_ENUMS: dict[str, type[Enum]] = {
    **dict.fromkeys(("build", "run_build", "foundation_build"), Build),
    "lift": Lift,
    "spaces_from": SpacesFrom,
    "crossing": Crossing,
    "goal": Goal,
}
_RANKS = {
    "twice-round": usual.TWICE_ROUND,
    "both-ends": (Ranks(ACE, KING), Ranks(KING, ACE, down=True)),
}


class _ScratchInWholeSuits(SuitAssembler, usual.Scratch):
    pass


def with_changes(parent: Variant, changes: Values) -> Variant:
    """An instance of the parent's class, on which the changes stand in for its declarations."""
    values = {**usual.facts_of(parent), **changes}
    kind = _ScratchInWholeSuits if changes.get("foundations") == "whole-suits" else type(parent)
    declared = {n: _declared(n, values[n]) for n in usual.DECLARED if hasattr(kind, n)}
    declared["lay_out"] = deals.Dealer(parent, values, changes)
    declared["stock"] = stock = _stock(parent.stock, values, changes)
    declared["scoring"] = _scoring(parent, stock, changes)
    if changes.keys() & {"decks", "suits"}:
        decks, suits = number(values, "decks"), {1: "SSSS", 2: "SSHH"}.get(number(values, "suits"))
        declared["pack"] = (
            suit_by_suit(suits * decks) if suits else (ONE_DECK, TWO_DECKS)[decks - 1]
        )
    if changes.keys() & {"decks", "foundations", "foundation_build"}:
        declared["foundation_suits"] = usual.homes_for(values)
        declared["foundation_ranks"] = _RANKS.get(str(values["foundations"]), ())
    if changes.get("face_up"):
        shows_stock = deals.has_stock(parent, values) and not changes.get("hides_stock")
        declared |= {"columns_face_up": True, "reserves_face_up": True}
        declared["stock_face_up"] = shows_stock
    elif "reserves_face_up" in changes or deals.is_reshaped(parent, changes):
        declared["reserves_face_up"] = values["reserves_face_up"]
    game = object.__new__(kind)
    vars(game).update(declared)
    return game


def _declared(name: str, value: Value) -> Any:
    if name in usual.UNSET and value == usual.UNSET[name][0]:
        return usual.UNSET[name][1]
    return _ENUMS[name][member_name(str(value))] if name in _ENUMS else value


def _stock(stock: Stock | None, values: Values, changes: Values) -> Stock | None:
    if "stock" in changes:
        lot = max(1, *deals.depths_of(values, values["depths"]))
        new = Draw(), DealRound(), DealToReserves(), Regather(lot), RedealFans(1, lot), Rotate(1)
        stock = next((each for each in new if usual.STOCKS[type(each)] == values["stock"]), None)
    fields: dict[str, Any] = {n: values[n] for n in usual.OF_THE_STOCK if n in values}
    if isinstance(stock, Draw) and "passes" in values:
        fields["passes"] = None if values["passes"] == UNLIMITED else values["passes"]
        fields["cards"] = values["draw"]
    elif isinstance(stock, Redeal):
        fields["times"] = values["redeals"]
    own = {name: value for name, value in fields.items() if stock and name in vars(stock)}
    return replace(stock, **own) if own else stock  # type: ignore[type-var]


def _scoring(parent: Variant, stock: Stock | None, changes: Values) -> Scoring | None:
    """A game has no score rather than one that would be counted wrongly."""
    if not isinstance(parent.scoring, Standard):
        return parent.scoring
    uncounted = {"cells", "reserves", "pocket", "refills_from_waste", "refills_by_choice"}
    if not isinstance(stock, Draw) or changes.keys() & uncounted:
        return None
    return replace(parent.scoring, drawn=stock.cards)
