"""From the values that a text states to its changes: checked together, and in one spelling."""

from collections.abc import Iterator

from variants.cards import KING
from variants.families.whole_suits import SuitAssembler
from variants.rules.variant import Variant
from variants.rules_text import deals
from variants.rules_text.deals import Counts, number
from variants.rules_text.declaring import SCRATCH, usual_values
from variants.rules_text.errors import RulesError, RulesFault
from variants.rules_text.vocabulary import KEYS, Value, Values
from variants.rules_text.writing import rule

# A key that would be ignored unless another has one of these values.
NEEDS: dict[str, tuple[str, tuple[Value, ...]]] = {
    "suits": ("foundations", ("whole-suits",)),
    "draw": ("stock", ("draw",)),
    "passes": ("stock", ("draw",)),
    "redeals": ("stock", ("reshuffle",)),
    "needs_full_columns": ("stock", ("deal-round",)),
    "run_build": ("lift", ("run",)),
    "kings_only": ("refills", (True,)),
    "last_rank_only": ("refills", (True,)),
}


def changes_to(parent: Variant, stated: Values) -> dict[str, Value]:
    """Only what differs from the parent, so that equal games have equal texts."""
    usual = usual_values(parent)
    if name := next((name for name in stated if name not in usual), None):
        if parent is SCRATCH:
            raise RulesError(RulesFault.NEEDS_A_PARENT(code=name), name)
        raise RulesError(RulesFault.NOT_IN_THIS_GAME(code=name, game=parent.about.term), name)
    if parent.has_own_rules:
        fault = RulesFault.NOT_IN_THIS_GAME(code="name", game=parent.about.term)
        raise RulesError(fault, "based_on")
    values = {**usual, **stated}
    if isinstance(listed := stated.get("depths"), tuple) and "columns" not in stated:
        values["columns"] = len(listed) if len(listed) in KEYS["columns"].numbers else 0
        values["columns"] = values["columns"] or usual["columns"]
    _settle_deal(parent, values)
    changes = {name: value for name, value in values.items() if value != usual[name]}
    for error in _clashes(parent, values, changes):
        raise error
    return changes


def _settle_deal(parent: Variant, values: dict[str, Value]) -> None:
    usual, depths = usual_values(parent), deals.read_depths(parent) or ()
    if "depths" in values:
        _check_length(values, "depths", number(values, "columns"))
        depths = deals.depths_of(values, values["depths"])
        _check_cards(values, depths)
        is_usual = deals.depths_of(values, usual["depths"]) == depths
        values["depths"] = usual["depths"] if is_usual else deals.spell_depths(values, depths)
        if not values["reserves"]:
            values["reserve_depth"] = usual["reserve_depth"]
        has_deep_reserve = bool(values["reserves"]) and values["reserve_depth"] != 1
    else:
        has_deep_reserve = "hides_reserve" in values
    if "hides_reserve" in values and (values["face_up"] or not has_deep_reserve):
        values["hides_reserve"] = usual["hides_reserve"]
    hides_reserve = has_deep_reserve and values["hides_reserve"]
    if "face_down" in values:
        hides_columns = _settle_face_down(values, usual["face_down"], depths, bool(hides_reserve))
    else:
        dealt = parent.deal(1)
        hides_columns = any(not card.face_up for pile in parent.columns for card in dealt[pile])
    values["face_up"] = bool(values["face_up"] and (hides_columns or hides_reserve))


def _settle_face_down(
    values: dict[str, Value], usual: Value, depths: Counts, hides_reserve: bool
) -> bool:
    """Returns whether any card of a column is face down, but for `face_up`."""
    fits = not isinstance(usual, tuple) or len(usual) == len(depths)
    if values["face_up"]:
        values["face_down"] = usual if fits else 0
    _check_length(values, "face_down", len(depths))
    hidden = deals.hidden_of(depths, values["face_down"])
    if fits and hidden == deals.hidden_of(depths, usual):
        values["face_down"] = usual
    elif fits and not any(hidden) and not hides_reserve:
        values |= {"face_down": usual, "face_up": True}
    else:
        values["face_down"] = deals.spell_hidden(depths, hidden)
    return any(deals.hidden_of(depths, values["face_down"]))


def _check_length(values: Values, name: str, columns: int) -> None:
    if isinstance(listed := values[name], tuple) and len(listed) != columns:
        fault = RulesFault.ONE_FOR_EACH(code=name, piles=columns, size=len(listed))
        raise RulesError(fault, name, "columns", "depths")


def _check_cards(values: Values, depths: Counts) -> None:
    size, cards = 52 * number(values, "decks"), sum(depths) + deals.cards_elsewhere(values)
    keys = "depths", "columns", "reserve_depth", "reserves", "stock", *sorted(deals.SHAPE_KEYS)
    if cards > size:
        raise RulesError(RulesFault.TOO_FEW_CARDS(cards=cards, size=size), *keys)
    if cards == size and values["stock"] in deals.WITH_CARDS:
        raise RulesError(RulesFault.NO_STOCK_LEFT(), *keys)
    if cards < size and values["stock"] not in deals.WITH_CARDS:
        raise RulesError(RulesFault.LEFT_OVER(cards=cards, size=size), *keys)
    if max(depths) not in KEYS["depths"].numbers:
        fault = RulesFault.TOO_DEEP(most=KEYS["depths"].numbers[-1])
        raise RulesError(fault, *keys)


def _clashes(parent: Variant, values: Values, changes: Values) -> Iterator[RulesError]:
    def needs(name: str, other: str, *wanted: Value) -> RulesError:
        options = tuple(rule(other, value) for value in wanted)
        return RulesError(RulesFault.NEEDS(code=said(name), text=options), name, other)

    def clash(name: str, other: str) -> RulesError:
        return RulesError(RulesFault.CLASHES(code=said(name), text=said(other)), name, other)

    def said(name: str) -> str:
        return rule(name, values[name])

    for name, (other, wanted) in NEEDS.items():
        is_set = name in changes and (changes[name] is not False or other == "stock")
        if is_set and other in values and values[other] not in wanted:
            yield needs(name, other, *wanted)
    if changes.get("kings_only") and values["last_rank_only"]:
        yield clash("kings_only", "last_rank_only")
    if values.get("refills_from_reserve") and values.get("reserves", 1) != 1:
        yield needs("refills_from_reserve", "reserves", 1)
    dealt = parent.deal(1)
    filled = values.get("filled_cells", sum(len(dealt[cell]) for cell in parent.free_cells))
    if isinstance(filled, int) and filled > number(values, "cells"):
        fault = RulesFault.TOO_FEW_CELLS(least=filled)
        yield RulesError(fault, "cells", "filled_cells")
    if isinstance(parent, SuitAssembler) or values.get("foundations") == "whole-suits":
        run = "build" if values["run_build"] == "as-built" else "run_build"
        spoilers = {
            "lift": values["lift"] == "one-card",
            run: values["lift"] == "run" and values[run] == "other-colour",
            "most_in_a_column": values["most_in_a_column"] in range(KING),
            "takes_back": values.get("takes_back"),
            "foundation_start": values.get("foundation_start", "nothing") != "nothing",
        }
        for name in filter(spoilers.get, spoilers):
            yield RulesError(RulesFault.NO_WHOLE_SUITS(code=said(name)), name, "foundations")
