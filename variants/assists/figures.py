"""The figures that a player sees in a variant's piles, by which they are named and taught."""

from itertools import groupby

from variants.caching import cache_by_variant
from variants.cards import KING
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, Space
from variants.rules.piles import Order
from variants.rules.variant import Variant


def own_orders(description: Description) -> list[Order]:
    """For each foundation, where they do not all start from the base rank."""
    homes = [description.piles[home] for home in description.by_kind[FOUNDATION]]
    return [home.order(home.first_rank) for home in homes if home.space is Space.OWN_RANK]


def has_a_centre(description: Description) -> bool:
    """Whether the first foundation is built in one way, and several others in another."""
    orders = own_orders(description)
    return len(orders) > 2 and len({*orders[1:]}) == 1 and orders[0] != orders[1]


def is_a_clock(description: Description) -> bool:
    """Whether each of twelve foundations is built up to its own number."""
    ends = [order[-1] for order in own_orders(description)]
    return ends == [*range(1, 13)] and not description.names_foundations


def runs_both_ways(description: Description) -> bool:
    """Whether each suit has a foundation from its Ace up, and one from its King down."""
    up, suits = tuple(range(1, KING + 1)), description.rule_of(FOUNDATION).suit
    return bool(suits) and own_orders(description) == [up, up[::-1]] * 4


def is_built_card_by_card(description: Description) -> bool:
    """Whether each foundation holds so many cards, in some order, and is no heap of discards."""
    home = description.rule_of(FOUNDATION)
    return bool(home.holds and home.build)


def kinds_reached_from_home(description: Description) -> set[str]:
    """The kinds of pile to which a foundation's top card may go."""
    homes = [description.piles[home] for home in description.by_kind[FOUNDATION]]
    given = [home.gives_to or (COLUMN,) for home in homes if home.lift is not Lift.NOTHING]
    return {kind_of(target) for targets in given for target in targets}


def one_pile(description: Description) -> str:
    """The target on which every card is played, if it is a single pile. Cells only hold them."""
    targets = [target for target in description.targets if target != CELL]
    is_one = len(targets) == 1 == len(description.targets[targets[0]])
    return targets[0] if is_one and not description.pairs else ""


def takes_ranks_above(description: Description) -> bool:
    """Whether each foundation takes only the ranks that the one before it holds."""
    return description.rule_of(FOUNDATION).builds_on is BuildsOn.RANK_ABOVE


def gallery_rows(description: Description) -> list[list[str]]:
    """The columns that start with each rank, where the game is to complete them."""
    columns = description.by_kind[COLUMN] if description.goal is Goal.PILES_IN_ORDER else ()
    return [[*row] for _, row in groupby(columns, lambda pile: description.piles[pile].first_rank)]


def corners(description: Description) -> list[str]:
    """The four places that the reserve refills, where it does not refill the others."""
    places, reserve = description.by_kind[COLUMN], f"{RESERVE}1"
    refilled = [place for place in places if reserve in description.piles[place].refilled_from]
    return refilled if len(refilled) == 4 < len(places) else []


def has_a_pocket(description: Description) -> bool:
    return description.rule_of(RESERVE).is_a_pocket


def has_loose_reserve(variant: Variant) -> bool:
    """Whether the reserve is single cards, which nothing will ever cover."""
    grows, dealt = variant.stock and variant.stock.deals_to_reserves, variant.deal(1)
    piles = variant.description.by_kind.get(RESERVE, ())
    return not grows and len(piles) > 1 and all(len(dealt[pile]) == 1 for pile in piles)


@cache_by_variant
def fixed_base(variant: Variant) -> int | None:
    """The base rank, if every deal has the same and the player has no say in it."""
    first, *others = (variant.deal(number).base for number in range(1, 6))
    return first if first and all(base == first for base in others) else None
