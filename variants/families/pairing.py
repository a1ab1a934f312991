"""Cards leave the table two at a time."""

from variants.about import About, Family, Skill
from variants.cards import KING, Cards
from variants.dealing import Deal, Shuffler, in_rounds, one_each
from variants.layouts import (
    Fan,
    Layouts,
    beside_stock,
    columns_under_piles,
    figures,
    grid,
    heaps,
    over_stock,
    two_rows,
)
from variants.matching import EQUAL, Match
from variants.position import COLUMN, FOUNDATION, STOCK, Position
from variants.rules.description import BuildsOn, Goal, Lift, PileRule, Space, SpacesFrom
from variants.rules.variant import Variant
from variants.stocks import CloseUp, DealRound, Draw, Stock


class PairingGame(Variant):
    pairs = Match(EQUAL)
    kings_leave_alone = False
    refills = False  # whether a column's top card may move to an empty column
    plays_stock = False  # whether the stock's top card lies face up, and can be used

    foundation_suits = (None,)
    column_word = "place"
    one_card_places = True

    def pile_rules(self) -> dict[str, PileRule]:
        alone = Space.KING if self.kings_leave_alone else Space.NOTHING
        spaces = PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, spaces_from=SpacesFrom.COLUMNS)
        return super().pile_rules() | {
            COLUMN: spaces if self.refills else PileRule(Lift.ONE_CARD),
            FOUNDATION: PileRule(builds_on=BuildsOn.NONE, space=alone, at_once=1),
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
    stock: Stock | None = Draw(passes=3)
    plays_stock = True
    covered_by = {
        f"t{place}": (f"t{place + level}", f"t{place + level + 1}")
        for place, level in enumerate((level for level in range(1, 7) for _ in range(level)), 1)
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
        also_called=("Weddings",),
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


class FourteenOut(PairingGame):
    slug = "fourteen-out"
    about = About(
        "Fourteen Out",
        Family.QUICK,
        "Clear twelve open columns in pairs that add up to 14.",
        minutes=5,
        skill=Skill.ALL,
        also_called=("Take Fourteen",),
    )
    pairs = Match(total=14)
    column_word = "column"
    one_card_places = False

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack, columns=12))

    def layouts(self) -> Layouts:
        return two_rows(self.piles)


class Nestor(PairingGame):
    slug = "nestor"
    about = About(
        "Nestor",
        Family.QUICK,
        "Clear eight open columns in pairs of one rank, with four spare cards to help.",
        minutes=5,
        skill=Skill.ALL,
    )
    column_word = "column"
    one_card_places = False
    goal = Goal.ALL_HOME

    def shuffled(self, shuffler: Shuffler) -> Cards:
        """A rank that comes twice in a column is changed for a later card, up to 1000 times."""
        cards = [*reversed(super().shuffled(shuffler))]
        for end in range(6, 49, 6):
            for _ in range(1000):
                ranks = [card.rank for card in cards[end - 6 : end]]
                if not (repeats := [rank for n, rank in enumerate(ranks) if rank in ranks[:n]]):
                    break
                one = end - 6 + ranks.index(repeats[0])
                other = end + shuffler.below(len(cards) - end)
                cards[one], cards[other] = cards[other], cards[one]
        return tuple(cards)

    def is_misdeal(self, dealt: Position) -> bool:
        return any(len({card.rank for card in dealt[column]}) < 6 for column in self.columns)

    def lay_out(self, pack: Cards) -> Deal:
        columns = [pack[first : first + 6] for first in range(0, 48, 6)]
        return Deal(columns=columns, reserves=one_each(pack[48:]))

    def layouts(self) -> Layouts:
        return columns_under_piles(self.piles)


class Giza(Pyramid):
    slug = "giza"
    about = About(
        "Giza",
        Family.QUICK,
        "Pyramid with every card on show: eight piles of three replace the stock.",
        minutes=6,
        skill=Skill.ALL,
    )
    stock = None
    plays_stock = False
    goal = Goal.ALL_HOME

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(reserves=in_rounds(pack[:24], columns=8), columns=one_each(pack[24:]))

    def layouts(self) -> Layouts:
        return figures.pyramid_and_reserves(self.piles, self.covered_by)


class Baroness(PairingGame):
    slug = "baroness"
    about = About(
        "Baroness",
        Family.QUICK,
        "Deal five cards at a time, and remove the pairs that add up to 13.",
        minutes=4,
        skill=Skill.BALANCED,
        also_called=("Five Piles", "Thirteens"),
    )
    pairs = Match(total=KING)
    kings_leave_alone = True
    refills = True
    column_word = "column"
    one_card_places = False
    stock = DealRound(needs_full_columns=False, rest_to_reserves=True)
    goal = Goal.ALL_HOME

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:5]), reserves=[(), ()], stock=pack[5:])

    def layouts(self) -> Layouts:
        return columns_under_piles(self.piles)
