"""Moves of every game, each with the rest of its line and the reason that is given for it."""

from functools import cache
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from tests.positions import WINS
from tests.soak import rounds
from variants import VARIANTS, from_rules
from variants.assists.purposes import purpose_of
from variants.moves import Merci, Pair, parse_move
from variants.rules.unseen import knows_stock

MOVES_OF_EACH_GAME = rounds(16, 1000)
HOUSE_RULES = [
    'based_on = "fan"\nmerci = true',
    'based_on = "simple-simon"\nmerci = true',
    'based_on = "windmill"\ncrossing = "to-the-centre"',
    'based_on = "crescent"\ncrossing = "both-ways"',
    'based_on = "duchess"\nspaces_from = "reserves-at-once"',
    'based_on = "braid"\nrefills_from_waste = true',
    'based_on = "congress"\nrefills_from_waste = false\nrefills_by_choice = true',
]


class Case(NamedTuple):
    variant: object
    before: object
    line: list
    knows_stock: bool

    @property
    def move(self):
        return self.line[0]

    @property
    def after(self):
        return self.variant.play(self.before, self.move)

    @property
    def card(self):
        return self.before[self.move.source][-self.move.count]

    @property
    def seen(self):
        piles = self.before.items()
        return {c.id for p, cs in piles for c in cs if c.face_up or (p == "s" and self.knows_stock)}

    def later(self):
        positions = accumulate(self.line, self.variant.play, initial=self.before)
        steps = [self._replace(before=p, line=[m]) for p, m in zip(positions, self.line)]  # noqa: B905
        return steps[1:]

    def purpose(self):
        return purpose_of(self.variant, self.before, self.line, knows_stock=self.knows_stock)


@cache
def cases(slug):
    """Moves of a win, and of a game played at random, with the reasons given for them."""
    variant, chance, found = VARIANTS.get(slug) or from_rules(slug), Random(slug), []
    deal, win = WINS.get(slug, (1, []))
    start = position = variant.deal(deal)
    careless = []
    while len(careless) < MOVES_OF_EACH_GAME and (moves := variant.legal_moves(position)):
        if careless and isinstance(careless[-1], Merci):
            moves = moves_from(variant, position, careless[-1].source)
        moves = [move for move in moves if not is_idle_merci(variant, position, move)]
        if not moves:
            break
        careless.append(chance.choice(moves))
        position = variant.play(position, careless[-1])
    for line in ([*map(parse_move, win)], careless):
        positions = [*accumulate(line, variant.play, initial=start)]
        sample = chance.sample(range(len(line)), min(len(line), MOVES_OF_EACH_GAME))
        for n in {*sample, *choices_made(variant, positions, line)}:
            knows = knows_stock(variant, start, map(str, line[:n]))
            found.append(Case(variant, positions[n], line[n : n + 40], knows))
            if isinstance(line[n], Merci):  # as when its card is not played for a long time
                found.append(found[-1]._replace(line=[line[n]]))
    return [(case, case.purpose()) for case in found]


def moves_from(variant, position, pile):
    return [move for move in variant.card_moves(position) if move.source == pile]


def is_idle_merci(variant, position, move):
    """One whose card could not then be played. Nearly all are."""
    is_merci = isinstance(move, Merci)
    return is_merci and not moves_from(variant, variant.play(position, move), move.source)


def choices_made(variant, positions, line):
    """The moves that a game has only once, which a sample would miss."""
    for n, (before, after) in enumerate(pairwise(positions)):
        is_first_built = highest(before) == 1 < highest(after)
        is_chosen = is_first_built and getattr(variant, "chooses_direction", False)
        if is_chosen or before.base != after.base or isinstance(line[n], Merci):
            yield n


def highest(position):
    return max((len(cards) for pile, cards in position.items() if pile[0] == "f"), default=0)


def sources(move):
    return [move.first, move.second] if isinstance(move, Pair) else [getattr(move, "source", "")]
