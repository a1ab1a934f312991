"""Long games with 104 cards."""

from variants.about import About, Family, Sibling, Skill
from variants.building import Build, Builder, Lift
from variants.cards import Cards
from variants.dealing import (
    TWO_DECKS,
    Deal,
    face_down,
    in_order,
    in_rounds,
    staircase,
    suit_by_suit,
)
from variants.families.classic_builders import Easthaven, Klondike
from variants.families.whole_suits import SuitAssembler
from variants.scoring import MovesAndSuits
from variants.stocks import Draw


class TwoDeckBuilder(Builder):
    pack = TWO_DECKS
    foundation_suits = tuple("CCDDHHSS")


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


class FortyThieves(TwoDeckBuilder):
    slug = "forty-thieves"
    about = About(
        "Forty Thieves",
        Family.TWO_DECKS,
        "One card at a time, in suit, with a single pass through the stock. Hard.",
        minutes=20,
        skill=Skill.BALANCED,
        also_called=("Napoleon at St Helena", "Big Forty"),
    )
    build = Build.SAME_SUIT
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:40], columns=10), stock=pack[40:], waste=())


class Josephine(FortyThieves):
    slug = "josephine"
    about = About(
        "Josephine",
        Family.TWO_DECKS,
        "Forty Thieves with one mercy: runs in suit move as one.",
        minutes=20,
        skill=Skill.BALANCED,
    )
    lift = Lift.RUN


class Diplomat(TwoDeckBuilder):
    slug = "diplomat"
    about = About(
        "Diplomat",
        Family.TWO_DECKS,
        "Eight columns built down in any suit, one card at a time. Often won.",
        minutes=18,
        skill=Skill.MOSTLY,
    )
    build = Build.ANY_SUIT
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:32], columns=8), stock=pack[32:], waste=())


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
