"""What the review makes of good play and of careless play, and the CPU time that it takes.

python -m tests.benchmarks.review SLUG ... [--deals 20]

Good play is the fair player's, or the solver's win where every card is on show. Careless play is up
to 150 random moves. The deals are the first that the solver can win.
"""

import argparse
import os
import time
from itertools import accumulate, count, islice
from random import Random
from statistics import fmean, median

import django

from variants import VARIANTS
from variants.assists.assessment import Assessment, ending_of
from variants.assists.dead_ends import is_dead_end
from variants.rules.unseen import is_all_seen, knows_stock
from variants.solver import solve
from variants.solver.comparing import compare, try_luck
from variants.solver.fair import player
from variants.solver.questions import SEARCH_SECONDS
from variants.solver.reviewing import estimate

MOST_CARELESS_MOVES = 150


def good_line(variant, start):
    is_open = is_all_seen(variant, start, knows_stock=False)
    return solve(variant, start).line if is_open else player.play(variant, start)[1]


def careless_line(variant, position):
    chance, line = Random(str(position.describe())), []
    while len(line) < MOST_CARELESS_MOVES and not is_dead_end(variant, position):
        if not (moves := variant.legal_moves(position)):
            break
        line.append(chance.choice(moves))
        position = variant.play(position, line[-1])
    return line


def assess(variant, start, line):
    """Asks what games/coach/report.py does, with no server between."""
    from games.coach.turning_point import TurningPoint

    steps, positions = [*map(str, line)], [*accumulate(line, variant.play, initial=start)]
    turn = TurningPoint(positions)
    turn.narrow(lambda at: ((found := solve(variant, at, seconds=SEARCH_SECONDS)).verdict, found))
    estimates = estimate(variant, start, *steps, knows_stock=False, seconds=SEARCH_SECONDS)
    found = Assessment(
        estimates, turn.last_winnable, turn.first_lost, ending_of(variant, positions[-1])
    )

    def tried(ask, at):
        seen = knows_stock(variant, start, steps[:at])
        return ask(variant, positions[at], steps[at], knows_stock=seen, seconds=SEARCH_SECONDS)

    suspects = set(found.suspect_moves)
    if turn.is_lost and turn.is_exact and turn.last_winnable >= 0:
        suspects |= set() if estimates[turn.last_winnable].is_all_seen else {turn.last_winnable}
    found.moves = {at: tried(compare, at) for at in suspects}
    found.cards = {at: tried(try_luck, at) for at in found.suspect_cards}
    return found


def report(variant, play, deals):
    starts = (variant.deal(number) for number in count(1))
    games, seconds = [], []
    for start in islice((each for each in starts if solve(variant, each, seconds=1).line), deals):
        line, began = play(variant, start), time.thread_time()
        games.append(assess(variant, start, line))
        seconds.append(time.thread_time() - began)
    accuracies = [game.accuracy for game in games if game.accuracy is not None]
    mistakes = fmean(len(game.mistakes) for game in games)
    unlucky = fmean(len(game.unlucky_cards) for game in games)
    figures = len(accuracies), median(accuracies or [0]), mistakes, unlucky, median(seconds)
    print(f"{variant.slug:22}{play.__name__:14}", *(f"{n:9.3g}" for n in figures), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", metavar="SLUG")
    parser.add_argument("--deals", type=int, default=20)
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
    django.setup()
    print(" " * 36, *(f"{n:>9}" for n in ("rated", "accuracy", "mistakes", "unlucky", "seconds")))
    for slug in options.games:
        player.warm_up(VARIANTS[slug])
        for way in (good_line, careless_line):
            report(VARIANTS[slug], way, options.deals)
