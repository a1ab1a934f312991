"""Long games with 104 cards."""

from variants.about import About, Family, Sibling, Skill
from variants.building import Builder
from variants.cards import Cards
from variants.dealing import (
    TWO_DECKS,
    Deal,
    face_down,
    in_order,
    in_rounds,
    named,
    one_each,
    pick_out,
    staircase,
    suit_by_suit,
)
from variants.families.classic_builders import Easthaven, Klondike, Yukon
from variants.families.free_cells import FreeCell
from variants.families.whole_suits import SuitAssembler
from variants.foundations import TWO_OF_EACH_SUIT, Ranks
from variants.layouts import Layouts, columns_and_long_reserve
from variants.scoring import MovesAndSuits
from variants.stocks import DealRound, Draw


class TwoDeckBuilder(Builder):
    pack = TWO_DECKS
    foundation_suits = TWO_OF_EACH_SUIT


class Spider(SuitAssembler):
    slug = "spider"
    about = About(
        "Spider, 4 Suits",
        Family.TWO_DECKS,
        "The full game: eight runs to untangle from two whole decks.",
        minutes=35,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "4 suits"),
    )
    pack = TWO_DECKS
    foundation_suits = (None,) * 8
    scoring = MovesAndSuits()

    def lay_out(self, pack: Cards) -> Deal:
        rounds = [range(1, 11)] * 4 + [range(1, 11, 3), range(1, 11)]
        return Deal(columns=in_order(face_down(pack[:54]), *rounds), stock=pack[54:])


class OneSuitSpider(Spider):
    slug = "spider-1-suit"
    about = About(
        "Spider, 1 Suit",
        Family.TWO_DECKS,
        "Sort ten columns into eight runs from King to Ace. More suits make it harder.",
        minutes=10,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "1 suit"),
    )
    pack = suit_by_suit("S" * 8)


class TwoSuitSpider(Spider):
    slug = "spider-2-suits"
    about = About(
        "Spider, 2 Suits",
        Family.TWO_DECKS,
        "Spades and hearts stack on each other, but only runs of one suit move.",
        minutes=20,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "2 suits"),
    )
    pack = suit_by_suit("SSHH" * 2)


class DoubleKlondike(TwoDeckBuilder, Klondike):
    slug = "double-klondike"
    about = About(
        "Double Klondike",
        Family.TWO_DECKS,
        "Klondike with two decks and nine columns. Longer, and easier to win.",
        minutes=15,
        skill=Skill.BALANCED,
    )
    scoring = None

    def lay_out(self, pack: Cards) -> Deal:
        columns = staircase(face_down(pack[:45]), columns=9)
        return Deal(columns=columns, stock=pack[45:], waste=())


class Gypsy(TwoDeckBuilder, Easthaven):
    slug = "gypsy"
    about = About(
        "Gypsy",
        Family.TWO_DECKS,
        "Alternating colours on eight columns, under ten rounds from the stock.",
        minutes=20,
        skill=Skill.MOSTLY,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(face_down(pack[:24]), columns=8), stock=pack[24:])


class MrsMop(SuitAssembler):
    slug = "mrs-mop"
    about = About(
        "Mrs. Mop",
        Family.TWO_DECKS,
        "Spider with all 104 cards dealt face up. Tidy them into eight suits.",
        minutes=35,
        skill=Skill.ALL,
    )
    pack = TWO_DECKS
    foundation_suits = (None,) * 8
    stock = None

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=13))


class RelaxedSpider(Spider):
    slug = "spider-relaxed"
    about = About(
        "Relaxed Spider",
        Family.TWO_DECKS,
        "Spider with four suits, in which you may deal while a column is empty.",
        minutes=32,
        skill=Skill.MOSTLY,
        sibling=Sibling("Spider", "Relaxed"),
    )
    stock = DealRound(needs_full_columns=False)


class BigHarp(DoubleKlondike):
    slug = "big-harp"
    about = About(
        "Big Harp",
        Family.TWO_DECKS,
        "Klondike on ten columns, with one pass. Any card may fill a space.",
        minutes=18,
        skill=Skill.BALANCED,
        also_called=("Die große Harfe",),
    )
    kings_only = False
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        rounds = (range(1, last + 1) for last in range(1, 11))
        return Deal(columns=in_order(face_down(pack[:55]), *rounds), stock=pack[55:], waste=())


class DoubleYukon(TwoDeckBuilder, Yukon):
    slug = "double-yukon"
    about = About(
        "Double Yukon",
        Family.TWO_DECKS,
        "Yukon with two decks on ten long columns, and no stock.",
        minutes=22,
        skill=Skill.MOSTLY,
    )

    def lay_out(self, pack: Cards) -> Deal:
        rounds = (range(first, 11) for first in (*range(2, 10), *[1] * 6))
        return Deal(columns=in_order(face_down(pack[:44]) + pack[44:], *rounds))


class MissMilligan(TwoDeckBuilder, Easthaven):
    slug = "miss-milligan"
    about = About(
        "Miss Milligan",
        Family.TWO_DECKS,
        "Deal eight cards at a time. At the end, a pocket holds one run out of the way.",
        minutes=20,
        skill=Skill.BALANCED,
    )
    kings_only = True
    pocket = True

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:8]), stock=pack[8:])

    def layouts(self) -> Layouts:
        return columns_and_long_reserve(self.slots, cards=13)


class DoubleFreeCell(FreeCell):
    slug = "double-freecell"
    about = About(
        "Double FreeCell",
        Family.CELLS,
        "Two decks and six cells. Each foundation runs from Ace to King twice.",
        minutes=22,
        skill=Skill.ALL,
    )
    pack = TWO_DECKS
    cells = 6
    foundation_ranks = (Ranks(times=2),)
    set_aside = named("AC AD AH AS")

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = pick_out(pack, self.set_aside)
        return Deal(foundations=aces, columns=in_rounds(rest, columns=10))
