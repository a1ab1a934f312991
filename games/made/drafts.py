"""Rules while they are being written: a text, and what can be made of it so far."""

from functools import cached_property

from variants import VARIANTS
from variants.rules.variant import Variant
from variants.rules_text import (
    KEYS,
    MadeGame,
    RulesError,
    Value,
    Values,
    from_rules,
    text_for,
    values_of,
)
from variants.rules_text.needs import unmet
from variants.rules_text.reading import lines_of, read_values

# Keys that mean nothing while the other is 0.
_ONLY_WITH = {"filled_cells": "cells", "reserves_face_up": "reserves"}


class Draft:
    def __init__(self, text: str) -> None:
        self.text = text.replace("\r\n", "\n")  # as browsers post it
        self.variant: MadeGame | None = None
        self.error: RulesError | None = None
        try:
            self.variant = from_rules(self.text)
        except RulesError as error:
            self.error = error

    @classmethod
    def of(cls, variant: Variant | None) -> "Draft":
        """None is a game from scratch."""
        if isinstance(variant, MadeGame):
            return cls(variant.rules_text)
        return cls(text_for(values_of(variant)))

    @cached_property
    def values(self) -> dict[str, Value]:
        """Even of rules that clash, but none of a text that cannot be read."""
        try:
            stated = read_values(lines_of(self.text))
        except RulesError:
            return {}
        values = {name: stated.get(name, usual) for name, usual in _usual(stated).items()}
        if self.variant and "columns" in values:  # which a list of depths may imply
            values["columns"] = values_of(self.variant)["columns"]
        return values

    @property
    def keys_in_effect(self) -> list[str]:
        """Those that get a control."""
        values, usual = self.values, _usual(self.values)
        return [n for n in KEYS if n in values and (values[n] != usual[n] or _is_free(n, values))]

    def changed(self, changes: Values) -> "Draft":
        """If the cards no longer fit the columns, other depths are tried."""
        values = self.values | dict(changes)
        if "based_on" in changes:
            values = _usual(values) | {"name": values["name"]}
        values = _without_leftovers(values, kept={*changes})
        draft = Draft(text_for(values))
        if draft.error and "depths" in draft.error.keys and "depths" not in changes:
            others = (Draft(text_for(values | {"depths": d})) for d in ("even", "staircase"))
            return next((other for other in others if other.variant), draft)
        return draft


def _usual(values: Values) -> dict[str, Value]:
    return {"name": "", "based_on": ""} | values_of(VARIANTS.get(str(values.get("based_on"))))


def _without_leftovers(values: dict[str, Value], kept: set[str]) -> dict[str, Value]:
    """Keys that have lost their meaning, as `draw` has when the stock goes, become as usual."""
    usual = _usual(values)
    while leftovers := _unmet(values, [n for n in values if values[n] != usual[n]]) - kept:
        values = values | {name: usual[name] for name in leftovers}
    return values


def _unmet(values: Values, changed: list[str]) -> set[str]:
    """Those of the changed keys that need something else of another."""
    return {need.name for need in unmet(values, changed)} & {*changed}


def _is_free(name: str, values: Values) -> bool:
    """Whether the other keys allow it another value."""
    if name in _ONLY_WITH and values.get(_ONLY_WITH[name]) == 0:
        return False
    others = [choice for choice in KEYS[name].values if choice != values[name]]
    return not others or any(not _unmet({**values, name: other}, [name]) for other in others)
