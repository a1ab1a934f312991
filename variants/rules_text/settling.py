"""From the values that a text states to its changes: checked together, and in one spelling."""

from collections.abc import Iterator

from variants.language.messages import Message
from variants.rules.variant import Variant
from variants.rules_text import deals, needs
from variants.rules_text.deals import Counts, number
from variants.rules_text.errors import RulesError, RulesFault
from variants.rules_text.usual import SCRATCH, facts_of, usual_values
from variants.rules_text.vocabulary import KEYS, Value, Values
from variants.rules_text.writing import rule


def changes_to(parent: Variant, stated: Values) -> dict[str, Value]:
    """Only what differs from the parent, so that equal games have equal texts."""
    if parent.has_own_rules:
        raise RulesError(RulesFault.OWN_RULES(game=parent.about.term), "based_on")
    facts, usual = facts_of(parent), usual_values(parent)
    for name, value in stated.items():
        if name not in usual and value != facts.get(name):
            if parent is SCRATCH:
                raise RulesError(RulesFault.NEEDS_A_PARENT(code=name), name)
            raise RulesError(RulesFault.NOT_IN_THIS_GAME(code=name, game=parent.about.term), name)
    values = {**facts, **stated}
    depths = _settle_depths(values, usual, stated) if "depths" in usual else None
    depths = depths or deals.read_depths(parent) or (1,)
    if stated.get("hides_stock"):  # before the faces are spelt anew
        _check_alone(values, "hides_stock")
    _settle_faces(parent, values, depths)
    if "run_build" in usual:
        _settle_run_build(values, usual["run_build"])
    changes = {name: values[name] for name in usual if values[name] != usual[name]}
    if "redeals" in stated:
        _check_alone(values, "redeals")  # whatever its value, as the usual one is no change
    for error in _clashes(parent, values | {"depths": depths}, changes):
        raise error
    idle = needs.idle(values, depths)
    return {name: value for name, value in changes.items() if name not in idle}


def _check_alone(values: Values, name: str) -> None:
    """That one key has what it needs. Many say `redeals` for turning the waste over."""
    for need in needs.unmet(values, [name]):
        fault, passes = _wanting(need, values), number(values, "redeals") + 1
        if name == "redeals" and values["stock"] == "draw" and passes in KEYS["passes"].numbers:
            fault = RulesFault.DID_YOU_MEAN(fault=fault, text=rule("passes", passes))
        raise RulesError(fault, name)


def _settle_run_build(values: dict[str, Value], usual: Value) -> None:
    """To name the columns' own order is to say "as-built"."""
    as_built = "as-built", values["build"]
    if values["run_build"] in as_built:
        values["run_build"] = usual if usual in as_built else "as-built"


def _settle_depths(values: dict[str, Value], usual: Values, stated: Values) -> Counts:
    listed = stated.get("depths")
    if isinstance(listed, tuple) and len(listed) in KEYS["columns"].numbers:
        values["columns"] = stated.get("columns", len(listed))
    _check_length(values, "depths", number(values, "columns"))
    depths = deals.depths_of(values, values["depths"])
    _check_cards(values, depths)
    has_stock = values["stock"] in deals.WITH_CARDS
    is_usual = deals.depths_of(values, usual["depths"]) == depths
    spelt = deals.spell_depths(values, depths, has_stock=has_stock)
    values["depths"] = usual["depths"] if is_usual else spelt
    return depths


def _settle_faces(parent: Variant, values: dict[str, Value], depths: Counts) -> None:
    """Where the whole table shows, and did not, that is spelt `face_up`."""
    usual, hides_reserve = usual_values(parent), False
    has_stock = deals.has_stock(parent, values)
    shows_stock = has_stock and values["face_up"] and not values["hides_stock"]
    if "reserves_face_up" in usual:
        # The one card of a reserve turns up by itself.
        is_deep = bool(values["reserves"]) and values.get("reserve_depth") != 1
        if values["face_up"] or not is_deep:
            values["reserves_face_up"] = usual["reserves_face_up"]
        hides_reserve = is_deep and not values["reserves_face_up"]
    if "face_down" in usual:
        hides_columns = _settle_face_down(values, usual["face_down"], depths, hides_reserve)
    else:
        dealt = parent.deal(1)
        hides_columns = any(not card.face_up for pile in parent.columns for card in dealt[pile])
    values["face_up"] = bool(values["face_up"] and (hides_columns or hides_reserve or shows_stock))
    if "hides_stock" in usual:
        values["hides_stock"] = bool(values["face_up"] and has_stock and not shows_stock)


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
    usual = usual_values(parent)
    for need in needs.unmet(values, changes):
        name, other = need.name, need.other
        if name in usual and other in usual:
            blamed = sorted((name, other), key=lambda key: key not in changes)
            yield RulesError(_wanting(need, values), *blamed)
        else:
            yield _not_possible(parent, name if name in usual else other, values)
    if parent is not SCRATCH and changes.get("foundations", "in-suit") != "in-suit":
        yield _not_possible(parent, "foundations", values)
    if (filled := number(values, "filled_cells")) > number(values, "cells"):
        yield RulesError(RulesFault.TOO_FEW_CELLS(least=filled), "cells", "filled_cells")
    if values["foundations"] == "whole-suits" and values["lift"] == "run":
        run = "build" if values["run_build"] == "as-built" else "run_build"
        if values[run] in ("other-colour", "other-suit"):
            fault = RulesFault.NO_WHOLE_SUITS(code=rule(run, values[run]))
            yield RulesError(fault, run, "foundations")


def _wanting(need: needs.Need, values: Values) -> Message:
    options = tuple(rule(need.other, value) for value in need.wanted if value != "")
    text = (f"{need.other} \u2265 1",) if need.wanted is needs.SOME else options
    return RulesFault.NEEDS(code=rule(need.name, values[need.name]), text=text)


def _not_possible(parent: Variant, name: str, values: Values) -> RulesError:
    fault = RulesFault.NOT_POSSIBLE(code=rule(name, values[name]), game=parent.about.term)
    return RulesError(fault, name)
