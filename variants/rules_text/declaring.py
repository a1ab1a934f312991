"""Between a variant's declarations and the values of the text, in both directions."""

from dataclasses import replace
from enum import Enum
from typing import Any

from variants.building import Build, Builder, Lift
from variants.caching import cache_by_variant
from variants.cards import KING, SUITS, Cards
from variants.dealing import ONE_DECK, TWO_DECKS, Deal, in_rounds, suit_by_suit
from variants.families.whole_suits import SuitAssembler
from variants.position import RESERVE
from variants.rules.variant import Variant
from variants.rules_text import deals
from variants.rules_text.deals import number
from variants.rules_text.vocabulary import KEYS, UNLIMITED, Value, Values, member_name, word_for
from variants.scoring import Scoring, Standard
from variants.stocks import DealRound, Draw, Redeal, RedealFans, Regather, Stock


class Scratch(Builder):
    """What a text with no `based_on` starts from. Stored texts rely on all of it."""

    build = Build.OTHER_COLOUR

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=8))


class _ScratchInWholeSuits(SuitAssembler, Scratch):
    pass


SCRATCH = Scratch()

# The keys that are a declaration of the same name.
_DECLARED = [n for n in KEYS if n not in ("decks", "columns", "foundations", "stock")]
_ENUMS: dict[str, type[Enum]] = {"build": Build, "run_build": Build, "lift": Lift}
_UNSET = {"run_build": ("as-built", None), "most_in_a_column": (UNLIMITED, 0)}

_STOCKS = {
    type(None): "none",
    Draw: "draw",
    DealRound: "deal-round",
    Regather: "regather",
    RedealFans: "reshuffle",
}
_NEW_STOCK: Values = {"draw": 1, "passes": 1, "needs_full_columns": True, "redeals": 2}


@cache_by_variant
def usual_values(game: Variant) -> Values:
    """Of a game that others are based on. Only these keys can be changed in it."""
    if game.has_own_rules:
        return {}
    values = {n: _spelt(n, getattr(game, n)) for n in _DECLARED if hasattr(game, n)}
    values |= _of_stock(game) | _of_faces(game)
    if shape := _of_shape(game):
        values = {**_NEW_STOCK, "hides_reserve": True} | values | shape
    if game is SCRATCH:
        values |= {"foundations": "in-suit", "suits": len(SUITS)}
    pairs, piles = game.description.pairs, game.description.by_kind
    applies = {
        "cells": isinstance(game, Builder) and not game.one_card_places,
        "refills_from_reserve": bool(shape) or len(piles.get(RESERVE, ())) == 1,
        "takes_back": not isinstance(game, SuitAssembler),
        "plays_stock": isinstance(game.stock, Draw),
        "kings_leave_alone": pairs and pairs.total == KING,
        "pairs_must_touch": pairs and game.row_length,
    }
    return {name: values[name] for name in KEYS if name in values and applies.get(name, True)}


def _spelt(name: str, declared: Any) -> Value:
    if name in _UNSET and not declared:
        return _UNSET[name][0]
    return word_for(declared) if isinstance(declared, Enum) else declared


def _of_stock(game: Variant) -> dict[str, Value]:
    match game.stock:
        case Draw(cards, passes, needs_empty_waste=False):
            values: dict[str, Value] = {"passes": passes or UNLIMITED}
            return values if game.description.pairs else values | {"draw": cards}
        case DealRound(needs_full_columns):
            return {"needs_full_columns": needs_full_columns}
        case Redeal(times):
            return {"redeals": times}
    return {}


def _of_faces(game: Variant) -> dict[str, Value]:
    values: dict[str, Value] = {"face_up": False}
    depths, hidden = deals.read_depths(game), deals.read_hidden(game)
    if depths and hidden and (max(depths) > 1 or isinstance(game, Builder)):
        values["face_down"] = deals.spell_hidden(depths, hidden)
    if deep := [reserve for reserve in deals.read_reserves(game) if len(reserve) > 1]:
        values["hides_reserve"] = not deep[0][0].face_up
    return values


