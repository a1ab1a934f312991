"""What the fair player values in each kind of game.

These are apart from the general search's weights, which count on seeing the hidden cards. The
grades of the seeds depend on them.
"""

from typing import NamedTuple

from variants.rules.description import Description
from variants.solver.general.weights import Tactics, Weights, kind_of_variant


class Style(NamedTuple):
    tactics: Tactics
    shown: int = 0  # the gain for each unseen card that a line turns up
    move: int = 1  # the cost of each move, which keeps options open and lines short
    deal: int = 1000  # the cost of using an unseen stock while a line could turn up a card
    states: int = 1000  # for one answer, while cards are unseen


BUILDING = Style(
    Tactics(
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
        Weights(card=50),
        Weights(card=80),
        stock=50,
        turn=1,
    ),
    shown=60,
    move=2,
)

STYLES = {
    "groups": Style(
        Tactics(Weights(card=1, face_down=100, on_higher=20, on_lower=20, burial=6)),
        shown=100,
        move=4,
        states=30_000,
    ),
    "fans": Style(Tactics(Weights(card=24)), states=5000),
    "one pass": Style(
        Tactics(
            Weights(
                card=24,
                on_higher=10,
                on_lower=20,
                base=40,
                low_base=12,
                blocked=9,
                burial=72,
                mess=8,
            ),
            Weights(card=45, on_higher=2, on_lower=16, blocked=1, burial=25),
            Weights(card=50),
            stock=34,
        ),
        states=500,
    ),
    "whole suits": Style(
        Tactics(
            Weights(
                card=1,
                face_down=23,
                fits=25,
                on_higher=40,
                on_lower=40,
                base=40,
                low_base=16,
                burial=10,
                mess=22,
            )
        ),
        shown=60,
        move=2,
        states=6000,
    ),
    "onto the waste": Style(Tactics(goal=12, covering=2), shown=4),
    "pairs": Style(Tactics(waste=Weights(card=2), goal=12, stock=1, covering=2)),
    "pairs in a grid": Style(Tactics(goal=4)),
    "whole suits in groups": Style(
        Tactics(Weights(card=1, face_down=40, on_higher=24, on_lower=24, base=16, low_base=16)),
        states=2000,
    ),
    "discards": Style(Tactics(Weights(card=10, base=8))),
    "parking": Style(
        Tactics(
            Weights(card=20, on_higher=6, on_lower=24, base=4, low_base=24, burial=40),
            Weights(card=200),
        )
    ),
    "rows": Style(Tactics(goal=30, in_order=-8, dead_gap=20), states=10_000),
}


def style_of(description: Description) -> Style:
    return STYLES.get(kind_of_variant(description), BUILDING)
