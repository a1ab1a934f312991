"""Games that are won by building every card on the foundations, in one order or another."""

from collections.abc import Sequence
from dataclasses import replace

from variants.cards import KING, SUITS
from variants.dealing import Deal
from variants.matching import EITHER_WAY, UP, Build, Crossing, Match, Ranks
from variants.position import FOUNDATION, RESERVE, STOCK, UNCHOSEN, WASTE, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, PileRule, Space
from variants.rules.variant import Variant

__all__ = ["TWO_OF_EACH_SUIT", "Crossing", "FoundationGame", "Ranks"]

TWO_OF_EACH_SUIT = tuple("CCDDHHSS")
CENTRE = f"{FOUNDATION}1"


class FoundationGame(Variant):
    foundation_suits: Sequence[str | None] = tuple(SUITS)
    foundation_build = Build.SAME_SUIT
    foundation_ranks: Sequence[Ranks] = ()  # repeated as needed. Otherwise up from the base rank
    chooses_base = False  # whether the first card to go home sets the base rank
    opens_from_reserve = False  # whether that must be a reserve's card, and the first move
    chooses_direction = False  # whether the first card built on another sets up or down for all
    crossing = Crossing.NEVER
    refills_from_reserve = False  # at once, for as long as it lasts
    refills_from_waste = False  # at once, or from the stock while the waste is empty

    goal = Goal.ALL_HOME

    @property
    def refill_sources(self) -> tuple[str, ...]:
        reserve = (f"{RESERVE}1",) * self.refills_from_reserve
        return reserve + (WASTE, STOCK) * self.refills_from_waste

    def as_dealt(self, deal: Deal) -> Deal:
        return super().as_dealt(replace(deal, base=UNCHOSEN) if self.chooses_base else deal)

    def pile_rules(self) -> dict[str, PileRule]:
        steps = EITHER_WAY if self.chooses_direction else UP
        foundation = PileRule(
            build=Match(steps, self.foundation_build, wraps=True),
            builds_on=BuildsOn.ONE_DIRECTION if self.chooses_direction else BuildsOn.TOP_CARD,
            space=Space.BASE_RANK,
            at_once=1,
            holds=KING,
        )
        return super().pile_rules() | {FOUNDATION: foundation}

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        rule = super().pile_rule(rule, pile, places)
        if kind_of(pile) != FOUNDATION or not self.foundation_ranks:
            return rule
        ranks = self.ranks_of(pile)
        rule = replace(rule, space=Space.OWN_RANK, first_rank=ranks.first)
        rule = replace(rule, build=ranks.match(self.foundation_build), holds=len(ranks.in_order))
        if self.crossing is Crossing.TO_THE_CENTRE:
            rule = replace(rule, rests_after_crossing=pile == CENTRE)
        across = self._crossings_from(pile)
        if rule.lift is not Lift.NOTHING:  # its cards can be taken back
            return replace(rule, gives_to=(*across, *places))
        return replace(rule, lift=Lift.ONE_CARD, gives_to=across) if across else rule

    def _crossings_from(self, foundation: str) -> tuple[str, ...]:
        if self.crossing is Crossing.NEVER:
            return ()
        homes = [f"{FOUNDATION}{n + 1}" for n in range(len(self.foundation_suits))]
        open_homes = [CENTRE] if self.crossing is Crossing.TO_THE_CENTRE else homes
        goes_down = self.ranks_of(foundation).down
        return tuple(home for home in open_homes if self.ranks_of(home).down != goes_down)

    def ranks_of(self, foundation: str) -> Ranks:
        return self.foundation_ranks[(int(foundation[1:]) - 1) % len(self.foundation_ranks)]

    def amended(self, description: Description) -> Description:
        return replace(
            description, chooses_base=self.chooses_base, opens_from_reserve=self.opens_from_reserve
        )
