"""What the legal moves look like to a hand: which card can be carried where."""

from typing import NamedTuple

from variants.base import Variant
from variants.moves import Move, Pair, Transfer, pair_of
from variants.position import CELL, COLUMN, FOUNDATION, WASTE, Position, kind_of


class Option(NamedTuple):
    """Carrying a card to `pile` makes `move`, which leaves it on `landing`."""

    pile: str
    landing: str
    move: Transfer | Pair


def aim(game: Variant, position: Position, source: str, count: int, pile: str) -> Move:
    """The move, legal or not, that a player means by carrying cards to a pile."""
    kind = kind_of(pile)
    if game.pairs:
        is_alone = kind == FOUNDATION or count > 1
        return Transfer(source, FOUNDATION, count) if is_alone else pair_of(source, pile)
    any_of_its_kind = kind == FOUNDATION or (kind == CELL and not position[pile])
    return Transfer(source, kind if any_of_its_kind else pile, count)


def single_click(game: Variant, position: Position, pile: str) -> Move | None:
    """The move, legal or not, for one click on a pile's top card, if that has but one use."""
    described = game.description
    if WASTE in described.targets:
        return Transfer(pile, WASTE)
    if game.pairs and position[pile][-1][:2] in described.wanted(position, game.foundations[0]):
        return Transfer(pile, FOUNDATION)
    return None


def options_by_card(game: Variant, position: Position) -> dict[int, list[Option]]:
    """For every card that can be picked up, by id, where it can be put down."""
    options: dict[int, list[Option]] = {cards[0].id: [] for _, cards in game.liftable(position)}
    for move in game.card_moves(position):
        landing = game.landing(position, move)
        lifts = (
            [(move.first, 1), (move.second, 1)]
            if isinstance(move, Pair)
            else [(move.source, move.count)]
        )
        for source, count in lifts:
            options.setdefault(position[source][-count].id, []).extend(
                Option(pile, landing, move)
                for pile in _piles_named(game, move)
                if pile != source and aim(game, position, source, count, pile) == move
            )
    return options


def _piles_named(game: Variant, move: Transfer | Pair) -> tuple[str, ...]:
    if isinstance(move, Pair):
        return move.first, move.second
    return {FOUNDATION: game.foundations, CELL: game.free_cells}.get(move.target, (move.target,))


def obvious_option(game: Variant, position: Position, options: list[Option]) -> Option | None:
    """Where a single tap sends a card: home, onto a card, into a space, and last to a cell."""

    def reluctance(option: Option) -> int:
        kind = kind_of(option.landing)
        if kind == COLUMN:
            return 1 if position[option.landing] else 2
        return 3 if kind == CELL else 0

    if len(options) > 1 and isinstance(options[0].move, Pair):
        return None  # which partner to use is the whole game
    useful = [option for option in options if not is_idle(game, position, option.move)]
    return min(useful, key=reluctance, default=None)


def is_idle(game: Variant, position: Position, move: Move) -> bool:
    """Whether a move only shifts a whole column into an empty one."""
    return (
        isinstance(move, Transfer)
        and not game.row_length  # where it matters which place a card is in
        and kind_of(move.source) == kind_of(move.target) == COLUMN
        and move.count == len(position[move.source])
        and not position[move.target]
    )
