"""The moves that the fair player makes next.

Following its lines cannot circle. A line either wins, or ends with something that can happen only
so often (an unseen card is shown, a shuffle is used, a finished suit leaves), or ends at a lower
cost than it began with. The cost is a whole number that depends only on the position, and each game
has one. While an endless stock is still unseen, cards only go home or turn others up.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType

from variants.moves import DEAL, Move, Transfer
from variants.position import COLUMN, STOCK, Position, kind_of
from variants.rules.safe_cards import forced_move, safe_move
from variants.rules.unseen import knows_stock as has_seen_stock
from variants.rules.unseen import shows_any, unseen_cards
from variants.rules.variant import Variant
from variants.solver import solving

# Named, not imported, as compiled code is slow to load. Each has `choose` and `warm_up`.
_PLAYERS = {
    solving.BY_REFEREE: "variants.solver.fair.by_referee",
    solving.OPEN_GAMES: "variants.solver.fair.by_referee",
    solving.ENDLESS_STOCK: "variants.solver.fair.sampling",
    solving.GENERAL: "variants.solver.fair.looking_ahead",
}


def fair_line(variant: Variant, position: Position, *, knows_stock: bool) -> tuple[Move, ...]:
    """Up to the first move that shows an unseen card. Empty when nothing in sight is of use.

    A line also ends with a move that finishes a suit, which the table then sends away.
    """
    if variant.is_won(position):
        return ()
    if forced := forced_move(variant, position):
        return (forced,)
    if variant.stock and variant.stock.is_endless and position.get(STOCK) and not knows_stock:
        return (safe_move(variant, position) or _turning_up(variant, position) or DEAL,)
    moves = _player_for(variant).choose(variant, position, knows_stock=knows_stock)
    return tuple(_until_news(variant, position, moves, knows_stock=knows_stock))


def warm_up(variant: Variant) -> None:
    """Compiles the game's player, or loads it from Numba's cache."""
    _player_for(variant).warm_up(variant)


def play_out(variant: Variant, start: Position) -> Iterator[tuple[Position, bool]]:
    """Each position in which the player is asked, and whether it knows the stock, to the end."""
    position, steps = start, list[str]()
    while True:
        knows_stock = has_seen_stock(variant, start, steps)
        yield position, knows_stock
        if not (line := fair_line(variant, position, knows_stock=knows_stock)):
            return
        for move in line:
            position = variant.play(position, move)
        steps += map(str, line)


def wins(variant: Variant, deal: int) -> bool:
    *_, (end, _) = play_out(variant, variant.deal(deal))
    return variant.is_won(end)


def _player_for(variant: Variant) -> ModuleType:
    return import_module(_PLAYERS[solving.search_for(variant)])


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
    variant: Variant, position: Position, moves: Iterable[Move], *, knows_stock: bool
) -> Iterator[Move]:
    unseen = {card.id for card in unseen_cards(position, knows_stock=knows_stock)}
    for move in moves:
        yield move
        position = variant.play(position, move)
        if shows_any(position, unseen) or forced_move(variant, position):
            return
