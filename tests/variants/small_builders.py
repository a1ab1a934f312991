"""Games of a dozen cards, made at random from the declarations for spaces and foundations."""

from dataclasses import replace

from variants import InvalidRules
from variants.building import Build, Builder, Lift, SpacesFrom
from variants.cards import ACE, KING
from variants.dealing import Deal, in_rounds, named, one_each, suit_by_suit
from variants.families.pairing import Baroness
from variants.families.pictures import PictureGallery
from variants.families.places import PlaceGame
from variants.families.puzzles import Osmosis
from variants.families.redeals import Addiction
from variants.foundations import Crossing, Ranks
from variants.layouts import Layout, Layouts, grid
from variants.stocks import DealRound, DealToReserves, Draw, RedealFans, RedealRows, Rotate

BASES = Builder, PlaceGame, Osmosis, PictureGallery, Baroness, Addiction


def small_game(base, chance):
    """Declarations are drawn until a set of them is not refused."""
    while True:
        declared, shape = _DECLARE[base](chance)
        declared |= {"slug": "small", "layouts": _layouts, "drawn": (dict(declared), shape)}
        if shape:
            declared["lay_out"] = _lay_out(**shape)
        try:
            return type("Small", (base,), declared)()
        except InvalidRules:
            continue


def _layouts(variant):
    return Layouts(*[Layout(10, 10, grid(variant.slots, 0, 0, across=10))] * 3)


def _pack(suits, ranks):
    return tuple(card for card in suit_by_suit(suits) if card.rank in ranks)


def _flags(chance, share, names):
    return {name: chance.random() < share for name in names.split()}


def _foundations(chance):
    up, down = Ranks(ACE, 5), Ranks(5, ACE, down=True)
    suits, last, declared = chance.choice(
        [
            *[("SHD", 4, {}), ("SSH", 4, {}), ("SH", 6, {})] * 2,
            *[("S", KING, _flags(chance, 0.6, "chooses_base chooses_direction"))] * 3,
            ("S", KING, {"chooses_base": True, "opens_from_reserve": True}),
            ("SHD", 4, {"foundation_suits": (None,) * 3, "foundation_build": Build.ANY_SUIT}),
            ("SSHH", 3, {"foundation_suits": "SH", "foundation_ranks": (Ranks(ACE, 3, times=2),)}),
            ("SH", 5, {"foundation_suits": "SSHH", "foundation_ranks": (up, down)}),
            *[("SS", 5, {"foundation_ranks": (up, down), "crossing": chance.choice([*Crossing])})]
            * 2,
            (
                "SS",
                5,
                {"foundation_ranks": (Ranks(3, 5), up, Ranks(ACE, 2)), "foundation_suits": "SSS"},
            ),
        ]
    )
    declared = {"pack": _pack(suits, range(1, last + 1)), "foundation_suits": suits} | declared
    if "crossing" in declared and chance.random() < 0.5:
        declared |= {"foundation_suits": (None, None), "foundation_build": Build.ANY_SUIT}
    return declared


def _draw(chance):
    return Draw(chance.choice([1, 1, 2]), chance.choice([1, 1, 2, None]))


def _builder(chance):
    dealt = DealRound(False, **_flags(chance, 0.4, "fills_spaces_first rest_to_reserves"))
    stocks = [None, *[_draw(chance)] * 4, dealt, DealToReserves(), Rotate(1), RedealFans(1)]
    declared = _foundations(chance) | {
        "stock": (stock := chance.choice(stocks)),
        "build": chance.choice([*Build, Build.SAME_SUIT]),
        "lift": chance.choice([*Lift, Lift.ONE_CARD, Lift.RUN]),
        "spaces_from": chance.choice([*SpacesFrom, *[SpacesFrom.ANYWHERE] * 2]),
        "columns_face_up": chance.choice([None, None, False]),
        "reserves_face_up": chance.choice([None, False]),
        "most_in_a_column": chance.choice([0, 0, 0, 3]),
    }
    declared |= _flags(chance, 0.85, "builds refills")
    declared |= _flags(chance, 0.4, "refills_from_reserve refills_from_waste")
    declared |= _flags(chance, 0.2, "merci spaces_take_one wraps either_way runs_need_room pocket")
    declared |= _flags(chance, 0.1, "kings_only takes_back")
    declared["pocket_returns_whole"] = declared["pocket"] and chance.random() < 0.5
    declared["reserve_only_refills"] = declared["refills_from_reserve"] and chance.random() < 0.5
    if isinstance(stock, Draw) and declared["spaces_from"] is SpacesFrom.ANYWHERE:
        declared["stock"] = replace(stock, **_flags(chance, 0.4, "refills_by_choice"))
    reserves = () if declared["pocket"] else chance.choice([(), (3,), (3,), (2, 1), (2, 2)])
    has_pile = isinstance(stock, Draw | DealRound | DealToReserves)
    size = chance.randint(3, 6) if has_pile else None
    return declared, {"columns": chance.randint(2, 3), "reserves": reserves, "stock": size}


def _place_game(chance):
    declared = _foundations(chance) | _flags(chance, 0.5, "refills_from_reserve refills_from_waste")
    declared |= {"place_for_rank": chance.choice([0, 0, 3]), "stock": _draw(chance)}
    declared["reserve_refills_first"] = chance.choice([0, 1]) * declared["refills_from_reserve"]
    reserves = chance.choice([(), (3,)])
    return declared, {"columns": chance.randint(1, 3), "reserves": reserves, "stock": ...}


def _osmosis(chance):
    def lay_out(self, pack):
        columns = in_rounds(pack[1:7], columns=2)
        return Deal(columns, foundations=pack[:1], base=pack[0].rank, stock=pack[7:], waste=())

    declared = {"pack": _pack("SHD", range(1, 5)), "foundation_suits": (None,) * 3}
    return declared | {"stock": _draw(chance), "lay_out": lay_out}, None


def _gallery(chance):
    pack = named("AS AH 2S 5S 8S 3H 6H 9H 4S 7S TS")
    declared = {"pack": pack} | _flags(chance, 0.7, "refills_reserves")
    return declared, {"columns": 3, "reserves": (1, 1), "stock": ...}


def _baroness(chance):
    stock = DealRound(False, **_flags(chance, 0.5, "fills_spaces_first rest_to_reserves"))
    declared = {"pack": _pack("SH", (1, 2, 3, 10, 11, 12, KING)), "stock": stock}
    return declared, {"columns": chance.randint(2, 4), "reserves": (0, 0), "stock": ...}


def _addiction(chance):
    stock = RedealRows(chance.randint(1, 2), 5, gaps_at_random=chance.random() < 0.8)
    return {"pack": _pack("SH", range(1, 6)), "row_length": 5, "stock": stock}, None


_DECLARE = dict(
    zip(BASES, (_builder, _place_game, _osmosis, _gallery, _baroness, _addiction), strict=True)
)


def _lay_out(columns, reserves, stock):
    """A `stock` of ... has all but one card for each column."""

    def lay_out(self, pack):
        held = []
        for size in reserves:
            held, pack = [*held, pack[:size]], pack[size:]
        waste = () if isinstance(self.stock, Draw) else None
        if stock is ...:
            return Deal(one_each(pack[:columns]), reserves=held, stock=pack[columns:], waste=waste)
        piles = in_rounds(pack[stock or 0 :], columns=columns)
        return Deal(piles, reserves=held, stock=stock and pack[:stock], waste=waste)

    return lay_out
