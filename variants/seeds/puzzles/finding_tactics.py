"""Puzzles in which a tactic has one quickest way."""

import math
from collections.abc import Iterator
from random import Random

from variants.assists.choices import Choice, comes_round, different, likeness, turns_freely
from variants.assists.tactics import CannotTell, Tactic, card_choices, ways_to
from variants.moves import DEAL, Transfer
from variants.position import WASTE, Position
from variants.rules.variant import Variant
from variants.seeds.puzzles.describing import (
    EASIEST,
    FEWEST_WRONG,
    FOR_A_CHOICE,
    FOR_A_STEP,
    Found,
    described,
    puzzle_of,
    written,
)

LENGTHS = 4, 3, 2
MOST_CHOICES = 10
MANY_COLUMNS, LONGEST_COLUMN = 10, 15  # so many stand in two rows on a phone, and must fit


def tactics_in(variant: Variant, deal: int, win: list[Choice]) -> Iterator[Found | None]:
    """Each is a stretch of the win, so it keeps the win."""
    played = [
        n for n, choice in enumerate(win) if not (choice.move == DEAL and turns_freely(variant))
    ]
    gains = [
        (count, tactic)
        for count, n in enumerate(played)
        for tactic in Tactic
        if tactic.is_reached_by(variant, win[n])
    ]
    Random(deal).shuffle(gains)
    for count, tactic in gains:
        for length in LENGTHS:
            if count < length:
                continue
            moves = [win[n] for n in played[count - length + 1 : count + 1]]
            first = played[count - length] + 1
            if asked := _only_way(variant, win[first].before, tactic, moves):
                choices = len(different(card_choices(variant, win[first].before)))
                rating = EASIEST + FOR_A_CHOICE * min(choices, 7) + 3 * FOR_A_STEP * (length - 2)
                line, rest = " ".join(written(win[:first])), win[first : played[count] + 2]
                yield described(
                    puzzle_of(variant, deal, line, written(rest), rating), asked, tactic
                )
                break


def suits_a_puzzle(variant: Variant, start: Position, tactic: Tactic) -> bool:
    sizes = [len(start[column]) for column in variant.columns]
    if tactic is Tactic.SPACE and not all(sizes):
        return False  # to empty a second column would do what the task says, and not count
    return len(sizes) < MANY_COLUMNS or max(sizes) <= LONGEST_COLUMN


def _only_way(variant: Variant, start: Position, tactic: Tactic, moves: list[Choice]) -> str:
    """What to ask for, if no way is as quick but for putting the same cards in other places."""
    if any(c.move == DEAL or c.turns_up or tactic.is_reached_by(variant, c) for c in moves[:-1]):
        return ""
    if not suits_a_puzzle(variant, start, tactic):
        return ""
    # Otherwise a player who turned the stock too far could not get back to the card.
    from_waste = (c for c in moves if isinstance(c.move, Transfer) and c.move.source == WASTE)
    if not all(comes_round(variant, choice.before) for choice in from_waste):
        return ""
    choices = different(card_choices(variant, start))
    if not FEWEST_WRONG < len(choices) <= MOST_CHOICES:
        return ""
    try:
        if any(ways_to(variant, start, tactic, fewer) for fewer in range(1, len(moves))):
            return ""
        ways = ways_to(variant, start, tactic, len(moves))
    except CannotTell:
        return ""
    steps = [sorted(set(names)) for names in zip(*ways, strict=True)]
    is_one_way = tuple(c.name for c in moves) in ways and len(ways) == math.prod(map(len, steps))
    if not is_one_way or any(len({name[:2] for name in names}) > 1 for names in steps):
        return ""
    if sum(choice.name not in steps[0] for choice in choices) < FEWEST_WRONG:
        return ""
    return " ".join(map("/".join, steps)) if _names_one_card(variant, start, steps) else ""


def _names_one_card(variant: Variant, position: Position, steps: list[list[str]]) -> bool:
    """With two packs, a name could also fit a move that is wrong."""
    if not steps:
        return True
    named = [choice for choice in card_choices(variant, position) if choice.name in steps[0]]
    is_plain = len({(c.name, likeness(variant, c.after)) for c in named}) == len(steps[0])
    return is_plain and all(_names_one_card(variant, c.after, steps[1:]) for c in named)
