"""The kinds of move that a variant has, as a teacher would tell them apart."""

from enum import StrEnum, auto

from variants.assists import effects, figures
from variants.assists.steps import Step
from variants.cards import KING
from variants.matching import DOWN, EITHER_WAY, UP
from variants.moves import Merci, Pair, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, kind_of
from variants.rules.description import BuildsOn, Description, Lift, Space
from variants.rules.variant import Variant
from variants.stocks import Draw


class Kind(StrEnum):
    """In the order of a lesson: what the game is about, then its tools, then the rarer moves."""

    PAIR = auto()
    SINGLE = auto()  # a card that needs no partner
    PLAY = auto()  # on the one pile that takes cards
    DISCARD = auto()
    GAP = auto()
    ROW_START = auto()
    JUMP = auto()
    LONG_JUMP = auto()
    BASE = auto()  # the first card home, whose rank the player chooses
    DIRECTION = auto()  # the first card built on a foundation, up or down
    HOME = auto()
    OTHER_HOME = auto()  # to a foundation that runs the other way from the first
    NEXT_HOME = auto()  # the start of one that takes only the ranks of the one before
    RANK_ABOVE = auto()  # and a later card of it
    BUILD = auto()
    BUILD_UP = auto()
    CORNER = auto()  # between King and Ace
    GROUP = auto()
    TO_CELL = auto()
    FROM_CELL = auto()
    TO_RESERVE = auto()
    FROM_RESERVE = auto()
    REFILL = auto()  # the move that empties a column, which is then filled at once
    SPACE = auto()
    DRAW = auto()
    FROM_WASTE = auto()
    PARK = auto()
    TURN_OVER = auto()
    DEAL = auto()  # whatever else a stock does
    WHOLE_SUIT = auto()
    TAKE_BACK = auto()
    CROSS = auto()  # from one foundation to another
    MERCI = auto()


def kinds_in(description: Description) -> list[Kind]:
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    stock, one_pile = description.stock, figures.one_pile(description)
    played = description.piles.get(one_pile, home).build if one_pile else None
    has_gaps = column.builds_on is BuildsOn.LEFT_NEIGHBOUR
    build = None if has_gaps or column.closes_up else column.build
    parks = column.takes_from is not None and not column.closes_up
    leaves_for = figures.kinds_reached_from_home(description)
    has = {
        Kind.PAIR: description.pairs,
        _home_kind(description): home.takes_cards,
        Kind.PLAY: played,
        Kind.BASE: description.chooses_base,
        Kind.DIRECTION: home.builds_on is BuildsOn.ONE_DIRECTION,
        Kind.OTHER_HOME: any(_runs_back(description, f) for f in description.by_kind[FOUNDATION]),
        Kind.NEXT_HOME: figures.takes_ranks_above(description),
        Kind.RANK_ABOVE: figures.takes_ranks_above(description),
        Kind.GAP: has_gaps,
        Kind.ROW_START: has_gaps,
        Kind.JUMP: column.closes_up,
        Kind.LONG_JUMP: column.closes_up,
        Kind.BUILD: build,
        Kind.BUILD_UP: build and build.steps == EITHER_WAY,
        Kind.CORNER: any(match and match.wraps for match in (build, played)),
        Kind.GROUP: build and column.lift is not Lift.ONE_CARD,
        Kind.TO_CELL: description.by_kind[CELL],
        Kind.FROM_CELL: description.by_kind[CELL],
        Kind.TO_RESERVE: description.rule_of(RESERVE).takes_cards,
        Kind.FROM_RESERVE: RESERVE in description.by_kind,
        Kind.REFILL: column.refilled_from and not _are_always_refilled(description),
        Kind.SPACE: column.space is not Space.NOTHING and not (has_gaps or parks),
        Kind.DRAW: isinstance(stock, Draw),
        Kind.FROM_WASTE: description.rule_of(WASTE).lift is not Lift.NOTHING,
        Kind.PARK: parks and not _are_always_refilled(description),
        Kind.TURN_OVER: isinstance(stock, Draw) and stock.passes != 1,
        Kind.DEAL: stock and not isinstance(stock, Draw),
        Kind.TAKE_BACK: COLUMN in leaves_for,
        Kind.CROSS: FOUNDATION in leaves_for,
        Kind.MERCI: description.merci,
    }
    return [kind for kind in Kind if has.get(kind)]


