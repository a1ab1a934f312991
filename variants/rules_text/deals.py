"""The keys of the deal: reading them from a game's deal, and dealing by them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from variants.caching import cache_by_variant
from variants.cards import ACE, KING, Cards
from variants.dealing import Deal, face_down, face_up, in_order, sink_kings, take_out
from variants.position import RESERVE, STOCK, Position
from variants.rules.variant import Variant
from variants.rules_text.vocabulary import Value, Values

Counts = tuple[int, ...]  # one for each column

# A change to any of these deals other cards. No other key moves a card from its pile.
SHAPE_KEYS = frozenset(
    ["decks", "suits", "columns", "depths", "filled_cells", "reserves", "reserve_depth"]
) | {"foundation_start"}
WITH_CARDS = "draw", "deal-round", "deal-to-reserves"  # the stocks that are a pile


def number(values: Values, name: str) -> int:
    value = values.get(name, 0)
    assert isinstance(value, int)
    return value


def has_stock(parent: Variant, values: Values) -> bool:
    """One that is a pile of cards."""
    return values["stock"] in WITH_CARDS if "stock" in values else STOCK in parent.piles


def cards_elsewhere(values: Values) -> int:
    """How many are dealt to the foundations, cells and reserves."""
    home = {"aces": 4 * number(values, "decks"), "base-card": 1}
    reserved = number(values, "reserves") * number(values, "reserve_depth")
    return home.get(str(values["foundation_start"]), 0) + number(values, "filled_cells") + reserved


def depths_of(values: Values, depths: Value) -> Counts:
    columns = range(number(values, "columns"))
    if depths == "even":
        cards = max(0, 52 * number(values, "decks") - cards_elsewhere(values))
        return tuple(len(range(n, cards, len(columns))) for n in columns)
    if isinstance(depths, str):
        return tuple(n + 1 for n in columns)
    return depths if isinstance(depths, tuple) else (depths,) * len(columns)


def hidden_of(depths: Counts, hidden: Value) -> Counts:
    """The top card of a column always shows."""
    if isinstance(hidden, str):
        hidden = depths
    counts = hidden if isinstance(hidden, tuple) else (hidden,) * len(depths)
    return tuple(max(0, min(n, depth - 1)) for n, depth in zip(counts, depths, strict=True))


def spell_depths(values: Values, depths: Counts, *, has_stock: bool) -> Value:
    """In the shortest way."""
    ways: list[Value] = ["staircase", depths[0]]
    if not has_stock:
        ways.insert(0, "even")
    return next((way for way in ways if depths_of(values, way) == depths), depths)


def spell_hidden(depths: Counts, hidden: Counts) -> Value:
    ways: list[Value] = [0, "all-but-top", max(hidden)]
    return next((way for way in ways if hidden_of(depths, way) == hidden), hidden)


def samples(game: Variant) -> list[Position]:
    return [game.deal(deal) for deal in (1, 2, 3)]


@cache_by_variant
def read_depths(game: Variant) -> Counts | None:
    """None if they differ from deal to deal."""
    found = {tuple(len(dealt[column]) for column in game.columns) for dealt in samples(game)}
    return found.pop() if len(found) == 1 else None


@cache_by_variant
def starts_empty(game: Variant) -> bool:
    """Whether it deals nothing to its columns, so that it can have any number of them."""
    return not (game.one_card_places or any(read_depths(game) or (1,)))


def is_reshaped(parent: Variant, changes: Values) -> bool:
    """Whether these changes deal other cards."""
    return not (SHAPE_KEYS.isdisjoint(changes) or starts_empty(parent))


def read_hidden(game: Variant) -> Counts | None:
    """None unless the face-down cards are the lowest of their columns."""
    dealt = game.deal(1)
    shown = [[card.face_up for card in dealt[column]] for column in game.columns]
    are_lowest = all(column == sorted(column) for column in shown)
    return tuple(column.count(False) for column in shown) if are_lowest else None


def read_reserves(game: Variant) -> list[Cards]:
    """Those that are dealt, which a pocket is not."""
    dealt, count = game.deal(1), len(game.lay_out(game.pack).reserves)
    return [dealt[f"{RESERVE}{n + 1}"] for n in range(count)]


@cache_by_variant
def read_shape(game: Variant) -> dict[str, Value]:
    """Without any key that has no value for how it is dealt."""
    deal, dealt, reserves = game.lay_out(game.pack), game.deal(1), read_reserves(game)
    starts = {_foundation_start(game, sample) for sample in samples(game)}
    values: dict[str, Value] = {
        "decks": game.decks,
        "suits": len({card.suit for card in game.pack}),
        "columns": len(game.columns),
        "kings_sink": deal.kings_sink,
        "kings_slide": False,
        "filled_cells": sum(len(dealt[cell]) for cell in game.free_cells),
        "reserves": len(reserves),
        "foundation_start": starts.pop() if len(starts) == 1 else "",
    }
    if len(sizes := {*map(len, reserves)} or {1}) == 1 and 0 not in sizes:
        values["reserve_depth"] = sizes.pop()
    if (depths := read_depths(game)) and not deal.waste:
        values["depths"] = spell_depths(values, depths, has_stock=bool(deal.stock))
    return values


def _foundation_start(game: Variant, dealt: Position) -> str:
    ranks = [card.rank for home in game.foundations for card in dealt[home]]
    if not ranks:
        return "nothing"
    if game.has_base_rank:
        return "base-card" if len(ranks) == 1 else ""
    return "aces" if ranks == [ACE] * 4 * game.decks else ""


@dataclass(frozen=True)
class Dealer:
    """Lays out a made game."""

    parent: Variant
    values: Values
    changes: Values

    def __call__(self, pack: Cards) -> Deal:
        values, changed = self.values, self.changes.keys()
        is_new = is_reshaped(self.parent, self.changes)
        deal = self._shaped(pack) if is_new else self.parent.lay_out(pack)
        columns = [*deal.columns] if any(deal.columns) else [()] * number(values, "columns")
        if is_new or "stock" in changed:
            deal = replace(deal, waste=() if values["stock"] == "draw" else None)
        if any(deal.cells[number(values, "cells") :]):
            deal = replace(deal, cells=[*filter(None, deal.cells)])
        if is_new or changed & {"face_down", "kings_sink", "kings_slide"}:
            if values["kings_sink"]:  # before any card is turned down
                columns = [*map(_slide_kings if values["kings_slide"] else sink_kings, columns)]
            columns = _hiding(columns, values["face_down"])
        return replace(deal, columns=columns, kings_sink=bool(values["kings_sink"]))

    def _shaped(self, pack: Cards) -> Deal:
        """The foundations, the columns in rounds, the cells, each reserve, and then the stock."""
        values, base = self.values, ACE
        home: Cards = ()
        if values["foundation_start"] == "aces":
            home, pack = take_out(pack, ACE)
        elif values["foundation_start"] == "base-card":
            home, pack, base = pack[:1], pack[1:], pack[0].rank
        cards, depths = iter(pack), depths_of(values, values["depths"])

        def take(count: int) -> Cards:
            return tuple(islice(cards, count))

        rounds = ([n for n, d in enumerate(depths, 1) if d > row] for row in range(max(depths)))
        columns = in_order(take(sum(depths)), *rounds)
        cells = take(number(values, "filled_cells"))
        size = number(values, "reserve_depth")
        return Deal(
            columns=columns + [()] * (len(depths) - len(columns)),
            foundations=home,
            base=base,
            cells=cells,
            reserves=[take(size) for _ in range(number(values, "reserves"))],
            stock=tuple(cards) or None,
        )


def _slide_kings(column: Cards) -> Cards:
    return tuple(sorted(column, key=lambda card: card.rank != KING))


def _hiding(piles: Sequence[Cards], hidden: Value) -> list[Cards]:
    counts = hidden_of(tuple(map(len, piles)), hidden)
    return [face_down(p[:n]) + face_up(p[n:]) for p, n in zip(piles, counts, strict=True)]
