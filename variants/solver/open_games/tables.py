"""A variant's rules and positions, in the form that the compiled search reads."""

from functools import lru_cache

import numpy as np

from variants.building import Builder, Lift
from variants.caching import cache_by_variant
from variants.cards import ACE, SUITS
from variants.dealing import ONE_DECK
from variants.matching import DOWN, Match
from variants.moves import Transfer
from variants.position import CELL, FOUNDATION, RESERVE, Position, kind_of
from variants.rules.safe_cards import safe_heights
from variants.solver.compiling import Array, Record, new
from variants.solver.generator.tables import face_of
from variants.solver.open_games import records as r

SHORTCUTS = (
    "sends_safe_cards",
    "keeps_lone_cards",
    "finds_deadlocks",
    "pools_cards",
    "lends_reserves",
)


@cache_by_variant
def rulebook_for(variant: Builder, shortcuts: tuple[str, ...] = SHORTCUTS) -> Record:
    tables, build = new(r.RULEBOOK), Match(DOWN, variant.build)
    tables["columns"], tables["cells"] = len(variant.columns), len(_spare_piles(variant))
    tables["has_reserves"] = RESERVE in variant.description.by_kind
    tables["moves_runs"] = variant.lift is Lift.RUN
    tables["refills"], tables["kings_only"] = variant.refills, variant.kings_only
    for shortcut in shortcuts:
        tables[shortcut] = True
    tables["hash"] = np.random.default_rng(0).integers(2**64, size=tables["hash"].shape, dtype="u8")
    tables["takes"] = r.NO_KIND
    for card in ONE_DECK:
        targets = [face_of(onto) for onto in ONE_DECK if build.allows(card, onto)]
        # A kind is named after its first target, less a rank. Kings have none, and are one kind.
        kind = targets[0] - 4 if targets else r.FIRST_KING
        tables["kind"][face_of(card)] = kind
        tables["takes"][targets] = kind
        needed = safe_heights(variant.description, card[:2], ACE)
        tables["safe_at"][face_of(card)] = [needed[suit] for suit in SUITS]
    return tables


def encode(variant: Builder, position: Position) -> tuple[Record, Record]:
    """The position as a STATE, and its columns as the ROOT."""
    under, column_of, depth_of = [r.HOME] * r.CARDS, [0] * r.CARDS, [r.CARDS] * r.CARDS
    state, root = new(r.STATE), new(r.ROOT)
    tops, cells = [r.NOTHING] * r.MOST_COLUMNS, [r.NOTHING] * r.MOST_CELLS
    for column, pile in enumerate(variant.columns):
        cards = [face_of(card) for card in position[pile]]
        root["cards"][column, : len(cards)], root["length"][column] = cards, len(cards)
        for depth, card in enumerate(cards):
            under[card], column_of[card], depth_of[card] = tops[column], column, depth
            tops[column] = card
    for cell, pile in enumerate(_spare_piles(variant)):
        for card in map(face_of, position[pile]):
            under[card], cells[cell] = r.IN_CELL, card
            root["in_reserve"] |= (kind_of(pile) == RESERVE) << card
    state["under"], state["top"], state["cell"] = under, tops, cells
    state["height"] = [len(position[home]) for home in variant.foundations]
    root["column_of"], root["depth_of"] = column_of, depth_of
    return state, root


def decode(variant: Builder, line: Array) -> tuple[Transfer, ...]:
    sources = dict(enumerate(variant.columns)) | dict(
        enumerate(_spare_piles(variant), r.FIRST_CELL)
    )
    return tuple(_transfer(sources[move[0]], *move[1:3]) for move in line.tolist())


def _spare_piles(variant: Builder) -> tuple[str, ...]:
    return variant.description.by_kind.get(RESERVE, variant.free_cells)


@lru_cache(maxsize=1024)
def _transfer(origin: str, target: int, count: int) -> Transfer:
    if target < r.FIRST_CELL:
        return Transfer(origin, f"t{target + 1}", count)
    return Transfer(origin, FOUNDATION if target == r.FOUNDATIONS else CELL)
