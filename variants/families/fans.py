"""Short open columns, in which each card has few places to go."""

from variants.about import About, Family, Skill
from variants.building import Build, Builder
from variants.cards import ACE, Cards
from variants.dealing import Deal, in_rounds, one_each, take_out
from variants.families.redeals import LaBelleLucie
from variants.layouts import Layouts, fans_and_reserves
from variants.stocks import DealToReserves


class TheFan(LaBelleLucie):
    slug = "fan"
    about = About(
        "Fan",
        Family.OPEN,
        "Eighteen fans built down in suit, with no redeal. Only a King fills a space.",
        minutes=7,
        skill=Skill.ALL,
    )
    refills = True
    kings_only = True
    stock = None


class Trefoil(LaBelleLucie):
    slug = "trefoil"
    about = About(
        "Trefoil",
        Family.REDEALS,
        "La Belle Lucie with the Aces already home, and sixteen fans.",
        minutes=9,
        skill=Skill.BALANCED,
        also_called=("Les Fleurons",),
    )

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        return Deal(foundations=aces, columns=in_rounds(rest, columns=16))


class Bristol(Builder):
    slug = "bristol"
    about = About(
        "Bristol",
        Family.CLASSIC,
        "Suits never matter. Eight fans, and a stock that deals to three reserves.",
        minutes=7,
        skill=Skill.BALANCED,
    )
    column_word = "fan"
    build = Build.ANY_SUIT
    refills = False
    foundation_suits = (None,) * 4
    foundation_build = Build.ANY_SUIT
    stock = DealToReserves()

    def lay_out(self, pack: Cards) -> Deal:
        cards = pack[::-1]
        columns, reserves = in_rounds(cards[:24], columns=8), one_each(cards[24:27])
        return Deal(columns=columns, reserves=reserves, stock=cards[27:], kings_sink=True)

    def layouts(self) -> Layouts:
        return fans_and_reserves(self.slots)
