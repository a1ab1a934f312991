"""The kinds of move that a variant has, as a teacher would tell them apart."""

from enum import StrEnum, auto

from variants.assists.foresight import Foresight, Step
from variants.cards import KING
from variants.matching import DOWN
from variants.moves import Move, Pair, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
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
    HOME = auto()
    BUILD = auto()
    BUILD_UP = auto()
    CORNER = auto()  # between King and Ace
    GROUP = auto()
    TO_CELL = auto()
    FROM_CELL = auto()
    FROM_RESERVE = auto()
    REFILL = auto()  # the move that empties a column, which the reserve then fills
    SPACE = auto()
    DRAW = auto()
    FROM_WASTE = auto()
    PARK = auto()
    TURN_OVER = auto()
    DEAL = auto()  # whatever else a stock does
    WHOLE_SUIT = auto()
    TAKE_BACK = auto()


def kinds_in(description: Description) -> list[Kind]:
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    stock, one_pile = description.stock, description.piles.get(description.sole_target, home)
    played = one_pile.build if description.sole_target else None
    has_gaps = column.builds_on is BuildsOn.LEFT_NEIGHBOUR
    build = column.build if column.builds_on is BuildsOn.TOP_CARD and not column.closes_up else None
    parks = column.takes_from is not None and not column.closes_up
    has = {
        Kind.PAIR: description.pairs,
        _home_kind(description): home.takes_cards,
        Kind.PLAY: played,
        Kind.GAP: has_gaps,
        Kind.ROW_START: has_gaps,
        Kind.JUMP: column.closes_up,
        Kind.LONG_JUMP: column.closes_up,
        Kind.BUILD: build,
        Kind.BUILD_UP: build and build.steps != DOWN,
        Kind.CORNER: any(match and match.wraps for match in (build, played)),
        Kind.GROUP: build and column.lift is not Lift.ONE_CARD,
        Kind.TO_CELL: description.by_kind[CELL],
        Kind.FROM_CELL: description.by_kind[CELL],
        Kind.FROM_RESERVE: RESERVE in description.by_kind,
        Kind.REFILL: column.refilled_from,
        Kind.SPACE: column.space is not Space.NOTHING and not (has_gaps or parks),
        Kind.DRAW: isinstance(stock, Draw),
        Kind.FROM_WASTE: description.rule_of(WASTE).lift is not Lift.NOTHING,
        Kind.PARK: parks,
        Kind.TURN_OVER: isinstance(stock, Draw) and stock.passes != 1,
        Kind.DEAL: stock and not isinstance(stock, Draw),
        Kind.TAKE_BACK: home.lift is not Lift.NOTHING,
    }
    return [kind for kind in Kind if has.get(kind)]


def step_of(variant: Variant, position: Position, move: Move) -> Step:
    return Foresight(variant, position, [move], knows_stock=False).first


def kind_of_move(description: Description, step: Step) -> Kind:
    """A move that is of two kinds counts as the one that has more to explain."""
    if not isinstance(step.move, Transfer | Pair):
        if not isinstance(description.stock, Draw):
            return Kind.DEAL
        return Kind.DRAW if step.before[STOCK] else Kind.TURN_OVER
    source, target = step.sources[-1], kind_of(step.landing)
    if kind_of(source) != COLUMN:
        is_parked = target == COLUMN and description.rule_of(COLUMN).takes_from is not None
        return Kind.PARK if is_parked else _FROM[kind_of(source)]
    if isinstance(step.move, Pair):
        return Kind.PAIR
    reserve = description.refill_source(step.before, source)
    if reserve and step.before[reserve] != step.after[reserve]:
        return Kind.REFILL
    if target == COLUMN:
        return _between_columns(description, step)
    if target == CELL:
        return Kind.TO_CELL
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
    return Kind.PLAY if description.sole_target == FOUNDATION else Kind.HOME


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
    return Kind.BUILD_UP if step.lifted[0].rank > step.built_on.rank else Kind.BUILD


def _turns_the_corner(step: Step) -> bool:
    under = step.before.top(step.landing)
    return bool(under and abs(step.lifted[0].rank - under.rank) == KING - 1)
