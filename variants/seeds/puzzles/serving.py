"""Choosing the puzzles to serve, so that no blind rule gets ahead in any game or theme."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path

from variants.assists.choices import can_be_taken_back, choices_along
from variants.rules.variant import Variant
from variants.seeds import puzzles
from variants.seeds.deals import winnable_deals
from variants.seeds.pool import results_in_order
from variants.seeds.puzzles import Puzzle
from variants.seeds.puzzles.blind_rules import Balance, tries_at
from variants.seeds.puzzles.describing import Found, described
from variants.seeds.puzzles.finding import mine
from variants.solver.solving import warm_up


class Collection:
    """The puzzles in a folder. What is added does not depend on where a run was stopped."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.rows = folder, {row[:2]: row for row in puzzles.read(folder)}
        self.served = {row[:2]: row for row in puzzles.read_served(folder) if row[:2] in self.rows}

    @cached_property
    def balance(self) -> Balance:
        balance = Balance()
        for key, row in self.served.items():
            balance.add(row, list(tries_at(self.rows[key], row)))
        return balance

    def served_in(self, variant: Variant) -> list[int]:
        return [deal for slug, deal in self.served if slug == variant.slug]

    @contextmanager
    def growing(self, variant: Variant, workers: int) -> Iterator[Iterator[Found]]:
        """Stores each as it is taken: first from rows not yet looked at, then from later seeds."""
        warm_up(variant)
        rows = sorted(row for row in self.rows.values() if row.slug == variant.slug)
        last_served, last = max(self.served_in(variant), default=0), rows[-1].deal if rows else 0
        unserved = (_as_it_stands(row) for row in rows if row.deal > last_served)
        deals = [deal for deal in winnable_deals(variant.slug) if deal > last]
        with results_in_order(mine, variant, deals, workers, 1) as mined:
            yield self._added_from(chain(unserved, mined))

    def _added_from(self, deals: Iterable[list[Found]]) -> Iterator[Found]:
        for offered in deals:
            fitting = (f for f in offered if self.balance.has_room_for(f.served, f.tries))
            if found := next(fitting, None):
                self.balance.add(found.served, found.tries)
                self.served[key := found.puzzle[:2]] = found.served
                puzzles.append(self.folder, found.served)  # first, as alone it is ignored
                if key not in self.rows:
                    self.rows[key] = found.puzzle
                    puzzles.append(self.folder, found.puzzle)
                yield found


def _as_it_stands(puzzle: Puzzle) -> list[Found]:
    """An answer that can be taken back decides nothing, so it is never served."""
    answer = next(choices_along(puzzle.variant, puzzle.position, puzzle.win))
    found = None if can_be_taken_back(puzzle.variant, answer) else described(puzzle, answer.name)
    return [found] if found else []
