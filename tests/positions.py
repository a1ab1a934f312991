"""Positions and known wins for tests."""

import csv
from itertools import chain, count, cycle
from pathlib import Path
from typing import NamedTuple

from variants import VARIANTS
from variants.cards import Card
from variants.moves import DEAL, Pair, parse_move
from variants.position import Position
from variants.rules.safe_cards import forced_move


class Win(NamedTuple):
    deal: int
    line: list[str]


# One winning line for each game, recorded with PySolFC 3.6.1.
with (Path(__file__).parent / "data" / "wins.tsv").open() as _file:
    WINS = {
        row["variant"]: Win(int(row["deal"]), row["line"].split())
        for row in csv.DictReader(_file, delimiter="\t")
    }

LOST_AT_THIRD = ("beleaguered-castle", 471, ["t3-t4", "t7-f", "t8-t3", "t6-f"])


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
    variant = VARIANTS[slug]
    position = variant.deal(deal)
    for move in moves:
        position = variant.play(position, move)
    return position


def card_ids(position):
    return {str(card): card.id for cards in position.values() for card in cards}


def input_for(variant, position, move):
    """The one input that makes a move."""
    move = parse_move(str(move))
    if move == DEAL:
        return "click s"
    if isinstance(move, Pair):
        return f"move {position.top(move.first).id} {move.second}"
    return f"move {position[move.source][-move.count].id} {variant.landing(position, move)}"


def inputs_for(slug, deal, moves):
    """The inputs that play a line. Forced moves need none."""
    variant, inputs = VARIANTS[slug], []
    position = variant.deal(deal)
    for move in moves:
        if not forced_move(variant, position):
            inputs.append(input_for(variant, position, move))
        position = variant.play(position, move)
    return inputs


def endless_inputs():
    """For FreeCell deal 1: the 6 of spades goes between a cell and the 7 of diamonds."""
    variant = VARIANTS["freecell"]
    position = variant.deal(1)
    for move in chain(["t8-c", "t1-c"], cycle(["c2-t8", "t8-c"])):
        yield input_for(variant, position, move)
        position = variant.play(position, move)
