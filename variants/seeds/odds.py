"""How often each variant can be won, as the solver's benchmark measured it."""

import csv
from functools import cache
from typing import NamedTuple

from variants.seeds.deals import FOLDER
from variants.words.shares import percent

FILE = "odds.txt"


class Odds(NamedTuple):
    """Of the first `tried` deals, with a second's search for each."""

    tried: int
    won: int
    lost: int

    @property
    def undecided(self) -> int:
        return self.tried - self.won - self.lost

    @property
    def percent_won(self) -> int | float:
        return percent(self.won, self.tried)

    @property
    def least_percent(self) -> float:
        """Of the deals that can be won. Rounded down, to a tenth where it is under one."""
        return 100 * self.won // self.tried or 1000 * self.won // self.tried / 10

    @property
    def is_close(self) -> bool:
        """Whether the undecided deals could add little to that."""
        return self.undecided <= self.tried / 50


@cache
def all_odds() -> dict[str, Odds]:
    rows = csv.DictReader((FOLDER / FILE).read_text().splitlines(), delimiter="\t")
    return {row["game"]: Odds(*(int(row[name]) for name in Odds._fields)) for row in rows}
