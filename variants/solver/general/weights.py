"""What the search values in each kind of game. `tests/benchmarks/tune_general.py` tunes it."""

from typing import NamedTuple

from variants.cards import KING
from variants.dealing import ONE_DECK
from variants.position import COLUMN, FOUNDATION, RESERVE
from variants.rules.description import BuildsOn, Description, Goal, Lift
from variants.stocks import CloseUp, DealRound, Draw, Redeal, Regather


class Weights(NamedTuple):
    """What each feature of a pile adds to a position's cost. "Low" is nearer the base rank."""

    card: int = 0
    face_down: int = 0
    fits: int = 0  # a card built on another that it cannot move with
    on_higher: int = 0  # a card out of sequence on a higher one
    on_lower: int = 0  # or on one no higher
    on_equal: int = 0  # more, if neither is higher
    skipped: int = 0  # more, for each rank between a card and the higher one that it lies on
    base: int = 0  # the pile is not empty
    low_base: int = 0  # more, if an Ace is at the bottom, falling to nothing for a King
    blocked: int = 0  # a card under a higher one of its suit
    burial: int = 0  # in sixteenths: an Ace under a break in a run, falling likewise
    mess: int = 0  # times the root of the number of breaks, which favours a few clean piles


class Tactics(NamedTuple):
    column: Weights = Weights()
    waste: Weights = Weights()
    other: Weights = Weights()  # cells and reserves
    goal: int = 0  # a card between the player and a win
    stock: int = 0  # a card in the stock
    turn: int = 0  # of an endless stock
    covering: int = 0  # each place that a card helps to cover
    in_order: int = 0  # a card that follows its left neighbour
    dead_gap: int = 0
    match: int = 0  # a gain, for two cards of a line that could go together
    near: int = 0  # more, if they could do so now
    tail: int = 0  # or are both near its end
    wait: int = 0  # in 32nds, for a beam: each turn that a card waits on the table in `waits.py`
    dig: int = 0  # each time that a card must be dug out there
    dug: int = 0  # and each card that lay on it
    novelty: int = 0  # in sixteenths: each position that the best-first search has met like it
    # These are set by hand.
    stage_turns: int = 0  # expansions running, for each stage of the stock; 0 for a single queue
    patience: int = 8  # how many moves a beam may make without a new lowest cost
    exhaustive_share: float = 1  # positions for the exhaustive search, to each of a beam's


