"""Every card is face up, and when play stops the cards are shuffled and dealt again."""

from variants.about import About, Family, Skill
from variants.base import Variant
from variants.building import Build, Builder
from variants.cards import ACE, Cards
from variants.dealing import Deal, in_order
from variants.description import Goal, Host, Lift, PileRule, Space
from variants.layouts import Layouts, fans, long_rows
from variants.matching import UP, Match
from variants.position import COLUMN
from variants.stocks import RedealFans, RedealRows


class LaBelleLucie(Builder):
    slug = "la-belle-lucie"
    about = About(
        "La Belle Lucie",
        Family.REDEALS,
        "Eighteen fans built down in suit, and two shuffles to free what is trapped.",
        minutes=10,
        skill=Skill.BALANCED,
    )
    column_word = "fan"
    build = Build.SAME_SUIT
    refills = False
    stock = RedealFans(times=2)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_order(pack, range(1, 18), range(1, 18), range(1, 19)))

    def layouts(self) -> Layouts:
        return fans(self.slots)


class Gaps(Variant):
    slug = "gaps"
    about = About(
        "Gaps",
        Family.REDEALS,
        "Also called Montana. Slide cards into four gaps until each row runs from 2 to King.",
        minutes=12,
        skill=Skill.MOSTLY,
    )
    column_word = "place"
    one_card_places = True
    row_length = 13
    goal = Goal.ROWS_IN_ORDER
    stock = RedealRows(times=2, row_length=row_length)

    def pile_rules(self) -> dict[str, PileRule]:
        follows = Match(UP, Build.SAME_SUIT)
        place = PileRule(
            Lift.ONE_CARD, build=follows, host=Host.LEFT_NEIGHBOUR, space=Space.TWO, holds=1
        )
        return {COLUMN: place}

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=[() if card.rank == ACE else (card,) for card in pack])

    def layouts(self) -> Layouts:
        return long_rows(self.columns, self.row_length)
