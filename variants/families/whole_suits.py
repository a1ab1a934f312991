"""Nothing goes up card by card: a suit leaves when it lies in order from King to Ace."""

from collections.abc import Sequence

from variants.about import About, Family, Skill
from variants.building import Build, Builder, Lift
from variants.cards import KING, Cards
from variants.dealing import Deal, face_down, in_order, in_rounds, staircase
from variants.layouts import Layouts, columns_and_suits, of_kind
from variants.matching import DOWN, Match
from variants.position import CELL, FOUNDATION, RESERVE, WASTE
from variants.rules.description import PileRule, Space
from variants.stocks import DealRound, Stock


class SuitAssembler(Builder):
    build = Build.ANY_SUIT
    lift = Lift.RUN
    run_build = Build.SAME_SUIT
    foundation_suits: Sequence[str | None] = (None,) * 4
    stock: Stock | None = DealRound()

    def pile_rules(self) -> dict[str, PileRule]:
        suit = PileRule(
            run=Match(DOWN, Build.SAME_SUIT), space=Space.KING, at_once=KING, holds=KING
        )
        return super().pile_rules() | {FOUNDATION: suit}

    def layouts(self) -> Layouts:
        has_spare_piles = of_kind(self.piles, CELL, RESERVE, WASTE)
        return super().layouts() if has_spare_piles else columns_and_suits(self.slots)


class Spiderette(SuitAssembler):
    slug = "spiderette"
    about = About(
        "Spiderette",
        Family.WHOLE_SUITS,
        "Spider with one deck, on Klondike's seven columns.",
        minutes=8,
        skill=Skill.BALANCED,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=staircase(face_down(pack[:28]), columns=7), stock=pack[28:])


class WillOTheWisp(SuitAssembler):
    slug = "will-o-the-wisp"
    about = About(
        "Will o' the Wisp",
        Family.WHOLE_SUITS,
        "Spider with one deck, on seven short columns that are quick to clear.",
        minutes=8,
        skill=Skill.BALANCED,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(face_down(pack[:21]), columns=7), stock=pack[21:])


class SimpleSimon(SuitAssembler):
    slug = "simple-simon"
    about = About(
        "Simple Simon",
        Family.WHOLE_SUITS,
        "Spider with one deck, no stock and nothing hidden. It is not simple.",
        minutes=12,
        skill=Skill.ALL,
    )
    stock = None

    def lay_out(self, pack: Cards) -> Deal:
        rounds = (range(1, last + 1) for last in (9, 8, 7, 6, 5, 4, 3, 10))
        return Deal(columns=in_order(pack, *rounds))


class Scorpion(SuitAssembler):
    slug = "scorpion"
    about = About(
        "Scorpion",
        Family.WHOLE_SUITS,
        "Untangle four suits by moving any card, with all that lies on it.",
        minutes=10,
        skill=Skill.MOSTLY,
    )
    build = Build.SAME_SUIT
    lift = Lift.ANY_GROUP
    kings_only = True
    stock = DealRound(needs_full_columns=False)

    def lay_out(self, pack: Cards) -> Deal:
        columns = in_rounds(pack[:49], columns=7)
        hiding = [face_down(cards[:3]) + cards[3:] for cards in columns[:4]]
        return Deal(columns=hiding + columns[4:], stock=pack[49:])


class Wasp(Scorpion):
    slug = "wasp"
    about = About(
        "Wasp",
        Family.WHOLE_SUITS,
        "A milder Scorpion, in which any card may fill an empty column.",
        minutes=10,
        skill=Skill.MOSTLY,
    )
    kings_only = False
