"""Which puzzle comes next, and which belongs to a day."""

import heapq
import random
from datetime import date
from functools import cache
from typing import NamedTuple

from django.http import QueryDict

from games.models import Player
from games.puzzles.models import Attempt
from games.puzzles.ratings import key_of, rating_of_player, ratings_of
from games.puzzles.themes import THEME_NAMES
from games.stats.daily import FIRST_DAY
from variants import VARIANTS
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, Theme, served, shipped

NEAREST = 30  # in rating, of which one is picked by chance

# A day's puzzle must never change, so neither may these. The files are only appended to.
DAILY_ROWS = 2000
SERVED_FROM, DAILY_SERVED_ROWS = date(2027, 1, 1), 1500
DAILY_STRIDE = 763  # prime to the rows, so each comes once; and long, so the game changes daily


class Wanted(NamedTuple):
    """The game or theme that a player is training, if any."""

    slug: str = ""
    theme: str = ""

    @classmethod
    def asked_in(cls, query: QueryDict) -> "Wanted":
        """As much of it as has puzzles."""
        slug, theme = query.get("variant", ""), query.get("theme", "")
        offered = cls(slug, theme), cls(theme=theme), cls(slug)
        return next((wanted for wanted in offered if any(wanted) and wanted.puzzles()), cls())

    @property
    def query(self) -> dict[str, str]:
        return {
            name: value for name, value in zip(("variant", "theme"), self, strict=True) if value
        }

    @property
    def theme_name(self) -> str:
        return str(THEME_NAMES[Theme(self.theme)])

    def puzzles(self) -> list[Puzzle]:
        rows = (row for row in served().values() if self.slug in ("", row.slug))
        return [shipped()[row[:2]] for row in rows if self.theme in ("", *row.themes.split())]


def next_puzzle(player: Player | None, wanted: Wanted, other_than: str = "") -> Puzzle:
    """An untried one for as long as there are any, and then one that is still unsolved."""
    is_solved = dict(Attempt.objects.filter(player=player).rated().values_list("key", "is_solved"))
    level, puzzles = rating_of_player(player).points, wanted.puzzles()
    puzzles = [puzzle for puzzle in puzzles if key_of(puzzle) != other_than] or puzzles
    if not (untried := [puzzle for puzzle in puzzles if key_of(puzzle) not in is_solved]):
        return random.choice([each for each in puzzles if not is_solved[key_of(each)]] or puzzles)
    ratings = ratings_of(untried)

    def distance(puzzle: Puzzle) -> tuple[int, float]:
        """Many share a rating, and the first in the file would all be of one game."""
        return abs(ratings[key_of(puzzle)] - level), random.random()

    return random.choice(heapq.nsmallest(NEAREST, untried, key=distance))


def puzzle_on(day: date) -> Puzzle:
    place = (day - FIRST_DAY).days * DAILY_STRIDE
    if day < SERVED_FROM:
        return list(shipped().values())[place % DAILY_ROWS]
    return shipped()[list(served())[place % DAILY_SERVED_ROWS]]


@cache
def variants_with_puzzles() -> dict[str, Variant]:
    slugs = {slug for slug, _ in served()}
    return {slug: variant for slug, variant in VARIANTS.items() if slug in slugs}
