"""Cards leave the table two at a time."""

from variants.about import About, Family, Skill
from variants.base import Variant
from variants.cards import KING, Cards
from variants.dealing import Deal, one_each
from variants.description import Goal, Host, Lift, PileRule, Space
from variants.layouts import Fan, Layouts, beside_stock, grid, heaps, over_stock
from variants.matching import EQUAL, Match
from variants.position import FOUNDATION, STOCK
from variants.stocks import CloseUp, Draw


class PairingGame(Variant):
    pairs = Match(EQUAL)
    kings_leave_alone = False
    plays_stock = False  # whether the stock's top card lies face up, and can be used

    foundation_suits = (None,)
    column_word = "place"
    one_card_places = True

    def pile_rules(self) -> dict[str, PileRule]:
        alone = Space.KING if self.kings_leave_alone else Space.NOTHING
        return super().pile_rules() | {
            FOUNDATION: PileRule(host=Host.NONE, space=alone, at_once=1),
            STOCK: PileRule(Lift.ONE_CARD if self.plays_stock else Lift.NOTHING),
        }


class Pyramid(PairingGame):
    slug = "pyramid"
    about = About(
        "Pyramid",
        Family.QUICK,
        "Take the pyramid apart in pairs that add up to 13.",
        minutes=4,
        skill=Skill.BALANCED,
    )
    pairs = Match(total=KING)
    kings_leave_alone = True
    stock = Draw(passes=3)
    plays_stock = True
    covered_by = {
        f"t{place}": (f"t{place + row}", f"t{place + row + 1}")
        for place, row in enumerate((row for row in range(1, 7) for _ in range(row)), 1)
    }

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:28]), stock=pack[28:], waste=())

    def layouts(self) -> Layouts:
        base = self.columns[-7:]
        tall = over_stock(heaps(self.covered_by, base, rise=0.7), self.piles, Fan.TOP_ASIDE)
        wide = beside_stock(heaps(self.covered_by, base, rise=0.45), self.piles, Fan.TOP_ASIDE)
        return Layouts(tall, wide, low=wide)


class MonteCarlo(PairingGame):
    slug = "monte-carlo"
    about = About(
        "Monte Carlo",
        Family.QUICK,
        "Remove neighbours of equal rank, then close up the gaps and look again.",
        minutes=4,
        skill=Skill.LITTLE,
    )
    stock = CloseUp()
    row_length = 5
    pairs_must_touch = True
    goal = Goal.ALL_HOME

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:25]), stock=pack[25:])

    def layouts(self) -> Layouts:
        square = grid(self.columns, 0, 0, across=self.row_length)
        wide = beside_stock(square, self.piles)
        return Layouts(over_stock(square, self.piles), wide, low=wide)
