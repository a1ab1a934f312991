"""What a game's estimates, trials and proofs add up to: its chances, mistakes and accuracy."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from variants.assists.dead_ends import is_dead_end
from variants.position import Position
from variants.rules.variant import Variant
from variants.solver.comparing import Comparison
from variants.solver.reviewing import Estimate

MOST_SUSPECT_MOVES, MOST_SUSPECT_CARDS = 6, 2  # each is put to trials
NOISE = 0.2  # a loss, as a share of the chance, that the estimates show for good moves too
HOPELESS, SLIM = 0.001, 0.02  # chances
UNLUCKY_DROP = 0.15
WASTED_MOVE = 0.05  # as a loss
FEWEST_CHOICES = 5  # for an accuracy, unless one of them was a mistake
STEEPNESS = 25  # so that throwing the game away once in 100 choices is 78% accurate


class Level(NamedTuple):
    """The chance in a stretch of positions."""

    first: int
    last: int
    percent: int
    is_proved: bool


@dataclass
class Assessment:
    """Steps are known by how many come before them. A loss is a share of the chance there was."""

    estimates: list[Estimate]
    last_winnable: int
    first_lost: int
    ending: float | None = None  # the chance, if the steps end in a win or a dead end
    # Of the suspects, as their trials come in.
    moves: dict[int, Comparison] = field(default_factory=dict)
    cards: dict[int, Comparison] = field(default_factory=dict)

    @property
    def suspect_moves(self) -> list[int]:
        """Those that seem to have cost the most."""
        costs = {
            step.at: _seeming_loss(step) * math.sqrt(step.best or 0)
            for step in self.estimates
            if step.is_a_choice and not step.is_all_seen and _seeming_loss(step) > NOISE
        }
        return sorted(costs, key=lambda at: -costs[at])[:MOST_SUSPECT_MOVES]

    @property
    def suspect_cards(self) -> list[int]:
        """The steps whose new cards seem to have cost the most."""
        drops = {
            step.at: step.played - after
            for step, following in pairwise(self.estimates)
            if step.shows_a_card and step.played and following.at == step.at + 1
            if (after := self._chance(following)) is not None and step.played - after > UNLUCKY_DROP
        }
        return sorted(drops, key=lambda at: -drops[at])[:MOST_SUSPECT_CARDS]

    @property
    def mistakes(self) -> list[int]:
        """Only what trials or a proof have confirmed."""
        found = {at for at, trials in self.moves.items() if trials.is_clearly_worse}
        if self._is_thrown_away and self.first_lost == self.last_winnable + 1:
            found.add(self.last_winnable)
        return sorted(found)

    @property
    def unlucky_cards(self) -> list[int]:
        return sorted(at for at, trials in self.cards.items() if trials.wins_clearly_less)

    @property
    def accuracy(self) -> int | None:
        """In percent, from the mean loss of the choices that could be judged."""
        losses = [loss for step in self.estimates if (loss := self._loss(step)) is not None]
        losses += [1.0] * self._is_thrown_away
        unjudged = sum(map(self._is_beyond_judging, self.estimates))
        is_told = self.mistakes or self._is_thrown_away or len(losses) >= FEWEST_CHOICES
        if not (losses and is_told) or (unjudged > len(losses) and not self._is_thrown_away):
            return None
        return round(100 * math.exp(-STEEPNESS * fmean(losses)))

    @property
    def levels(self) -> list[Level]:
        """Estimates stop short of 0 and 100, which are for proofs."""
        levels = []
        for run in self._level_runs():
            percent = round(100 * fmean(self._chance(step) or 0 for step in run))
            is_proved = self._proof(run[0]) is not None
            shown = percent if is_proved else min(max(percent, 1), 99)
            levels.append(Level(run[0].at, run[-1].at, shown, is_proved))
        return levels

    def _level_runs(self) -> Iterator[list[Estimate]]:
        """A chance changes only with a new card or a worse move. Any other wobble is noise."""
        run: list[Estimate] = []
        for step in self.estimates:
            last = run[-1] if run else step
            has_changed = self._proof(step) is None and (last.shows_a_card or self._loss(last))
            is_known = self._chance(step) is not None
            if run and (has_changed or not is_known or self._proof(step) != self._proof(last)):
                yield run
                run = []
            if is_known:
                run.append(step)
        yield from [run] if run else []

    @property
    def _is_thrown_away(self) -> bool:
        """With every card seen, a win was there and then was not."""
        before = [step for step in self.estimates if step.at <= self.last_winnable]
        return bool(before) and before[-1].is_all_seen and self.first_lost <= self.estimates[-1].at

    def _is_beyond_judging(self, step: Estimate) -> bool:
        """A choice for which there is neither a proof nor, with cards unseen, an estimate."""
        is_open = self._proof(step) is None if step.is_all_seen else step.best is None
        return step.is_a_choice and is_open

    def _proof(self, step: Estimate) -> float | None:
        """The solver's verdict is the chance only where the player saw all that it does."""
        if self.ending is not None and step is self.estimates[-1]:
            return self.ending
        if step.is_all_seen and not self.last_winnable < step.at < self.first_lost:
            return float(step.at <= self.last_winnable)
        return None

    def _chance(self, step: Estimate) -> float | None:
        if (proof := self._proof(step)) is not None or step.best is None:
            return proof
        return max(step.best, step.played or 0)

    def _loss(self, step: Estimate) -> float | None:
        """None for a step that was no choice, or that cannot be judged."""
        least = WASTED_MOVE * step.is_wasted
        if not (step.is_a_choice or step.is_wasted):
            return None
        if step.is_all_seen:
            return least if step.at < self.last_winnable else None
        if (trials := self.moves.get(step.at)) and trials.is_clearly_worse:
            if trials.wins_clearly_less:
                return 1 - trials.played_wins / trials.other_wins
            return max(_seeming_loss(step), NOISE)
        if step.best is None or step.best < HOPELESS:
            return None
        if trials and trials.is_as_good:
            return least
        return max(least, (_seeming_loss(step) - NOISE) / 2)  # unconfirmed, so it counts for less


def ending_of(variant: Variant, position: Position) -> float | None:
    if variant.is_won(position):
        return 1
    return 0 if is_dead_end(variant, position) else None


def _seeming_loss(step: Estimate) -> float:
    if step.best is None or step.played is None:
        return 0
    return (step.best - step.played) / max(step.best, SLIM)
