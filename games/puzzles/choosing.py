"""Which puzzle comes next, and which belongs to a day."""

import heapq
import random
from datetime import date
from functools import cache

from games.models import Player
from games.puzzles.models import Attempt, PuzzleRating
from games.puzzles.ratings import key_of, rating_of_player
from games.stats.daily import FIRST_DAY
from variants import VARIANTS
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, shipped

NEAREST = 30  # in rating, of which one is picked by chance

# A day's puzzle must never change, so neither may these. The file is only appended to.
DAILY_ROWS = 2000
DAILY_STRIDE = 763  # prime to the rows, so each comes once; and long, so the game changes daily


def next_puzzle(player: Player | None, slug: str = "", other_than: str = "") -> Puzzle:
    """An untried one, for as long as there are any."""
    tried = Attempt.objects.filter(player=player, was_solved__isnull=False)
    done = set(tried.values_list("key", flat=True))
    changes = dict(PuzzleRating.objects.values_list("key", "change"))
    wanted = rating_of_player(player).points
    puzzles = [puzzle for puzzle in shipped().values() if slug in ("", puzzle.slug)]
    puzzles = [puzzle for puzzle in puzzles if key_of(puzzle) != other_than] or puzzles
    if not (untried := [puzzle for puzzle in puzzles if key_of(puzzle) not in done]):
        return random.choice(puzzles)

    def distance(puzzle: Puzzle) -> int:
        return abs(puzzle.rating + changes.get(key_of(puzzle), 0) - wanted)

    return random.choice(heapq.nsmallest(NEAREST, untried, key=distance))


def puzzle_on(day: date) -> Puzzle:
    return list(shipped().values())[(day - FIRST_DAY).days * DAILY_STRIDE % DAILY_ROWS]


@cache
def variants_with_puzzles() -> dict[str, Variant]:
    slugs = {slug for slug, _ in shipped()}
    return {slug: variant for slug, variant in VARIANTS.items() if slug in slugs}
