"""The chance of a win at each step of a game, by what the player had seen."""

import math
import time
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from typing import NamedTuple

from variants.moves import DEAL, parse_move
from variants.position import STOCK, WASTE, Position
from variants.rules import unseen
from variants.rules.variant import Variant
from variants.solver.comparing import CHANCES
from variants.solver.solving import BY_REFEREE, search_for

MOST_ESTIMATES = 500  # of a longer game, steps are taken at even intervals


class Estimate(NamedTuple):
    """One step. The chances are None where there is no network for the rules, or no time."""

    at: int  # how many steps come before it
    best: float | None  # with the best move that could be seen
    played: float | None  # with the move played, before any card that it showed
    is_all_seen: bool
    is_a_choice: bool  # there was another move, and this one had not been made here before
    is_wasted: bool  # it moved cards back to where they had all been
    shows_a_card: bool  # other than by a turn of an endless stock, which is only a look


def estimate(
    variant: Variant, start: Position, *steps: str, knows_stock: bool, seconds: float | None
) -> list[Estimate]:
    """After those of the steps comes one of the position in which they end."""
    deadline = time.thread_time() + (math.inf if seconds is None else seconds)
    chances = import_module(CHANCES) if search_for(variant) != BY_REFEREE else None
    found, made, seen = [], set[tuple[Position, str]](), knows_stock
    for at, position, after, is_a_return in _sampled(variant, start, steps):
        seen = seen or unseen.knows_stock(variant, start, steps[:at])
        move = parse_move(steps[at].split()[0]) if at < len(steps) else None
        best = played = None
        if chances and time.thread_time() < deadline:
            best = played = round(chances.chance(variant, position, knows_stock=seen), 4)
            if move:
                played = round(chances.chance_after(variant, position, move, knows_stock=seen), 4)
        hidden = {card.id for card in unseen.unseen_cards(position, knows_stock=seen)}
        is_news = unseen.shows_any(after, hidden) or after.shuffle != position.shuffle
        is_new = bool(move) and (position, str(move)) not in made
        made.add((position, str(move)))
        found.append(
            Estimate(
                at,
                best,
                played,
                is_all_seen=unseen.is_all_seen(variant, position, knows_stock=seen),
                is_a_choice=is_new and len(variant.legal_moves(position)) > 1,
                is_wasted=is_a_return and move != DEAL,
                shows_a_card=is_news and not (move == DEAL and unseen.looks_for_free(variant)),
            )
        )
    return found


def _sampled(
    variant: Variant, position: Position, steps: tuple[str, ...]
) -> Iterator[tuple[int, Position, Position, bool]]:
    """A step's index, the positions on either side, and whether it leads back to an old table."""
    interval, visited = math.ceil(len(steps) / MOST_ESTIMATES), {_table(position)}
    for at, step in enumerate(steps):
        after = reduce(variant.play, step.split(), position)
        if at % interval == 0:
            yield at, position, after, _table(after) in visited
        visited.add(_table(after))
        position = after
    yield len(steps), position, position, False


def _table(position: Position) -> int:
    """A hash that is the same however far the stock has been turned."""
    turned = len(position.get(STOCK, ())) + len(position.get(WASTE, ()))
    return hash(
        (turned, *(cards for pile, cards in position.items() if pile not in (STOCK, WASTE)))
    )
