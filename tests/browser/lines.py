"""Playing a line in the browser, where each move costs as much as a hundred do in the referee."""

from itertools import groupby

from tests import soak
from tests.browser.table import clicks_to_make
from tests.positions import input_for
from variants import VARIANTS
from variants.moves import DEAL, Pair, parse_move
from variants.position import kind_of
from variants.rules.safe_cards import forced_move

LAST_MOVES = 3


def kind_of_move(variant, position, move):
    """Moves of one kind look the same to the table."""
    later = variant.play(position, move)
    changed = frozenset(kind_of(pile) for pile in position if position[pile] != later[pile])
    if move == DEAL:
        return changed, bool(position.get("s")), position.get("s") is None and position.redeals
    if isinstance(move, Pair):
        return changed
    held, target = position[move.source][-move.count], position[variant.landing(position, move)]
    step = held.rank - target[-1].rank if target and move.target != "f" else bool(target)
    is_round_the_corner = bool(target) and abs(held.rank - target[-1].rank) > 1
    is_forcing = bool(forced_move(variant, later))
    return changed, kind_of(move.source), move.count > 1, step, is_round_the_corner, is_forcing


def turns_of(variant, position, line):
    for move in map(parse_move, line):
        if move != forced_move(variant, position):
            yield position, move
        position = variant.play(position, move)


def play(table, slug, deal, line, by_hand):
    """Gives `by_hand` the selectors for the first move of each kind and for the last few.

    The moves between them are sent through the table's form, all at once, except in a full soak.
    """
    variant, firsts = VARIANTS[slug], {}
    turns = list(turns_of(variant, variant.deal(deal), line))
    for number, turn in enumerate(turns):
        firsts.setdefault(kind_of_move(variant, *turn), number)
    chosen = {*firsts.values(), *range(len(turns))[-LAST_MOVES:]}
    for is_by_hand, numbers in groupby(range(len(turns)), lambda n: soak.IS_FULL or n in chosen):
        if is_by_hand:
            for number in numbers:
                by_hand(*clicks_to_make(variant, *turns[number]))
                table.settled()
        else:
            table.send(*(input_for(variant, *turns[number]) for number in numbers)).settled()
