"""Games in which cards are built down on columns and up on foundations."""

from dataclasses import replace

from variants.dealing import Deal
from variants.foundations import FoundationGame
from variants.layouts import Layouts, columns_under_piles
from variants.matching import DOWN, EITHER_WAY, Build, Match
from variants.position import COLUMN, FOUNDATION, RESERVE
from variants.rules.description import Description, Lift, PileRule, Space, SpacesFrom

__all__ = ["Build", "Builder", "Lift", "SpacesFrom"]


class Builder(FoundationGame):
    build: Build
    builds = True  # whether a card may go on another in a column at all
    either_way = False  # whether columns are built up as well as down
    wraps = False  # whether King and Ace are neighbours
    lift = Lift.ONE_CARD
    run_build: Build | None = None  # how cards must lie to move together, if not as they are built
    refills = True
    kings_only = False  # whether an empty column needs a King
    last_rank_only = False  # or a card of the rank that goes home last
    spaces_from = SpacesFrom.ANYWHERE
    spaces_take_one = False  # card, and never a run
    most_in_a_column = 0  # or 0 for any number
    reserve_only_refills = False  # until one card is left in it
    runs_need_room = False  # in the cells and spaces, to have been moved card by card
    takes_back = False  # whether a card may leave a foundation
    pocket = False  # a reserve for one card or run from a column, once the stock is empty
    pocket_returns_whole = False
    merci = False  # once, after any last redeal, a buried card may come to the top of its column

    def layouts(self) -> Layouts:
        return columns_under_piles(self.slots)

    def as_dealt(self, deal: Deal) -> Deal:
        return super().as_dealt(replace(deal, reserves=[*deal.reserves, *[()] * self.pocket]))

    def pile_rules(self) -> dict[str, PileRule]:
        rules = super().pile_rules()
        space = Space.KING if self.kings_only else Space.ANY_CARD
        space = Space.BELOW_BASE if self.last_rank_only else space
        build = Match(EITHER_WAY if self.either_way else DOWN, self.build, self.wraps)
        rules[COLUMN] = PileRule(
            lift=self.lift,
            run=Match(DOWN, self.run_build or self.build, self.wraps),
            build=build if self.builds else None,
            space=space if self.refills else Space.NOTHING,
            holds=self.most_in_a_column,
            needs_room=self.runs_need_room,
            refilled_from=self.refill_sources,
            spaces_from=self.spaces_from,
            space_takes_one=self.spaces_take_one,
        )
        if self.takes_back:
            rules[FOUNDATION] = replace(rules[FOUNDATION], lift=Lift.ONE_CARD)
        if self.reserve_only_refills:
            rules[RESERVE] = PileRule(Lift.LAST_CARD)
        if self.pocket:
            rules[RESERVE] = PileRule(
                Lift.WHOLE_PILE if self.pocket_returns_whole else Lift.ANY_GROUP,
                space=Space.ANY_CARD,
                spaces_from=SpacesFrom.COLUMNS,
                needs_empty_stock=bool(self.stock),
            )
        return rules

    def amended(self, description: Description) -> Description:
        return replace(super().amended(description), merci=self.merci)
