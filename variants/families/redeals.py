"""Every card is face up, and when play stops the cards are gathered and dealt again."""

from variants.about import About, Family, Skill
from variants.building import Build, Builder
from variants.cards import ACE, Cards
from variants.dealing import Deal, in_order, in_rounds, take_out
from variants.layouts import Layouts, fans, long_rows
from variants.matching import UP, Match
from variants.position import COLUMN
from variants.rules.description import BuildsOn, Goal, Lift, PileRule, Space
from variants.rules.variant import Variant
from variants.stocks import RedealFans, RedealRows, Regather, Stock


class LaBelleLucie(Builder):
    slug = "la-belle-lucie"
    about = About(
        "La Belle Lucie",
        Family.REDEALS,
        "Eighteen fans built down in suit, and two shuffles to free what is trapped.",
        minutes=10,
        skill=Skill.BALANCED,
        also_called=("Lovely Lucy", "Midnight Oil"),
    )
    column_word = "fan"
    build = Build.SAME_SUIT
    refills = False
    stock: Stock | None = RedealFans(times=2)

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_order(pack, range(1, 18), range(1, 18), range(1, 19)))

    def layouts(self) -> Layouts:
        return fans(self.slots)


class Gaps(Variant):
    slug = "gaps"
    about = About(
        "Gaps",
        Family.REDEALS,
        "Slide cards into four gaps until each row runs from 2 to King.",
        minutes=12,
        skill=Skill.MOSTLY,
        also_called=("Montana", "Spaces"),
    )
    column_word = "place"
    one_card_places = True
    row_length = 13
    goal = Goal.ROWS_IN_ORDER
    stock = RedealRows(times=2, row_length=row_length)

    def pile_rules(self) -> dict[str, PileRule]:
        follows = Match(UP, Build.SAME_SUIT)
        place = PileRule(
            Lift.ONE_CARD,
            build=follows,
            builds_on=BuildsOn.LEFT_NEIGHBOUR,
            space=Space.TWO,
            holds=1,
        )
        return {COLUMN: place}

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=[() if card.rank == ACE else (card,) for card in pack])

    def layouts(self) -> Layouts:
        return long_rows(self.columns, self.row_length)


class Addiction(Gaps):
    slug = "addiction"
    about = About(
        "Addiction",
        Family.REDEALS,
        "Gaps with three shuffles, after which the gaps may fall anywhere.",
        minutes=12,
        skill=Skill.MOSTLY,
    )
    stock = RedealRows(times=3, gaps_at_random=True)


class Cruel(Builder):
    slug = "cruel"
    about = About(
        "Cruel",
        Family.REDEALS,
        "Build down in suit, and redeal as often as you like. The cards are never shuffled.",
        minutes=8,
        skill=Skill.MOSTLY,
    )
    build = Build.SAME_SUIT
    refills = False
    stock = Regather(lot=4)

    def lay_out(self, pack: Cards) -> Deal:
        aces, rest = take_out(pack, ACE)
        return Deal(foundations=aces, columns=in_rounds(rest, columns=12))

    def layouts(self) -> Layouts:
        return fans(self.slots)
