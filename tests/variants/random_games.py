"""Games made at random from the documented declarations, with few enough cards to search."""

from variants import InvalidRules
from variants.building import Build, Builder, Lift
from variants.cards import ACE, KING, RANKS, SUITS
from variants.dealing import ONE_DECK, TWO_DECKS, Deal, in_rounds, one_each, suit_by_suit
from variants.families.adjacent_ranks import WasteBuilder
from variants.families.classic_builders import Klondike
from variants.families.free_cells import CellBuilder
from variants.families.pairing import PairingGame
from variants.families.whole_suits import SuitAssembler
from variants.layouts import columns_under_piles
from variants.matching import EITHER_WAY, EQUAL, Match
from variants.scoring import Runs, Stake, Standard
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows, Regather

BASES = Builder, CellBuilder, SuitAssembler, PairingGame, WasteBuilder


def random_game(base, chance):
    """Declarations are drawn until a set of them is not refused."""
    while True:
        declared, shape = _declarations(base, chance)
        declared |= {"slug": "random", "lay_out": _lay_out(**shape), "drawn": (declared, shape)}
        try:
            return type("Random", (base,), declared)()
        except InvalidRules:
            continue


def _declarations(base, chance):
    def often(share):
        return chance.random() < share

    stock, columns = _stock(chance), chance.randint(2, 4)
    declared = {"stock": stock, "scoring": chance.choice([None, Runs(), Stake(), Standard(1, 9)])}
    shape = {
        "columns": columns,
        "reserves": chance.choice([(), (), (), (2,), (1, 1), (2, 1)]),
        "stock": chance.randint(1, 5) if isinstance(stock, Draw | DealRound | CloseUp) else None,
        "waste": int(often(0.2)) if isinstance(stock, Draw) else None,
        "hides": chance.choice([(), (), range(2), range(9), (1,)]),
    }
    if issubclass(base, Builder):
        declared |= _building(base, chance)
        if base is SuitAssembler:
            suits = chance.choice(["S", "S", "SS", "SH"])
            declared |= {"pack": suit_by_suit(suits), "foundation_suits": (None,) * len(suits)}
            shape["in_runs"] = chance.randint(2, 5)
        else:
            pack = chance.choice([ONE_DECK] * 4 + [TWO_DECKS, *map(suit_by_suit, ["SSHH", "SH"])])
            suits = tuple(card.suit for card in pack if card.rank == ACE)
            declared |= {"pack": pack, "foundation_suits": tuple(sorted(suits))}
            shape["in_play"] = chance.randint(7, 12)
            shape["base"] = chance.choice(RANKS) if often(0.25) else ACE
            if often(0.1):  # they start empty, so the pack is short
                short = tuple(card for card in pack if card.rank <= 12 // len(suits))
                declared |= {"pack": short, "foundation_suits": (None,) * len(suits)}
                shape |= {"in_play": None, "base": ACE}
        if often(0.15):
            declared, shape = _for_a_tuned_search(base, declared, shape, chance)
    else:
        ranks = chance.choice([(1, 2, 3, 4), (1, 2, 12, 13), (1, 6, 7, 12, 13)])
        suits = chance.choice(["SH", "SHD", "SSH", SUITS])
        declared["pack"] = tuple(card for card in suit_by_suit(suits) if card.rank in ranks)
        declared["layouts"] = lambda self: columns_under_piles(self.slots)
        declared |= _pairing(chance) if base is PairingGame else _following(chance)
        if base is WasteBuilder:
            shape["waste"] = int(often(0.8))
        if isinstance(stock, CloseUp) or often(0.3):
            shape |= {"columns": 6, "is_flat": True}
            shape["stock"] = shape["stock"] and len(declared["pack"])
            declared["pack"] = declared["pack"][: None if shape["stock"] else 6]
            if base is PairingGame and often(0.3):
                declared |= {"row_length": chance.choice([2, 3]), "pairs_must_touch": True}
    if often(0.3):
        piles = [f"t{n + 1}" for n in range(shape["columns"])]
        piles += [f"r{n + 1}" for n in range(len(shape["reserves"]))]
        covers = [*piles, *"sw"[: often(0.2) * 2]]
        covered = chance.sample(piles, chance.randint(1, 2))
        declared["covered_by"] = {p: chance.sample(covers, chance.randint(1, 2)) for p in covered}
    return declared, shape


def _stock(chance):
    passes, lot = chance.choice([1, 2, 3, None, None]), chance.randint(1, 4)
    return chance.choice(
        [
            *[None] * 3,
            *[Draw(chance.randint(1, 3), passes, needs_empty_waste=chance.random() < 0.2)] * 3,
            Draw(),
            DealRound(needs_full_columns=chance.random() < 0.5),
            CloseUp(),
            Regather(lot),
            RedealFans(chance.randint(1, 2), lot),
            RedealRows(1),
        ]
    )


def _building(base, chance):
    flags = "either_way wraps kings_only last_rank_only takes_back refills_from_reserve"
    declared = {flag: chance.random() < 0.3 for flag in flags.split()}
    # A whole suit is seldom put together with any other.
    likely = [Lift.RUN, Lift.ANY_GROUP] * 3 if base is SuitAssembler else [Lift.RUN]
    declared |= {
        "build": chance.choice([*Build]),
        "lift": chance.choice([*Lift, *likely]),
        "run_build": chance.choice([None] * 4 + [*Build]),
        "refills": chance.random() < 0.7,
        "most_in_a_column": chance.choice([0, 0, 0, 0, 2, 3, 4, KING]),
    }
    return declared | {"cells": chance.choice([0, 1, 1, 2]) if base is CellBuilder else 0}


def _for_a_tuned_search(base, declared, shape, chance):
    """Chance alone would seldom come so near to one. One declaration may still differ."""
    if base is SuitAssembler:
        return declared, shape
    plain = {name: declared[name] for name in ("build", "refills", "kings_only", "cells")}
    shape |= {"reserves": (), "stock": None, "waste": None, "base": ACE, "in_play": 13}
    if base is Builder and chance.random() < 0.6:
        names = "build", "lift", "kings_only", "takes_back"
        plain = {name: getattr(Klondike, name) for name in names}
        plain["stock"] = Draw(chance.choice([1, 3]), None)
        shape |= {"stock": 5, "waste": 0, "hides": chance.choice([range(9), (1,)]), "in_play": 10}
    else:
        shape["hides"] = ()
    other = chance.choice(sorted(declared))
    return plain | ({other: declared[other]} if chance.random() < 0.5 else {}), shape


def _pairing(chance):
    suits = chance.choice([Build.ANY_SUIT] * 4 + [*Build])
    matches = [Match(EQUAL, suits), Match(EITHER_WAY, suits, wraps=True)]
    matches += [Match(total=total, suits=suits) for total in (5, 13, 14)]
    return {
        "pairs": chance.choice([*matches, Match(EQUAL, or_same_suit=True)]),
        "kings_leave_alone": chance.random() < 0.5,
        "plays_stock": chance.random() < 0.3,
    }


def _following(chance):
    if chance.random() < 0.6:
        return {"wraps": chance.random() < 0.5}
    followers = {rank: chance.sample(RANKS, chance.randint(0, 9)) for rank in RANKS}
    return {"followers": lambda self, rank: followers[rank]}


def _lay_out(columns, reserves, stock, waste, hides, **more):
    """With `in_play`, all but so many cards start at home. With `in_runs`, most lie in order."""
    base = more.get("base", ACE)

    def lay_out(self, pack):
        home = ()
        if in_play := more.get("in_play"):
            home = tuple(sorted(pack, key=lambda card: (card.rank - base) % KING)[:-in_play])
            pack = tuple(card for card in pack if card not in home)
        if length := more.get("in_runs"):
            runs = {(card.suit, card.rank // length): None for card in pack}
            places = {run: n for n, run in enumerate(runs)}
            pack = tuple(sorted(pack, key=lambda c: (places[c.suit, c.rank // length], -c.rank)))
        cards = iter(pack)

        def take(count):
            return None if count is None else tuple(c for _, c in zip(range(count), cards))  # noqa: B905

        def hidden(pile):
            return tuple(card.turned(up=n not in hides) for n, card in enumerate(pile))

        places = one_each(take(columns)) if more.get("is_flat") else None
        others = {"reserves": [hidden(take(count)) for count in reserves]}
        others |= {"waste": take(waste), "stock": take(stock)}
        rest = tuple(cards)
        if length:
            size = -(-len(rest) // columns)
            places = [rest[n * size : (n + 1) * size] for n in range(columns)]
        piles = [*map(hidden, places or in_rounds(rest, columns=columns))]
        return Deal(piles, home, base=base, **others)

    return lay_out
