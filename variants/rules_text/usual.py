"""A game's declarations, read as the values of the text."""

from enum import Enum
from typing import Any

from variants.building import Build, Builder
from variants.caching import cache_by_variant
from variants.cards import KING, SUITS, Cards
from variants.dealing import Deal, in_rounds
from variants.families.adjacent_ranks import BlackHole
from variants.families.whole_suits import SuitAssembler
from variants.matching import Ranks
from variants.position import FOUNDATION, STOCK
from variants.rules.variant import Variant
from variants.rules_text import deals
from variants.rules_text.needs import could_change
from variants.rules_text.vocabulary import KEYS, UNLIMITED, Value, Values, word_for
from variants.stocks import DealRound, DealToReserves, Draw, Redeal, RedealFans, Regather, Rotate


class Scratch(Builder):
    """What a text with no `based_on` starts from. Stored texts rely on all of it."""

    build = Build.OTHER_COLOUR

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=8))


SCRATCH = Scratch()

# The keys that are a variant's declaration, or a field of its stock, of the same name.
DECLARED = [
    n for n in KEYS if n not in ("decks", "columns", "foundations", "stock", "reserves_face_up")
]
OF_THE_STOCK = "needs_full_columns", "fills_spaces_first", "gaps_at_random", "refills_by_choice"
UNSET = {"run_build": ("as-built", None), "most_in_a_column": (UNLIMITED, 0)}

STOCKS = {
    type(None): "none",
    Draw: "draw",
    DealRound: "deal-round",
    DealToReserves: "deal-to-reserves",
    Regather: "regather",
    RedealFans: "reshuffle",
    Rotate: "rotate",
}
TWICE_ROUND = (Ranks(times=2),)

# For piles that the game lacks, and that a text may add.
_UNUSED: Values = {
    "draw": 1,
    "passes": 1,
    "redeals": 2,
    "needs_full_columns": True,
    "fills_spaces_first": False,
    "refills_by_choice": False,
    "reserves_face_up": False,
    "hides_stock": False,
}
_ONLY_IN_A_PLAIN_DEAL = {*deals.SHAPE_KEYS, "stock", "kings_sink", "kings_slide"}


@cache_by_variant
def facts_of(game: Variant) -> Values:
    """All that the keys can say of it, whether or not it can be changed."""
    values = {n: _spelt(n, getattr(game, n)) for n in DECLARED if hasattr(game, n)}
    values |= _of_stock(game) | _of_faces(game) | _of_foundations(game) | deals.read_shape(game)
    return {**_UNUSED, **values} if _is_plain(game) else values


@cache_by_variant
def usual_values(game: Variant) -> Values:
    """Those that can be changed in it."""
    facts, pairs, is_plain = facts_of(game), game.description.pairs, _is_plain(game)
    in_whole_suits = isinstance(game, SuitAssembler)
    applies = dict.fromkeys(_ONLY_IN_A_PLAIN_DEAL, is_plain) | {
        "suits": is_plain and (in_whole_suits or game is SCRATCH),
        "foundations": game is SCRATCH or facts.get("foundations") == "twice-round",
        "foundation_build": is_plain and not in_whole_suits,
        "columns": is_plain or deals.starts_empty(game),
        "cells": isinstance(game, Builder | BlackHole),
        "refills_by_choice": isinstance(game, Builder),
        "goal": pairs and game.covered_by,
        "draw": not pairs,
        "refills": not game.one_card_places,
        "plays_stock": isinstance(game.stock, Draw),
        "kings_leave_alone": pairs and pairs.total == KING,
        "pairs_must_touch": pairs and game.row_length,
    }
    names = [name for name in KEYS if name in facts and applies.get(name, True)]
    while fixed := [name for name in names if not could_change(name, facts, names)]:
        names.remove(fixed[0])
    return {name: facts[name] for name in names}


def homes_for(values: Values) -> tuple[str | None, ...]:
    """The `foundation_suits` that the keys stand for."""
    each = {"twice-round": 1, "both-ends": 2}.get(str(values["foundations"]))
    suits = sorted(SUITS * (each or deals.number(values, "decks")))
    any_suit = values["foundations"] == "whole-suits" or values["foundation_build"] == "any-suit"
    return tuple(None if any_suit else suit for suit in suits)


def _spelt(name: str, declared: Any) -> Value:
    if name in UNSET and not declared:
        return UNSET[name][0]
    return word_for(declared) if isinstance(declared, Enum) else declared


def _of_stock(game: Variant) -> dict[str, Value]:
    stock = game.stock
    values: dict[str, Value] = {}
    if isinstance(stock, Draw) and not stock.needs_empty_waste:
        values = {"draw": stock.cards, "passes": stock.passes or UNLIMITED}
    elif isinstance(stock, Redeal):
        values["redeals"] = stock.times
    if type(stock) in STOCKS:
        values["stock"] = STOCKS[type(stock)]
    own = vars(stock) if stock else {}
    return values | {name: own[name] for name in OF_THE_STOCK if name in own}


def _of_faces(game: Variant) -> dict[str, Value]:
    values: dict[str, Value] = {"face_up": False}
    if STOCK in game.piles:
        values["hides_stock"] = False
    depths, hidden = deals.read_depths(game), deals.read_hidden(game)
    if depths and hidden and (max(depths) > 1 or isinstance(game, Builder)):
        values["face_down"] = deals.spell_hidden(depths, hidden)
    if deep := [reserve for reserve in deals.read_reserves(game) if len(reserve) > 1]:
        values["reserves_face_up"] = deep[0][0].face_up
    return values


def _of_foundations(game: Variant) -> dict[str, Value]:
    ranks: tuple[Ranks, ...] = tuple(getattr(game, "foundation_ranks", ()))
    if game.description.rule_of(FOUNDATION).at_once == KING:
        return {"foundations": "whole-suits"}
    if len({each.down for each in ranks}) > 1:
        return {"foundations": "both-ends"}
    return {"foundations": {(): "in-suit", TWICE_ROUND: "twice-round"}.get(ranks, "")}


@cache_by_variant
def _is_plain(game: Variant) -> bool:
    """Whether it could have been made from scratch, so that its deal can take another shape."""
    kind, shape = type(game), deals.read_shape(game) | _of_foundations(game)
    return (
        isinstance(game, Builder)
        and kind.pile_rules in (Builder.pile_rules, SuitAssembler.pile_rules)
        and (kind.pile_rule, kind.is_misdeal) == (Builder.pile_rule, Builder.is_misdeal)
        and not (game.covered_by or game.set_aside or game.foundation_ranks)
        and type(game.stock) in STOCKS
        and bool(deals.read_hidden(game) and shape["foundation_start"])
        and shape.keys() >= deals.SHAPE_KEYS
        and tuple(game.foundation_suits)
        == homes_for(shape | {"foundation_build": word_for(game.foundation_build)})
    )
