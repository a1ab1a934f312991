"""The moves that the fair player makes next.

Following its lines cannot circle. A line either wins, or ends with something that can happen only
so often (an unseen card is shown, the base rank is chosen, a limited stock or redeal is used, a
finished suit leaves), or ends in a position that is worth more than it began in. That worth is a
whole number that depends only on the position.
While an endless stock is still unseen, cards only go home or turn others up.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from variants.moves import DEAL, Move, Transfer
from variants.position import COLUMN, STOCK, Position, kind_of
from variants.rules.safe_cards import forced_move, safe_move
from variants.rules.unseen import knows_stock as has_seen_stock
from variants.rules.unseen import looks_for_free, shows_any, unseen_cards
from variants.rules.variant import Variant
from variants.solver import solving
from variants.stocks import Draw

# Named, not imported, as compiled code is slow to load. Each has `choices` and `warm_up`.
_PLAYERS = {
    solving.BY_REFEREE: "variants.solver.fair.by_referee",
    solving.ALTERNATING_COLOURS: "variants.solver.fair.sampling",
}
_ANY_OTHER = "variants.solver.fair.looking_ahead"
_SAMPLED_STOCKS = Draw(1, None), Draw(3, None)  # for which its trials have weights
STATES_WITH_ALL_SEEN = 200_000  # for the solver, once the last hidden card has been shown
STATES_BY_REFEREE = 3000  # which is far slower

Line = tuple[Move, ...]


class Turn(NamedTuple):
    position: Position
    knows_stock: bool
    line: Line


def fair_line(variant: Variant, position: Position, *, knows_stock: bool) -> Line:
    """Up to the first move that shows an unseen card. Empty when nothing in sight is of use.

    A line also ends with a move that finishes a suit, which the table then sends away.
    """
    return next(fair_lines(variant, position, knows_stock=knows_stock), ())


def fair_lines(
    variant: Variant, position: Position, *, knows_stock: bool, may_solve: bool = True
) -> Iterator[Line]:
    """As `fair_line`, and then the next best. Read them before asking about another position."""
    if variant.is_won(position):
        return
    if forced := forced_move(variant, position):
        yield (forced,)
        return
    wants_a_look = looks_for_free(variant) and position.get(STOCK) and not knows_stock
    if wants_a_look and not variant.objection(position, DEAL):
        yield from ((move,) for move in _opening(variant, position) if move)
        return
    unseen = {card.id for card in unseen_cards(position, knows_stock=knows_stock)}
    is_known = may_solve and _is_known(variant, position, knows_stock)
    if is_known and (win := _win(variant, position)):
        yield win
    for moves in _player_for(variant).choices(variant, position, knows_stock=knows_stock):
        if line := tuple(_until_news(variant, position, moves, unseen)):
            yield line


def warm_up(variant: Variant) -> None:
    """Compiles the variant's player, or loads it from Numba's cache."""
    solving.warm_up(variant)
    _player_for(variant).warm_up(variant)


def turns(variant: Variant, start: Position, *, may_solve: bool = True) -> Iterator[Turn]:
    """One game with no undo. The last turn has no moves."""
    position, played, knows_stock = start, list[str](), False
    while True:
        lines = fair_lines(variant, position, knows_stock=knows_stock, may_solve=may_solve)
        yield Turn(position, knows_stock, line := next(lines, ()))
        if not line:
            return
        may_solve &= not _is_known(variant, position, knows_stock)  # it would only fail again
        position, played = reduce(variant.play, line, position), [*played, *map(str, line)]
        knows_stock = knows_stock or has_seen_stock(variant, start, played)


def play(variant: Variant, start: Position, *, may_solve: bool = True) -> tuple[bool, Line]:
    """Whether the game is won, and its moves."""
    played = list(turns(variant, start, may_solve=may_solve))
    return variant.is_won(played[-1].position), tuple(m for turn in played for m in turn.line)


def ready_win(variant: Variant, start: Position, states: int) -> Line:
    """The moves of `play`, if it wins and the solver finds their ending within so few states."""
    played: Line = ()
    for position, knows_stock, line in turns(variant, start, may_solve=False):
        if variant.is_won(position):
            return played
        if _is_known(variant, position, knows_stock) and not forced_move(variant, position):
            ending = _win(variant, position, states)
            return ending and played + ending
        played += line
    return ()


def _is_known(variant: Variant, position: Position, knows_stock: bool) -> bool:
    """Every card has been seen, or can be told from those that have."""
    faces = {card[:2] for card in unseen_cards(position, knows_stock=knows_stock)}
    return len(faces) <= 1 and not variant.will_shuffle(position)


def _win(variant: Variant, position: Position, most: int = STATES_WITH_ALL_SEEN) -> Line:
    states = most if variant.hides_cards(variant.deal(1)) else None
    if solving.search_for(variant) == solving.BY_REFEREE:
        states = STATES_BY_REFEREE
    return solving.solve(variant, position.with_piles({}, shuffle=0), states=states).line


def player_name(variant: Variant) -> str:
    search = solving.search_for(variant)
    is_untuned = search == solving.ALTERNATING_COLOURS and variant.stock not in _SAMPLED_STOCKS
    return _ANY_OTHER if is_untuned else _PLAYERS.get(search, _ANY_OTHER)


def _player_for(variant: Variant) -> ModuleType:
    return import_module(player_name(variant))


def _opening(variant: Variant, position: Position) -> tuple[Move | None, ...]:
    """While an endless stock is unseen, best first.

    Where it turns several cards at once, one of them may need a target more than a column does:
    playing it changes which others come to the top. So the look comes before turning up a card.
    """
    if safe := safe_move(variant, position):
        return safe, DEAL
    turning_up = _turning_up(variant, position)
    turns_several = isinstance(variant.stock, Draw) and variant.stock.cards > 1
    return (DEAL, turning_up) if turns_several else (turning_up, DEAL)


def _turning_up(variant: Variant, position: Position) -> Move | None:
    """A move between columns that turns up a card, in the deepest pile that has one.

    Anything else can wait, since a look through an endless stock costs nothing.
    """
    beneath = {
        move: cards
        for move in variant.card_moves(position)
        if isinstance(move, Transfer) and kind_of(move.source) == kind_of(move.target) == COLUMN
        if (cards := position[move.source][: -move.count]) and not cards[-1].face_up
    }
    return max(beneath, key=lambda move: len(beneath[move]), default=None)


def _until_news(
    variant: Variant, position: Position, moves: Iterable[Move], unseen: set[int]
) -> Iterator[Move]:
    for move in moves:
        yield move
        position = variant.play(position, move)
        if shows_any(position, unseen) or forced_move(variant, position):
            return