def _of_shape(game: Variant) -> dict[str, Value]:
    """Nothing, unless the game could have been made from scratch."""
    kind, depths, piles = type(game), deals.read_depths(game), deals.read_other_piles(game)
    is_plain = (
        kind.pile_rules in (Builder.pile_rules, SuitAssembler.pile_rules)
        and (kind.pile_rule, kind.is_misdeal) == (Builder.pile_rule, Builder.is_misdeal)
        and tuple(game.foundation_suits) == _homes(game.decks, isinstance(game, SuitAssembler))
        and type(game.stock) in _STOCKS
        and not (game.covered_by or game.one_card_places)
    )
    if not (is_plain and depths and piles and deals.read_hidden(game)):
        return {}
    values = piles | {"decks": game.decks, "columns": len(depths)}
    values["stock"] = _STOCKS[type(game.stock)]
    values["kings_sink"] = game.lay_out(game.pack).kings_sink
    if isinstance(game, SuitAssembler):
        values["suits"] = len({card.suit for card in game.pack})
    return values | {"depths": deals.spell_depths(values, depths)}


def _homes(decks: int, in_whole_suits: bool) -> tuple[str | None, ...]:
    return tuple(None if in_whole_suits else suit for suit in sorted(SUITS * decks))


def with_changes(parent: Variant, values: Values, changes: Values) -> Variant:
    """An instance of the parent's class, on which the values stand in for its declarations."""
    kind = _ScratchInWholeSuits if values.get("foundations") == "whole-suits" else type(parent)
    declared = {n: _declared(n, values[n]) for n in _DECLARED if n in values and hasattr(kind, n)}
    declared["lay_out"] = deals.Dealer(parent, values, changes)
    declared["stock"] = stock = _stock(parent.stock, values)
    declared["scoring"] = _scoring(parent, stock, values)
    if changes.keys() & {"decks", "suits", "foundations"}:
        decks, suits = number(values, "decks"), values.get("suits")
        few = {1: suit_by_suit("SSSS" * decks), 2: suit_by_suit("SSHH" * decks)}
        declared["pack"] = few[suits] if suits in (1, 2) else (ONE_DECK, TWO_DECKS)[decks - 1]
        declared["foundation_suits"] = _homes(decks, issubclass(kind, SuitAssembler))
    game = object.__new__(kind)
    vars(game).update(declared)
    return game


def _declared(name: str, value: Value) -> Any:
    if name in _UNSET and value == _UNSET[name][0]:
        return _UNSET[name][1]
    return _ENUMS[name][member_name(str(value))] if name in _ENUMS else value


def _stock(stock: Stock | None, values: Values) -> Stock | None:
    if "stock" in values and values["stock"] != _STOCKS[type(stock)]:
        lot = max(1, *deals.depths_of(values, values["depths"]))
        new = {"draw": Draw(), "deal-round": DealRound(), "regather": Regather(lot)}
        stock = (new | {"reshuffle": RedealFans(1, lot)}).get(str(values["stock"]))
    if isinstance(stock, Draw) and "passes" in values:
        passes = None if values["passes"] == UNLIMITED else number(values, "passes")
        return replace(stock, cards=number(values, "draw") or stock.cards, passes=passes)
    if isinstance(stock, DealRound):
        return replace(stock, needs_full_columns=bool(values["needs_full_columns"]))
    return replace(stock, times=number(values, "redeals")) if isinstance(stock, Redeal) else stock


def _scoring(parent: Variant, stock: Stock | None, values: Values) -> Scoring | None:
    """A game has no score rather than one that its rules page would describe wrongly."""
    if not isinstance(parent.scoring, Standard):
        return parent.scoring
    if not isinstance(stock, Draw) or values.get("cells") or values.get("reserves"):
        return None
    return replace(parent.scoring, drawn=stock.cards)
