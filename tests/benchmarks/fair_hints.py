"""How often following the fair hints wins: python -m tests.benchmarks.fair_hints [DEALS]"""

import random
import sys

from variants import VARIANTS
from variants.autoplay import forced_move
from variants.fair_hints import fair_hint
from variants.solver import is_open

MOST_RANDOM_MOVES = 1000


def wins(rules, deal, choose):
    position = rules.deal(deal)
    for _ in range(MOST_RANDOM_MOVES):
        if rules.is_won(position) or not (move := forced_move(rules, position) or choose(position)):
            break
        position = rules.play(position, move)
    return rules.is_won(position)


def report(rules, deals):
    chance = random.Random(1)
    players = (
        lambda position: fair_hint(rules, position),
        lambda position: chance.choice(rules.legal_moves(position) or [None]),
    )
    hinted, at_random = (sum(wins(rules, deal, player) for deal in deals) for player in players)
    print(f"{rules.slug:18}{hinted:7}{at_random:8}", flush=True)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    print(f"{f'Wins in {count}':18}{'hints':>7}{'random':>8}")
    for variant in VARIANTS.values():
        if not is_open(variant):
            report(variant, range(1, count + 1))
