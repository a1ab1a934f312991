"""For `coach --cpu`: what hints cost the solver, whether following them wins, and their reasons."""

import random
import statistics
import time
from collections import Counter
from functools import partial

from variants import VARIANTS, seeds
from variants.assists.purposes import PLAIN, code_of, purpose_of
from variants.moves import parse_move
from variants.rules.unseen import is_all_seen, knows_stock
from variants.solver import Verdict
from variants.solver.hinting import Hints
from variants.solver.questions import Question, Task


def reply_to(question):
    verdict, words = question.reply(seconds=question.seconds)
    return verdict, words.split()


class Sitting:
    """One deal, with the questions that `games/coach/answers.py` would ask."""

    def __init__(self, variant, seed):
        self.variant, self.start, self.win = variant, variant.deal(seed.deal), seed.line
        self.position, self.played, self.times = self.start, [], []

    @property
    def knows_stock(self):
        return knows_stock(self.variant, self.start, self.played)

    def hints(self):
        began, variant, position = time.process_time(), self.variant, self.position
        ask = partial(Question, variant, position, is_hurried=variant.hides_cards(self.start))
        if not is_all_seen(variant, position, knows_stock=self.knows_stock):
            hints = Hints.from_words(*reply_to(ask(Task.HINT, self.knows_stock, tuple(self.win))))
        elif self.win:
            hints = Hints(Verdict.WINNABLE, tuple(map(parse_move, self.win)))
        else:
            verdict, words = reply_to(ask())
            hints = Hints(verdict, tuple(map(parse_move, words)))
        self.times.append(time.process_time() - began)
        return hints

    def play(self, move):
        self.position, self.win = self.variant.play(self.position, move), []
        self.played.append(str(move))

    def follow(self, counts):
        while not self.variant.is_won(self.position):
            hints = self.hints()
            if hints.verdict is Verdict.UNWINNABLE or not hints.line:
                return
            counts["departures"] += hints.departs_at is not None
            for n, move in enumerate(hints.line):
                rest, knows = hints.line[n:], self.knows_stock
                purpose = purpose_of(self.variant, self.position, rest, knows_stock=knows)
                counts.update(moves=1, plain=code_of(purpose) == PLAIN)
                self.play(move)
            self.win = [*map(str, hints.then)]
        counts["won"] += 1


def first_hints(variant, seed, chance):
    """The seconds for one as dealt, and for one after some moves at random."""
    sitting = Sitting(variant, seed)
    sitting.hints()
    for _ in range(chance.randint(1, 15)):
        if moves := variant.legal_moves(sitting.position):
            sitting.play(chance.choice(moves))
    sitting.hints()
    return sitting.times


def p95(times):
    return 1000 * statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(slugs, hints, games):
    print(f"{'':24}{'p95 ms':>16}\n{'':24}{'fresh':>8}{'played':>8}", end="")
    print(f"{'won':>8}{'moves':>8}{'plain':>8}{'not the best in sight':>24}")
    every_time = []
    for slug in slugs:
        variant, chance, counts = VARIANTS[slug], random.Random(slug), Counter()
        deals = list(seeds.winnable_deals(slug).values())
        chance.shuffle(deals)
        Sitting(variant, deals[-1]._replace(packed_line="")).hints()  # loads the compiled code
        fresh, played = zip(*(first_hints(variant, s, chance) for s in deals[:hints]), strict=True)
        for seed in deals[:games]:
            Sitting(variant, seed).follow(counts)
        every_time += fresh + played
        print(f"{slug:24}{p95(fresh):8.0f}{p95(played):8.0f}{counts['won']:8}", end="")
        print(f"{counts['moves']:8}{counts['plain']:8}{counts['departures']:24}", flush=True)
    print(f"p95 of all {len(every_time)} first hints: {p95(every_time):.0f} ms")