def _runs_back(description: Description, home: str) -> bool:
    builds = description.rule_of(FOUNDATION).build, description.piles[home].build
    return {build.steps for build in builds if build} == {UP, DOWN}


def _are_always_refilled(description: Description) -> bool:
    """If so, a refill is part of every move from a place, and the waste is never parked."""
    places = [description.piles[place] for place in description.by_kind[COLUMN]]
    return all(place.holds == 1 and WASTE in place.refilled_from for place in places)


def kind_of_move(variant: Variant, step: Step) -> Kind:
    """A move that is of two kinds counts as the one that has more to explain."""
    description = variant.description
    if not isinstance(step.move, Transfer | Pair):
        if not isinstance(description.stock, Draw):
            return Kind.DEAL
        return Kind.DRAW if step.before[STOCK] else Kind.TURN_OVER
    source, target = step.sources[-1], kind_of(step.landing)
    if isinstance(step.move, Merci):
        return Kind.MERCI
    if effects.sets_the_base(variant, step):
        return Kind.BASE
    if effects.direction_set(variant, step):
        return Kind.DIRECTION
    if target == RESERVE:
        return Kind.TO_RESERVE
    if kind_of(source) == target == FOUNDATION:
        return Kind.CROSS
    if target == COLUMN and not step.built_on and description.rule_of(COLUMN).lift.skips_sizes:
        return Kind.SPACE  # where a column cannot be split, spaces are for cards from elsewhere
    if kind_of(source) != COLUMN:
        is_parked = target == COLUMN and description.rule_of(COLUMN).takes_from is not None
        return Kind.PARK if is_parked else _FROM[kind_of(source)]
    if isinstance(step.move, Pair):
        return Kind.PAIR
    reserve = description.refill_source(step.before, source)
    is_refilled = reserve and step.before[reserve] != step.after[reserve]
    if is_refilled and not _are_always_refilled(description):
        return Kind.REFILL
    if target == COLUMN:
        return _between_columns(description, step)
    if target == CELL:
        return Kind.TO_CELL
    if description.piles[step.landing].above:
        return Kind.RANK_ABOVE if step.before[step.landing] else Kind.NEXT_HOME
    if target == FOUNDATION and _runs_back(description, step.landing):
        return Kind.OTHER_HOME
    kind = Kind.PLAY if target == WASTE else _home_kind(description)
    return Kind.CORNER if kind is Kind.PLAY and _turns_the_corner(step) else kind


_FROM = {
    CELL: Kind.FROM_CELL,
    RESERVE: Kind.FROM_RESERVE,
    WASTE: Kind.FROM_WASTE,
    STOCK: Kind.FROM_WASTE,
    FOUNDATION: Kind.TAKE_BACK,
}


def _home_kind(description: Description) -> Kind:
    home = description.rule_of(FOUNDATION)
    if description.pairs:
        return Kind.SINGLE
    if home.at_once == KING:
        return Kind.WHOLE_SUIT
    if home.builds_on is BuildsOn.ANY_COLUMN:
        return Kind.DISCARD
    return Kind.PLAY if figures.one_pile(description) == FOUNDATION else Kind.HOME


def _between_columns(description: Description, step: Step) -> Kind:
    rule = description.piles[step.landing]
    if rule.builds_on is BuildsOn.LEFT_NEIGHBOUR:
        return Kind.GAP if rule.left_neighbour else Kind.ROW_START
    if rule.closes_up:
        source, target = map(description.by_kind[COLUMN].index, (step.sources[0], step.landing))
        return Kind.JUMP if source - target == 1 else Kind.LONG_JUMP
    if not step.built_on:
        return Kind.SPACE
    if len(step.lifted) > 1:
        return Kind.GROUP
    if _turns_the_corner(step):
        return Kind.CORNER
    goes_up = step.lifted[0].rank == step.built_on.rank + 1
    return Kind.BUILD_UP if goes_up else Kind.BUILD


def _turns_the_corner(step: Step) -> bool:
    under = step.before.top(step.landing)
    return bool(under and abs(step.lifted[0].rank - under.rank) == KING - 1)
