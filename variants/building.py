"""Games in which cards are built down on columns and up on foundations."""

from collections.abc import Sequence

from variants.cards import KING, SUITS
from variants.layouts import Layouts, columns_under_piles
from variants.matching import DOWN, EITHER_WAY, UP, Build, Match
from variants.position import COLUMN, FOUNDATION, RESERVE
from variants.rules.description import Goal, Lift, PileRule, Space
from variants.rules.variant import Variant

__all__ = ["Build", "Builder", "Lift"]


class Builder(Variant):
    build: Build
    either_way = False  # whether columns are built up as well as down
    wraps = False  # whether King and Ace are neighbours
    lift = Lift.ONE_CARD
    run_build: Build | None = None  # how cards must lie to move together, if not as they are built
    refills = True
    kings_only = False  # whether an empty column needs a King
    last_rank_only = False  # or a card of the rank that goes home last
    most_in_a_column = 0  # or 0 for any number
    refills_from_reserve = False  # at once, for as long as it lasts
    runs_need_room = False  # in the cells and spaces, to have been moved card by card
    takes_back = False  # whether a card may leave a foundation

    foundation_suits: Sequence[str | None] = tuple(SUITS)
    goal = Goal.ALL_HOME

    def layouts(self) -> Layouts:
        return columns_under_piles(self.slots)

    def pile_rules(self) -> dict[str, PileRule]:
        space = Space.KING if self.kings_only else Space.ANY_CARD
        space = Space.BELOW_BASE if self.last_rank_only else space
        column = PileRule(
            lift=self.lift,
            run=Match(DOWN, self.run_build or self.build, self.wraps),
            build=Match(EITHER_WAY if self.either_way else DOWN, self.build, self.wraps),
            space=space if self.refills else Space.NOTHING,
            holds=self.most_in_a_column,
            needs_room=self.runs_need_room,
            refilled_from=f"{RESERVE}1" if self.refills_from_reserve else "",
        )
        foundation = PileRule(
            lift=Lift.ONE_CARD if self.takes_back else Lift.NOTHING,
            build=Match(UP, Build.SAME_SUIT, wraps=True),
            space=Space.BASE_RANK,
            at_once=1,
            holds=KING,
        )
        return super().pile_rules() | {COLUMN: column, FOUNDATION: foundation}
