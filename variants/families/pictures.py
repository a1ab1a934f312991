"""Games that are known by the figure that their piles make."""

from dataclasses import replace

from variants.about import About, Family, Skill
from variants.building import Build, Builder, Lift
from variants.cards import ACE, KING, Cards
from variants.dealing import TWO_DECKS, Deal, in_rounds, named, one_each, pick_out
from variants.families.two_decks import TwoDeckBuilder
from variants.foundations import Ranks
from variants.layouts import Layouts, figures
from variants.matching import Match
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK
from variants.rules.description import BuildsOn, Goal, PileRule, Space
from variants.rules.variant import Variant
from variants.stocks import DealToReserves, Draw, Rotate

_GALLERY_STARTS = 4, 3, 2  # the rank with which each row's piles start


class FourSeasons(Builder):
    slug = "four-seasons"
    about = About(
        "Four Seasons",
        Family.PICTURES,
        "A cross of five piles, with a foundation in each corner and one pass.",
        minutes=5,
        skill=Skill.BALANCED,
        also_called=("Vanishing Cross", "Corner Card"),
    )
    column_word = "pile"
    build = Build.ANY_SUIT
    wraps = True
    stock = Draw()

    def lay_out(self, pack: Cards) -> Deal:
        columns = one_each(pack[1:6])
        return Deal(columns, foundations=pack[:1], base=pack[0].rank, stock=pack[6:], waste=())

    def layouts(self) -> Layouts:
        return figures.cross(self.slots)


class GrandfathersClock(Builder):
    slug = "grandfathers-clock"
    about = About(
        "Grandfather's Clock",
        Family.PICTURES,
        "Build twelve foundations until each shows its hour. Nearly always possible.",
        minutes=6,
        skill=Skill.ALL,
    )
    build = Build.ANY_SUIT
    set_aside = named("TS JH QC KD 2S 3H 4C 5D 6S 7H 8C 9D")
    foundation_suits = tuple(card.suit for card in set_aside)
    foundation_ranks = tuple(Ranks(card.rank, hour) for hour, card in enumerate(set_aside, 1))

    def lay_out(self, pack: Cards) -> Deal:
        dial, rest = pick_out(pack, self.set_aside)
        return Deal(foundation_piles=one_each(dial), columns=in_rounds(rest, columns=8))

    def layouts(self) -> Layouts:
        return figures.clock(self.slots)


class Crescent(TwoDeckBuilder):
    slug = "crescent"
    about = About(
        "Crescent",
        Family.PICTURES,
        "Sixteen piles in an arc feed foundations that run both ways. Three redeals.",
        minutes=20,
        skill=Skill.MOSTLY,
        also_called=("La Demi-Lune",),
    )
    column_word = "pile"
    build = Build.SAME_SUIT
    either_way = True
    wraps = True
    refills = False
    foundation_ranks = (Ranks(ACE, KING), Ranks(KING, ACE, down=True))
    set_aside = named("AC KC AD KD AH KH AS KS")
    stock = Rotate(times=3)

    def lay_out(self, pack: Cards) -> Deal:
        ends, rest = pick_out(pack, self.set_aside)
        return Deal(foundation_piles=one_each(ends), columns=in_rounds(rest, columns=16))

    def layouts(self) -> Layouts:
        return figures.crescent(self.slots)


class PictureGallery(Variant):
    slug = "picture-gallery"
    about = About(
        "Picture Gallery",
        Family.PICTURES,
        "Build in steps of three until the gallery shows only Jacks, Queens and Kings.",
        minutes=16,
        skill=Skill.MOSTLY,
        also_called=("Mod3", "Die Bildergalerie"),
    )
    pack = TWO_DECKS
    foundation_suits = (None,)
    column_word = "place"
    refills_reserves = True  # from the stock, as soon as one is empty
    stock = DealToReserves()
    goal = Goal.PILES_IN_ORDER

    def pile_rules(self) -> dict[str, PileRule]:
        in_threes = Match((3,), Build.SAME_SUIT)
        refill = (STOCK,) * self.refills_reserves
        return super().pile_rules() | {
            COLUMN: PileRule(Lift.ONE_CARD, build=in_threes, builds_on=BuildsOn.RIGHT_START),
            RESERVE: PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, refilled_from=refill),
            FOUNDATION: PileRule(builds_on=BuildsOn.NONE, space=Space.BASE_RANK, at_once=1),
        }

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        if pile not in places:
            return rule
        row = len(_GALLERY_STARTS) * places.index(pile) // len(places)
        return replace(rule, space=Space.OWN_RANK, first_rank=_GALLERY_STARTS[row])

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:24]), reserves=one_each(pack[24:32]), stock=pack[32:])

    def layouts(self) -> Layouts:
        return figures.gallery(self.slots)