_SORTING_SUITS = Weights(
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
)
_PLACES = Tactics(
    Weights(card=34, low_base=-12),
    Weights(card=34, on_higher=2, on_lower=16, blocked=1, burial=25),
    Weights(card=80),
    stock=34,
    novelty=16,
    stage_turns=2,
    patience=3,
    exhaustive_share=16,
)
TACTICS = {
    "endless stock": Tactics(
        Weights(
            card=60, face_down=200, on_higher=40, on_lower=40, low_base=40, blocked=60, burial=100
        ),
        Weights(card=130),
        Weights(card=300, face_down=20),
        stock=130,
        turn=4,
        patience=12,
        exhaustive_share=2,
    ),
    "groups": Tactics(
        Weights(
            card=10, face_down=40, on_higher=20, on_lower=20, low_base=10, blocked=10, burial=16
        ),
        patience=12,
    ),
    "open columns": Tactics(
        Weights(
            card=24,
            fits=8,
            on_higher=10,
            on_lower=20,
            base=40,
            low_base=12,
            blocked=9,
            burial=40,
            mess=8,
        ),
        other=Weights(card=50),
        novelty=16,
        patience=12,
        exhaustive_share=4,
    ),
    "fans": Tactics(Weights(card=24, on_lower=8, blocked=30, burial=20), patience=6),
    "one pass": Tactics(
        Weights(
            card=24,
            face_down=30,
            on_higher=10,
            on_lower=20,
            base=40,
            low_base=12,
            blocked=9,
            burial=72,
            mess=8,
        ),
        Weights(card=34, on_higher=2, on_lower=16, blocked=1, burial=25),
        Weights(card=50),
        stock=34,
        novelty=100,
        stage_turns=4,
        patience=4,
    ),
    "whole suits": Tactics(
        _SORTING_SUITS,
        patience=6,
        exhaustive_share=0.05,
    ),
    "whole suits with no stock": Tactics(
        _SORTING_SUITS, novelty=12, stage_turns=1, patience=14, exhaustive_share=0.2
    ),
    "onto the waste": Tactics(goal=12, stock=-4, covering=2, exhaustive_share=16),
    "pairs": Tactics(waste=Weights(card=2), goal=12, stock=1, covering=2, exhaustive_share=4),
    "pairs in a grid": Tactics(goal=4, exhaustive_share=4),
    "pairs in columns": Tactics(Weights(base=-4), goal=12, exhaustive_share=16),
    "onto one pile": Tactics(Weights(base=-8, mess=-4), goal=12, exhaustive_share=4),
    "discards": Tactics(Weights(card=10, base=8), stock=8, patience=4, exhaustive_share=4),
    "line": Tactics(goal=100, match=4, near=14, tail=4, patience=52, exhaustive_share=0.05),
    "parking": Tactics(
        Weights(card=20, on_higher=6, on_lower=24, base=4, low_base=24, burial=40),
        Weights(card=200),
        wait=20,
        dig=42,
        dug=15,
        novelty=16,
        stage_turns=2,
        patience=3,
        exhaustive_share=0.2,
    ),
    "parking by rank": Tactics(
        Weights(card=10, on_lower=33, on_equal=-9, skipped=4, base=4, low_base=67, burial=14),
        Weights(card=200),
        wait=20,
        dig=42,
        dug=15,
        novelty=16,
        stage_turns=2,
        patience=3,
        exhaustive_share=0.2,
    ),
    "few passes": Tactics(
        Weights(card=24, face_down=40, on_higher=10, on_lower=20, base=8, blocked=10, burial=24),
        Weights(card=50, on_lower=6, blocked=4, burial=6),
        Weights(card=70, on_lower=10, burial=20),
        stock=50,
        novelty=32,
        stage_turns=2,
        patience=4,
        exhaustive_share=8,
    ),
    "dealt on columns": Tactics(
        Weights(card=20, face_down=20, on_higher=20, on_lower=30, base=20, blocked=14, burial=30),
        patience=6,
        exhaustive_share=0.3,
    ),
    "regathered": Tactics(Weights(card=24, on_lower=4, blocked=4, burial=8), exhaustive_share=4),
    "reserves": Tactics(
        Weights(card=73, on_higher=13, on_lower=20, base=8, low_base=5, blocked=26, burial=24),
        other=Weights(card=14),
        novelty=8,
        stage_turns=1,
        patience=16,
        exhaustive_share=2,
    ),
    "whole suits in groups": Tactics(
        Weights(card=1, face_down=40, on_higher=24, on_lower=24, base=16, low_base=16, burial=2),
        patience=10,
        exhaustive_share=2,
    ),
    "piles in order": Tactics(
        other=Weights(on_lower=10, blocked=40, burial=30),
        goal=40,
        novelty=8,
        stage_turns=4,
        exhaustive_share=2,
    ),
    "places": _PLACES,
    "places beside a reserve": _PLACES._replace(wait=120, dig=100, dug=200, exhaustive_share=2),
    "both ends": Tactics(
        Weights(card=24, on_higher=10, on_lower=10, burial=20),
        novelty=16,
        stage_turns=1,
        patience=12,
        exhaustive_share=0.3,
    ),
    "rows": Tactics(goal=30, in_order=-8, dead_gap=20, patience=16, exhaustive_share=0.1),
}


def tactics_name(description: Description) -> str:
    """Some games need other weights than the rest of their kind."""
    column, kind = description.rule_of(COLUMN), kind_of_variant(description)
    has_places = column.holds == 1 and column.takes_from
    names = {
        "piles in order": description.goal is Goal.PILES_IN_ORDER,
        "places beside a reserve": has_places and RESERVE in description.by_kind,
        "places": has_places,
        "parking by rank": column.takes_from
        and column.builds_on is BuildsOn.NONE
        and not description.names_foundations,
        "whole suits with no stock": kind == "whole suits" and not description.stock,
        "both ends": column.build and description.names_foundations,
        "few passes": column.holds and isinstance(description.stock, Draw),
    }
    return next((name for name, fits in names.items() if fits), kind)


def kind_of_variant(description: Description) -> str:
    """The first that fits. The fair player goes by this too."""
    column, stock = description.rule_of(COLUMN), description.stock
    moves_groups = column.lift is Lift.ANY_GROUP
    collects_suits = description.rule_of(FOUNDATION).at_once == KING
    kinds = {
        "rows": description.goal is Goal.ROWS_IN_ORDER,
        "line": description.goal is Goal.ONE_CARD_LEFT,
        "discards": description.goal is Goal.ONE_IN_EACH_COLUMN,
        "pairs in a grid": description.pairs and isinstance(stock, CloseUp),
        "pairs": description.pairs and stock,
        "pairs in columns": description.pairs,
        "parking": column.takes_from,
        "onto the waste": not column.build and stock,
        "onto one pile": not column.build,
        "whole suits in groups": collects_suits and moves_groups,
        "whole suits": collects_suits,
        "dealt on columns": isinstance(stock, DealRound),
        "regathered": isinstance(stock, Regather),
        "fans": isinstance(stock, Redeal) or column.holds,
        "endless stock": stock and stock.is_endless,
        "one pass": stock and description.size > len(ONE_DECK),
        "few passes": stock,
        "groups": moves_groups,
        "reserves": RESERVE in description.by_kind,
    }
    return next((kind for kind, fits in kinds.items() if fits), "open columns")
