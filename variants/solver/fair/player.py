"""The moves that the fair player makes next.

Following its lines cannot circle. A line either wins, or ends with something that can happen only
so often (an unseen card is shown, a shuffle is used, a finished suit leaves), or ends at a lower
cost than it began with. The cost is a whole number that depends only on the position, and each game
has one. While an endless stock is still unseen, cards only go home or turn others up.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType

from variants.autoplay import forced_move, safe_move
from variants.base import Variant
from variants.moves import DEAL, Move, Transfer
from variants.position import COLUMN, STOCK, Position, kind_of
from variants.solver import solving
from variants.unseen import knows_stock as has_seen_stock
from variants.unseen import shows_any, unseen_cards

# Named, not imported, as compiled code is slow to load. Each has `choose` and `warm_up`.
_PLAYERS = {
    solving.BY_REFEREE: "variants.solver.fair.by_referee",
    solving.OPEN_GAMES: "variants.solver.fair.by_referee",
    solving.ENDLESS_STOCK: "variants.solver.fair.sampling",
    solving.GENERAL: "variants.solver.fair.looking_ahead",
}


def fair_line(rules: Variant, position: Position, *, knows_stock: bool) -> tuple[Move, ...]:
    """Up to the first move that shows an unseen card. Empty when nothing in sight is of use.

    A line also ends with a move that finishes a suit, which the table then sends away.
    """
    if rules.is_won(position):
        return ()
    if forced := forced_move(rules, position):
        return (forced,)
    if rules.stock and rules.stock.is_endless and position.get(STOCK) and not knows_stock:
        return (safe_move(rules, position) or _turning_up(rules, position) or DEAL,)
    moves = _player_for(rules).choose(rules, position, knows_stock=knows_stock)
    return tuple(_until_news(rules, position, moves, knows_stock=knows_stock))


def warm_up(rules: Variant) -> None:
    """Compiles the game's player, or loads it from Numba's cache."""
    _player_for(rules).warm_up(rules)


def play_out(rules: Variant, start: Position) -> Iterator[tuple[Position, bool]]:
    """Each position in which the player is asked, and whether it knows the stock, to the end."""
    position, steps = start, list[str]()
    while True:
        knows_stock = has_seen_stock(rules, start, steps)
        yield position, knows_stock
        if not (line := fair_line(rules, position, knows_stock=knows_stock)):
            return
        for move in line:
            position = rules.play(position, move)
        steps += map(str, line)


def wins(rules: Variant, deal: int) -> bool:
    *_, (end, _) = play_out(rules, rules.deal(deal))
    return rules.is_won(end)


def _player_for(rules: Variant) -> ModuleType:
    return import_module(_PLAYERS[solving.search_for(rules)])


def _turning_up(rules: Variant, position: Position) -> Move | None:
    """A move between columns that turns up a card, in the deepest pile that has one.

    Anything else can wait, since a look through an endless stock costs nothing.
    """
    beneath = {
        move: cards
        for move in rules.card_moves(position)
        if isinstance(move, Transfer) and kind_of(move.source) == kind_of(move.target) == COLUMN
        if (cards := position[move.source][: -move.count]) and not cards[-1].face_up
    }
    return max(beneath, key=lambda move: len(beneath[move]), default=None)


def _until_news(
    rules: Variant, position: Position, moves: Iterable[Move], *, knows_stock: bool
) -> Iterator[Move]:
    unseen = {card.id for card in unseen_cards(position, knows_stock=knows_stock)}
    for move in moves:
        yield move
        position = rules.play(position, move)
        if shows_any(position, unseen) or forced_move(rules, position):
            return
