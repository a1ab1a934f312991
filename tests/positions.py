"""Positions and known wins for tests."""

import csv
from itertools import count
from pathlib import Path
from typing import NamedTuple

from variants import VARIANTS
from variants.cards import Card
from variants.position import Position


class Win(NamedTuple):
    deal: int
    line: list[str]


# One winning line for each game, recorded with PySolFC 3.6.1.
with (Path(__file__).parent / "data" / "wins.tsv").open() as _file:
    WINS = {
        row["variant"]: Win(int(row["deal"]), row["line"].split())
        for row in csv.DictReader(_file, delimiter="\t")
    }


def position_of(slug, redeals=0, **piles):
    """The named piles as given, and every other pile empty."""
    ids = count()
    return Position(
        {
            pile: tuple(Card.parse(code, next(ids)) for code in piles.get(pile, "").split())
            for pile in VARIANTS[slug].piles
        },
        redeals,
    )


def up_to(top):
    """A foundation's cards: up_to("3H") is "AH 2H 3H"."""
    card = Card.parse(top)
    return " ".join(str(Card(rank, card.suit)) for rank in range(1, card.rank + 1))


def after(slug, deal, moves):
    rules = VARIANTS[slug]
    position = rules.deal(deal)
    for move in moves:
        position = rules.play(position, move)
    return position


def card_ids(position):
    return {str(card): card.id for cards in position.values() for card in cards}
