"""What the column search values in a position, and how hard it tries, for each kind of game."""

from typing import NamedTuple

from variants.building import Builder, Lift
from variants.stocks import DealRound


class Weights(NamedTuple):
    """What each feature of a pile adds to a position's cost."""

    card: int = 0
    face_down: int = 0
    fits: int = 0  # a card built on another that it cannot move with
    on_higher: int = 0  # a card out of sequence on a higher one
    on_lower: int = 0  # or on one no higher
    base: int = 0  # the pile is not empty
    low_base: int = 0  # more, if an Ace is at the bottom, falling to nothing for a King
    blocked: int = 0  # a card under a higher one of its suit
    burial: int = 0  # in sixteenths: an Ace under a break in a run, falling likewise
    mess: int = 0  # times the root of the number of breaks, which favours a few clean piles


class Tactics(NamedTuple):
    widths: tuple[int, ...]  # of the beams to try in turn
    patience: int  # how many moves a beam may make without a new lowest cost
    column: Weights
    waste: Weights = Weights()
    waste_credit: int = 0  # taken off the cost for each card played from the waste


ENDLESS_STOCK = Tactics(
    widths=(1, 2, 4, 8, 16, 32, 64, 128, 256, 512),
    patience=12,
    column=Weights(
        card=60, face_down=200, on_higher=40, on_lower=40, low_base=40, blocked=60, burial=100
    ),
    waste_credit=130,
)
GROUPS = Tactics(
    widths=(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024),
    patience=12,
    column=Weights(
        card=10, face_down=40, on_higher=20, on_lower=20, low_base=10, blocked=10, burial=16
    ),
)
ONE_PASS = Tactics(
    widths=(2, 4, 8, 16, 32, 64, 128, 256, 512),
    patience=4,
    column=Weights(
        card=24, on_higher=10, on_lower=20, base=40, low_base=12, blocked=9, burial=72, mess=8
    ),
    waste=Weights(on_higher=2, on_lower=16, blocked=1, burial=25),
    waste_credit=34,
)
WHOLE_SUITS = Tactics(
    widths=(2, 4, 8, 16, 32, 64, 128, 256, 512),
    patience=6,
    column=Weights(
        card=1,
        face_down=23,
        fits=47,
        on_higher=28,
        on_lower=20,
        base=30,
        low_base=16,
        blocked=3,
        burial=46,
        mess=22,
    ),
)


def tactics_for(rules: Builder) -> Tactics:
    if isinstance(rules.stock, DealRound):
        return WHOLE_SUITS
    if rules.stock and not rules.stock.is_endless:
        return ONE_PASS
    return GROUPS if rules.lift is Lift.ANY_GROUP else ENDLESS_STOCK
