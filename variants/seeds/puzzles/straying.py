"""Straying from a win, towards positions in which few moves still keep it."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import NamedTuple

from variants.assists.choices import Choice, can_be_taken_back, choices_in, likeness, make
from variants.position import Position
from variants.rules.safe_cards import safe_move
from variants.rules.variant import Variant
from variants.seeds.puzzles import cards_in_play
from variants.seeds.puzzles.proving import Prover, moves_same_card

POSITIONS = 60  # looked at in each deal
FEWEST_CARDS, MOST_CHOICES = 7, 12


class Spot(NamedTuple):
    line: tuple[str, ...]
    position: Position

    def after(self, choice: Choice) -> "Spot":
        return Spot((*self.line, *choice.steps), choice.after)


def tight_spots(prover: Prover, start: Spot, chance: Random) -> Iterator[Spot]:
    """Where only one card seems to have a good move. A walk that gets nowhere begins again."""
    variant, spot, seen = prover.variant, start, set[Hashable]()

    def room(choice: Choice) -> float:
        moves = max(len(variant.legal_moves(choice.after)), 3)
        return moves + 4 * (likeness(variant, choice.after) in seen) + 3 * chance.random()

    for _ in range(POSITIONS):
        spot = _without_safe_cards(variant, spot)
        key, choices = likeness(variant, spot.position), choices_in(variant, spot.position)
        has_space = not all(spot.position[column] for column in variant.columns)
        is_loose = has_space and len(choices) > MOST_CHOICES and spot.line != start.line
        if is_loose or cards_in_play(variant, spot.position) < FEWEST_CARDS:
            spot = start
            continue
        choices.sort(key=room)
        waiting = [choice for choice in choices if can_be_taken_back(variant, choice)]
        hopes: list[Choice] = []
        for choice in choices:
            if choice not in waiting and not prover.loses(choice):
                hopes.append(choice)
                if len(choices) > MOST_CHOICES or not moves_same_card(choice, hopes[0]):
                    break
        else:
            if hopes and key not in seen:
                yield spot
        seen.add(key)
        hopes.sort(key=lambda choice: not prover.glance(choice.after).line)
        onward = hopes or [c for c in waiting if likeness(variant, c.after) not in seen]
        spot = spot.after(onward[0]) if onward else start


def _without_safe_cards(variant: Variant, spot: Spot) -> Spot:
    """To send one home would be too obvious an answer."""
    while move := safe_move(variant, spot.position):
        spot = spot.after(make(variant, spot.position, move))
    return spot
