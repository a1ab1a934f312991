"""Declarations that cannot work are refused at the class statement, by their cause."""

from dataclasses import replace

import pytest

from variants import VARIANTS, InvalidRules
from variants.building import Build, Builder, Lift
from variants.dealing import ONE_DECK, TWO_DECKS, Deal, face_down, in_rounds
from variants.families.pairing import PairingGame
from variants.layouts import two_rows
from variants.matching import UP, Match
from variants.scoring import MovesAndSuits
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows, Regather


def eight(cards, **others):
    return Deal(in_rounds(cards, columns=8), **others)


def dealt(lay_out):
    return {"lay_out": lambda self, pack: lay_out(pack)}


REFUSED = [
    ("golf", {"cells": 1}, "`cells` needs a game that builds on its columns"),
    ("pyramid", {"cells": 1}, "`cells` needs"),
    ("golf", {"build": Build.ANY_SUIT}, "`build` would be ignored, as a WasteBuilder"),
    ("pyramid", {"wraps": True}, "`wraps` would be ignored, as a PairingGame"),
    ("freecell", {"followers": lambda self, rank: []}, "`followers` would be ignored"),
    ("freecell", {"king_only": True}, "is called `kings_only`"),
    ("spider", {"takes_back": True}, "`takes_back` would be ignored"),
    ("golf", {"foundation_suits": "CDHS"}, "`foundation_suits` would be ignored"),
    ("freecell", {"pairs": Match(total=13)}, "`pairs` needs a PairingGame"),
    ("nestor", {"plays_stock": True}, "`plays_stock` needs"),
    ("freecell", {"refills_from_reserve": True}, "needs a Deal with `reserves`"),
    ("pyramid", {"pairs_must_touch": True}, "`row_length`"),
    # Values
    ("freecell", {"build": "any suit"}, "`build` must be a Build, not 'any suit'"),
    ("freecell", {"cells": -1}, "`cells` must be a whole number"),
    ("freecell", {"cells": "4"}, "`cells` must be a whole number"),
    ("freecell", {"wraps": "no"}, "`wraps` must be True or False"),
    ("freecell", {"lift": Lift.NOTHING}, "`lift` must be"),
    ("freecell", {"slug": "free cell"}, "`slug` must be"),
    ("freecell", {"about": replace(VARIANTS["golf"].about, name=7)}, "`name` in `about`"),
    ("freecell", {"pack": ("AS", "2S")}, "`pack` must be a tuple of cards"),
    ("freecell", {"foundation_suits": "CDHX"}, "`foundation_suits` must be"),
    ("klondike", {"stock": Draw}, "`stock` must be a stock"),
    ("klondike", {"stock": Draw(cards=0)}, "`cards` in `stock`"),
    ("klondike", {"stock": Draw(passes=0)}, "`passes` in `stock`"),
    ("cruel", {"stock": Regather(lot=0)}, "`lot` in `stock`"),
    ("golf", {"followers": lambda self, rank: [rank + 1]}, "`followers` must return"),
    ("nestor", {"pairs": Match(UP)}, "whichever is picked first"),
    ("nestor", {"pairs": Match(total=30)}, "no two cards match"),
    ("golf", dealt(lambda pack: eight(pack[:24], stock=pack[24:])), "no card could ever move"),
    # Deals
    ("freecell", dealt(lambda pack: eight(pack[:48])), "places 48 of the pack's 52 cards"),
    ("freecell", dealt(lambda pack: eight(pack[:51] + pack[:1])), "Ace of clubs more than once"),
    ("freecell", dealt(lambda pack: eight(ONE_DECK)), "from outside the pack"),
    ("freecell", dealt(lambda pack: eight(pack[5:], cells=pack[:5])), "but `cells` is 4"),
    ("freecell", dealt(lambda pack: eight(pack[1:], cells=face_down(pack[:1]))), "never turn up"),
    ("freecell", dealt(lambda pack: eight(pack[:-1], foundations=pack[-1:])), "dealt to f4"),
    ("freecell", dealt(lambda pack: eight(pack, base=14)), "`base` must be a rank"),
    ("freecell", dealt(lambda pack: Deal([pack[60]])), "`lay_out` fails on a pack of 52"),
    ("freecell", dealt(lambda pack: in_rounds(pack, columns=8)), "must return a Deal"),
    ("freecell", dealt(lambda pack: Deal(pack)), "must be a tuple of cards"),
    ("freecell", dealt(lambda pack: Deal([], reserves=[pack])), "from 1 to 99 columns"),
    ("freecell", dealt(lambda p: Deal(in_rounds(p, columns=p[0].rank))), "the same piles"),
    ("freecell", {"pack": TWO_DECKS}, "no room for the whole pack"),
    ("freecell", {"pack": ONE_DECK[1:]}, "lacks the Ace of clubs"),
    ("freecell", {"foundation_suits": ()}, "`foundation_suits` is empty"),
    ("freecell", {"foundation_suits": ("C", "D", None, None)}, "or for none"),
    ("spider", {"lift": Lift.ONE_CARD}, "could never be picked up"),
    ("spider", {"most_in_a_column": 12}, "does not fit"),
    # Stocks
    ("klondike", dealt(lambda pack: eight(pack[:24], stock=pack[24:])), "Draw needs a waste"),
    ("freecell", {"stock": DealRound()}, "needs a Deal with a `stock`"),
    ("klondike", {"stock": None}, "no `stock` is declared"),
    ("westcliff", {"stock": RedealFans(1)}, "only gathers the columns"),
    ("westcliff", {"stock": DealRound()}, "waste would stay empty"),
    ("easthaven", {"stock": CloseUp()}, "CloseUp needs places"),
    ("freecell", {"stock": RedealRows(2)}, "RedealRows needs places in rows"),
    ("gaps", {"stock": Regather()}, "places that hold one"),
    ("golf", {"stock": Draw(needs_empty_waste=True)}, "would stop the stock"),
    ("easthaven", {"scoring": VARIANTS["klondike"].scoring}, "Standard `scoring`"),
    ("freecell", {"scoring": MovesAndSuits()}, "MovesAndSuits `scoring`"),
    # Covers and layouts
    ("freecell", {"covered_by": {"t1": ["t9"]}}, "names 't9'"),
    ("freecell", {"covered_by": {"t1": "t2"}}, "`covered_by` must be"),
    ("freecell", {"covered_by": {"t1": ["t2"], "t2": ["t1"]}}, "in a circle"),
    ("freecell", {"covered_by": {"f1": ["t2"]}}, "f1 cannot be covered"),
    ("yukon", {"covered_by": {"t2": ["t1"]}}, "must be dealt face up"),
    ("freecell", {"layouts": lambda self: two_rows(self.piles)}, "no place for c1, c2, c3, c4"),
    ("freecell", {"layouts": lambda self: None}, "must return Layouts"),
]


