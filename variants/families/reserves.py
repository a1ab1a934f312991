"""Canfield and its kin: a reserve to work through, and a base rank other than the Ace."""

from dataclasses import replace

from variants.about import About, Family, Skill
from variants.building import Build, Builder, Lift, SpacesFrom
from variants.cards import Cards
from variants.dealing import Deal, face_down, in_rounds, one_each, take_out
from variants.families.two_decks import TwoDeckBuilder
from variants.layouts import (
    Fan,
    Layouts,
    columns_and_long_reserve,
    columns_beside_reserve,
    columns_under_reserves,
    figures,
)
from variants.stocks import Draw


class Canfield(Builder):
    """Four columns fed by a reserve. The first card dealt sets the base rank."""

    slug = "canfield"
    about = About(
        "Canfield",
        Family.CLASSIC,
        "Dig out a reserve of thirteen, with only four columns to work on.",
        minutes=7,
        skill=Skill.BALANCED,
        also_called=("Demon",),
    )
    build = Build.OTHER_COLOUR
    wraps = True
    lift = Lift.ONE_CARD_OR_ALL
    refills_from_reserve = True
    stock = Draw(cards=3, passes=None)

    def lay_out(self, pack: Cards) -> Deal:
        return _with_base_and_reserve(pack, 13, columns=4)

    def layouts(self) -> Layouts:
        return columns_beside_reserve(self.piles, waste=Fan.TOP_THREE)


class Storehouse(Canfield):
    slug = "storehouse"
    about = About(
        "Storehouse",
        Family.CLASSIC,
        "Canfield in suit, with the Twos home and three passes, card by card.",
        minutes=6,
        skill=Skill.LITTLE,
        also_called=("Thirteen Up",),
    )
    build = Build.SAME_SUIT
    stock = Draw(passes=3)

    def lay_out(self, pack: Cards) -> Deal:
        twos, rest = take_out(pack, 2)
        return replace(_with_reserve(rest, 13, columns=4), foundations=twos, base=2)

    def layouts(self) -> Layouts:
        return columns_beside_reserve(self.piles)


class AmericanToad(TwoDeckBuilder):
    slug = "american-toad"
    about = About(
        "American Toad",
        Family.TWO_DECKS,
        "Canfield with two decks, built in suit, and a reserve of twenty. Often won.",
        minutes=16,
        skill=Skill.BALANCED,
    )
    build = Build.SAME_SUIT
    wraps = True
    lift = Lift.ONE_CARD_OR_ALL
    refills_from_reserve = True
    reserves_face_up = True
    stock = Draw(passes=2)

    def lay_out(self, pack: Cards) -> Deal:
        return _with_base_and_reserve(pack, 20, columns=8)

    def layouts(self) -> Layouts:
        return columns_and_long_reserve(self.slots, cards=20)


class EagleWing(Builder):
    slug = "eagle-wing"
    about = About(
        "Eagle Wing",
        Family.CLASSIC,
        "Eight short piles form the wings, fed from a trunk of thirteen hidden cards.",
        minutes=6,
        skill=Skill.LITTLE,
        also_called=("Thirteen Down",),
    )
    column_word = "pile"
    build = Build.SAME_SUIT
    wraps = True
    most_in_a_column = 3
    refills_from_reserve = True
    reserve_only_refills = True
    stock = Draw(passes=3)

    def lay_out(self, pack: Cards) -> Deal:
        return _with_base_and_reserve(pack, 13, columns=8)

    def layouts(self) -> Layouts:
        return figures.eagle(self.slots)


class Duchess(Builder):
    slug = "duchess"
    about = About(
        "Duchess",
        Family.CLASSIC,
        "Choose the base rank from four fans, then play a kinder Canfield.",
        minutes=7,
        skill=Skill.BALANCED,
        also_called=("Glenwood",),
    )
    build = Build.OTHER_COLOUR
    wraps = True
    lift = Lift.WHOLE_PILE
    spaces_from = SpacesFrom.RESERVES_FIRST
    chooses_base = True
    opens_from_reserve = True
    stock = Draw(passes=2)

    def lay_out(self, pack: Cards) -> Deal:
        reserves = in_rounds(pack[:12], columns=4)
        return Deal(columns=one_each(pack[12:16]), reserves=reserves, stock=pack[16:], waste=())

    def layouts(self) -> Layouts:
        return columns_under_reserves(self.slots)


def _with_base_and_reserve(pack: Cards, size: int, *, columns: int) -> Deal:
    deal = _with_reserve(pack[1:], size, columns=columns)
    return replace(deal, foundations=pack[:1], base=pack[0].rank)


def _with_reserve(cards: Cards, size: int, *, columns: int) -> Deal:
    """A reserve, then one card to each column from the right, and the rest as the stock."""
    dealt = size + columns
    tops = one_each(cards[size:dealt][::-1])
    return Deal(columns=tops, reserves=[face_down(cards[:size])], stock=cards[dealt:], waste=())
