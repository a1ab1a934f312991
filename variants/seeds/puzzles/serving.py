"""Choosing the puzzles to serve, so that no blind rule gets ahead in any game."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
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
    """One game's puzzles in a folder. What is added does not depend on where a run was stopped."""

    def __init__(self, variant: Variant, folder: Path) -> None:
        self.variant, self.folder, self.balance = variant, folder, Balance()
        self.rows = {p.deal: p for p in puzzles.read(folder) if p.slug == variant.slug}
        own = (row for row in puzzles.read_served(folder) if row.slug == variant.slug)
        self.served = {row.deal: row for row in own if row.deal in self.rows}
        for deal, row in self.served.items():
            self.balance.add(list(tries_at(self.rows[deal], row)))

    @contextmanager
    def growing(self, workers: int) -> Iterator[Iterator[Found]]:
        """Stores each as it is taken: first from rows not yet looked at, then from later seeds."""
        warm_up(self.variant)
        last_served, last = max(self.served, default=0), max(self.rows, default=0)
        unserved = (_as_it_stands(p) for deal, p in sorted(self.rows.items()) if deal > last_served)
        deals = [deal for deal in winnable_deals(self.variant.slug) if deal > last]
        with results_in_order(mine, self.variant, deals, workers, 1) as mined:
            yield self.added_from(chain(unserved, mined))

    def added_from(self, deals: Iterable[list[Found]]) -> Iterator[Found]:
        for offered in deals:
            if found := next((f for f in offered if self.balance.has_room_for(f.tries)), None):
                self.balance.add(found.tries)
                self.served[found.puzzle.deal] = found.served
                puzzles.append(self.folder, found.served)  # first, as alone it is ignored
                if found.puzzle.deal not in self.rows:
                    puzzles.append(self.folder, found.puzzle)
                yield found


def _as_it_stands(puzzle: Puzzle) -> list[Found]:
    """An answer that can be taken back decides nothing, so it is never served."""
    answer = next(choices_along(puzzle.variant, puzzle.position, puzzle.win))
    found = None if can_be_taken_back(puzzle.variant, answer) else described(puzzle, answer.name)
    return [found] if found else []