@pytest.mark.parametrize(("slug", "declared", "cause"), REFUSED, ids=[row[2] for row in REFUSED])
def test_what_cannot_work_is_refused_by_its_cause(slug, declared, cause):
    with pytest.raises(InvalidRules, match=r"^Mine: ") as refusal:
        type("Mine", (type(VARIANTS[slug]),), declared)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("base", "lacking"), [(Builder, "build"), (PairingGame, "layouts")])
def test_a_game_must_declare_what_its_base_leaves_open(base, lacking):
    with pytest.raises(InvalidRules, match=f"`{lacking}` is not declared"):
        type("Mine", (base,), {"slug": "mine", **dealt(eight)})


def test_a_class_with_no_slug_may_leave_things_to_its_subclasses():
    class WithStock(Builder):
        def lay_out(self, pack):
            return eight(pack[:24], stock=pack[24:])

    class Game(WithStock):
        slug, build, stock = "game", Build.ANY_SUIT, DealRound()

    assert len(Game().play(Game().deal(1), "deal")["t1"]) == 4
    with pytest.raises(InvalidRules, match="`build` is not declared"):
        WithStock()


def test_a_game_that_uses_a_later_name_is_checked_when_it_is_first_used():
    class Game(Builder):
        slug, build = "game", Build.ANY_SUIT

        def lay_out(self, pack):
            return eight(pack[:size])

    size = 48
    with pytest.raises(InvalidRules, match="places 48"):
        Game()
