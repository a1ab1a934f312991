"""Games played carelessly to a standstill, and a plain search that says whether they are dead.

Nothing here is shared with `variants/assists/dead_ends.py`, which it is there to check.
"""

from collections import deque
from random import Random
from typing import NamedTuple

from variants.position import Position
from variants.stocks import Regather

PATIENCE = 40  # moves without progress


class Moment(NamedTuple):
    position: Position
    line: list[str]
    seen: frozenset[int]  # the ids of the cards that have been face up


def face_up(position):
    return frozenset(card.id for cards in position.values() for card in cards if card.face_up)


def unplayed(position):
    return sum(len(cards) for pile, cards in position.items() if pile[0] in "swr")


def is_progress(variant, moment, later):
    now = moment.position
    return (
        variant.cards_left(later) < variant.cards_left(now)
        or later.shuffle != now.shuffle
        or unplayed(later) < unplayed(now)
        or not face_up(later) <= moment.seen
    )


def careless_game(variant, deal, longest=1000):
    """Each moment. The player takes any progress in sight, or else tries any new position.

    No card is taken back off a foundation, as sending it home again would pass for progress.
    """
    chance, position = Random(deal), variant.deal(deal)
    moment, visited, idle = Moment(position, [], face_up(position)), {position}, 0
    while idle < PATIENCE and len(moment.line) < longest:
        yield moment
        moves = (move for move in variant.legal_moves(position) if not str(move).startswith("f"))
        tries = [(move, variant.play(position, move)) for move in moves]
        if variant.is_won(position) or not (tries := [t for t in tries if t[1] not in visited]):
            return
        chance.shuffle(tries)
        tries.sort(key=lambda t: str(t[0]) == "deal")
        gain = next((t for t in tries if is_progress(variant, moment, t[1])), None)
        (move, position), idle = gain or tries[0], 0 if gain else idle + 1
        visited.add(position)
        moment = Moment(position, [*moment.line, str(move)], moment.seen | face_up(position))


def is_dead(variant, moment, most):
    """By trying every legal move. None if there are more than `most` positions to try."""
    is_ordered = variant.one_card_places or isinstance(variant.stock, Regather)

    def key(position):
        piles = frozenset((p[0] if p[0] in "tc" else p, cards) for p, cards in position.items())
        return position if is_ordered else (piles, position.redeals)

    if variant.is_won(moment.position):
        return False
    found, waiting = {key(moment.position)}, deque([moment.position])
    while waiting:
        if len(found) > most:
            return None
        position = waiting.popleft()
        for move in variant.legal_moves(position):
            if (name := key(later := variant.play(position, move))) not in found:
                if is_progress(variant, moment, later):
                    return False
                found.add(name)
                waiting.append(later)
    return True
