"""Games that each have a rule like no other's."""

from dataclasses import replace

from variants.about import About, Family, Skill
from variants.cards import ACE, KING, RANKS, Cards
from variants.dealing import Deal, face_down, in_rounds, one_each, take_out, without
from variants.layouts import Layouts, columns_beside_reserve, few_columns, figures, one_line
from variants.matching import EQUAL, UP, Build, Match
from variants.position import COLUMN, FOUNDATION, WASTE, kind_of
from variants.rules.description import BuildsOn, Goal, Lift, PileRule, Space
from variants.rules.variant import Variant
from variants.stocks import DealRound, Draw


class AcesUp(Variant):
    slug = "aces-up"
    about = About(
        "Aces Up",
        Family.QUICK,
        "Discard any card that a higher one of its suit outranks, until four Aces remain.",
        minutes=3,
        skill=Skill.LITTLE,
        also_called=("Idiot's Delight", "Firing Squad"),
    )
    foundation_suits = (None,)
    stock = DealRound(needs_full_columns=False)
    goal = Goal.ONE_IN_EACH_COLUMN

    def pile_rules(self) -> dict[str, PileRule]:
        lower = tuple((rank, tuple(range(2, KING + 1 if rank == ACE else rank))) for rank in RANKS)
        outranked = Match(suits=Build.SAME_SUIT, exceptions=lower)
        return super().pile_rules() | {
            COLUMN: PileRule(Lift.ONE_CARD, space=Space.ANY_CARD),
            FOUNDATION: PileRule(build=outranked, builds_on=BuildsOn.ANY_COLUMN, at_once=1),
        }

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack[:4]), stock=pack[4:])

    def layouts(self) -> Layouts:
        return few_columns(self.piles)


class Accordion(Variant):
    slug = "accordion"
    about = About(
        "Accordion",
        Family.PUZZLES,
        "Fold a line of 52 cards into one, by matching suits or ranks.",
        minutes=12,
        skill=Skill.ALL,
        also_called=("Methuselah", "Tower of Babel"),
    )
    column_word = "place"
    one_card_places = True
    foundation_suits = (None,)
    goal = Goal.ONE_CARD_LEFT
    jumps_forward = False  # whether a card may go on a later one too

    def pile_rules(self) -> dict[str, PileRule]:
        place = PileRule(Lift.ONE_CARD, build=Match(EQUAL, or_same_suit=True), closes_up=True)
        return super().pile_rules() | {COLUMN: place}

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        if kind_of(pile) != COLUMN:
            return rule
        at = places.index(pile)
        earlier = places[at::-1][1:4:2] if self.jumps_forward else []
        return replace(rule, takes_from=(*earlier, *places[at:][1:4:2]))

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(pack))

    def layouts(self) -> Layouts:
        return one_line(self.piles)


class SirTommy(Variant):
    slug = "sir-tommy"
    about = About(
        "Sir Tommy",
        Family.PUZZLES,
        "One of the oldest. Park each card on one of four piles until its turn comes.",
        minutes=5,
        skill=Skill.BALANCED,
        also_called=("Old Patience", "Numerica"),
    )
    foundation_suits = (None,) * 4
    stock = Draw(needs_empty_waste=True)
    goal = Goal.ALL_HOME

    def pile_rules(self) -> dict[str, PileRule]:
        column = PileRule(
            Lift.ONE_CARD, builds_on=BuildsOn.NONE, space=Space.ANY_CARD, takes_from=(WASTE,)
        )
        home = PileRule(build=Match(UP), space=Space.BASE_RANK, at_once=1, holds=KING)
        return super().pile_rules() | {COLUMN: column, FOUNDATION: home}

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=[()] * 4, stock=pack, waste=())

    def layouts(self) -> Layouts:
        return columns_beside_reserve(self.piles)


class Calculation(SirTommy):
    slug = "calculation"
    about = About(
        "Calculation",
        Family.PUZZLES,
        "Four foundations that climb in ones, twos, threes and fours.",
        minutes=12,
        skill=Skill.MOSTLY,
        also_called=("Broken Intervals",),
    )

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        if kind_of(pile) != FOUNDATION:
            return rule
        return replace(rule, build=Match((int(pile[1:]),), wraps=True), space=Space.NOTHING)

    def lay_out(self, pack: Cards) -> Deal:
        starters = tuple(take_out(pack, rank)[0][-1] for rank in (1, 2, 3, 4))
        return Deal([()] * 4, foundations=starters, stock=without(pack, starters), waste=())


class Osmosis(Variant):
    slug = "osmosis"
    about = About(
        "Osmosis",
        Family.PUZZLES,
        "Ranks seep down: a card goes home once its rank lies in the row above.",
        minutes=5,
        skill=Skill.LITTLE,
        also_called=("Treasure Trove",),
    )
    column_word = "pile"
    foundation_suits = (None,) * 4
    stock = Draw(cards=3, passes=None)
    goal = Goal.ALL_HOME

    def pile_rules(self) -> dict[str, PileRule]:
        home = PileRule(
            build=Match(or_same_suit=True),
            builds_on=BuildsOn.RANK_ABOVE,
            space=Space.BASE_RANK,
            at_once=1,
            holds=KING,
        )
        return super().pile_rules() | {FOUNDATION: home}

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        if kind_of(pile) != FOUNDATION or (number := int(pile[1:])) == 1:
            return rule
        return replace(rule, above=f"{FOUNDATION}{number - 1}")

    def lay_out(self, pack: Cards) -> Deal:
        columns = in_rounds(face_down(pack[:16]), columns=4)
        return Deal(columns, foundations=pack[16:17], base=pack[16].rank, stock=pack[17:], waste=())

    def layouts(self) -> Layouts:
        return figures.rows_of_foundations(self.slots)
