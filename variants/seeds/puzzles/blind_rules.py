"""Ways to pick a move with no thought. None may do much better than chance in the puzzles."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from variants.assists.choices import Choice, can_be_taken_back, different, make
from variants.moves import Transfer, goes_home
from variants.position import COLUMN, kind_of
from variants.rules.variant import Variant
from variants.seeds.puzzles import Puzzle, Served
from variants.seeds.puzzles.questions import questions_in

MOST_LEAD = 0.09  # over chance, in the puzzles where a rule prefers some moves to others
SLACK = 0.8  # a lead of so many puzzles is always allowed, so that a game can have a first one
ALL = "all"
JUDGED, LEGAL = "moves that are right or wrong", "all legal moves"


def _source_size(choice: Choice) -> int:
    return len(choice.before[choice.move.source]) if isinstance(choice.move, Transfer) else 0


def _builds(choice: Choice) -> bool:
    target = choice.move.target if isinstance(choice.move, Transfer) else "-"
    return kind_of(target) == COLUMN and bool(choice.before[target])


# Each scores a move, given its place in the list. A rule picks among the highest by chance.
RULES: dict[str, Callable[[Variant, Choice, int], int]] = {
    "reversible move": lambda variant, choice, _: can_be_taken_back(variant, choice),
    "foundation move": lambda _, choice, place: goes_home(choice.move),
    "no foundation move": lambda _, choice, place: not goes_home(choice.move),
    "first move": lambda _, choice, place: -place,
    "last move": lambda _, choice, place: place,
    "longest move": lambda _, choice, place: len(choice.lifted),
    "onto a card": lambda _, choice, place: _builds(choice),
    "turns a card up": lambda _, choice, place: choice.turns_up,
    "empties a pile": lambda _, choice, place: _source_size(choice) == len(choice.lifted) > 0,
    "from the tallest pile": lambda _, choice, place: _source_size(choice),
    "leaves most moves": lambda variant, choice, _: len(variant.legal_moves(choice.after)),
}


class Try(NamedTuple):
    among: str
    rule: str
    share: float  # how often it would be right
    chance: float
    has_a_preference: bool


def tries_at(puzzle: Puzzle, served: Served) -> Iterator[Try]:
    """Among the moves that the page judges, and again with those that only wait."""
    variant, position, right = puzzle.variant, puzzle.position, served.accepted[0]
    legal = different(make(variant, position, move) for move in variant.legal_moves(position))
    first, places = next(questions_in(puzzle, served)), {c.name: n for n, c in enumerate(legal)}
    judged = sorted(
        first.right + first.wrong,
        key=lambda c: (len(c.steps), places.get(c.name, len(places)), str(c.move)),
    )
    for among, choices in ((JUDGED, judged), (LEGAL, legal)):
        are_right = [choice.name in right for choice in choices]
        for rule, score in RULES.items():
            scores = [score(variant, choice, place) for place, choice in enumerate(choices)]
            picked = [
                is_right for is_right, s in zip(are_right, scores, strict=True) if s == max(scores)
            ]
            yield Try(among, rule, _mean(picked), _mean(are_right), len(picked) < len(choices))


def _mean(values: list[bool]) -> float:
    return sum(values) / len(values)


@dataclass
class Tally:
    puzzles: int = 0
    found: float = 0
    by_chance: float = 0
    with_a_preference: int = 0

    def add(self, tried: Try) -> None:
        self.puzzles += 1
        self.found += tried.share
        self.by_chance += tried.chance
        self.with_a_preference += tried.has_a_preference

    def has_room_for(self, tried: Try) -> bool:
        lead = self.found + tried.share - self.by_chance - tried.chance
        most = max(MOST_LEAD * (self.with_a_preference + 1), SLACK)
        return tried.share <= tried.chance or lead <= most


class Balance:
    """How each rule has done in each game, and in each theme."""

    def __init__(self) -> None:
        self.tallies: dict[tuple[str, str, str], Tally] = defaultdict(Tally)

    def add(self, served: Served, tries: Sequence[Try]) -> None:
        for tally, tried in self._touched_by(served, tries):
            tally.add(tried)

    def has_room_for(self, served: Served, tries: Sequence[Try]) -> bool:
        return all(tally.has_room_for(tried) for tally, tried in self._touched_by(served, tries))

    def _touched_by(self, served: Served, tries: Sequence[Try]) -> Iterator[tuple[Tally, Try]]:
        for group, tried in product((ALL, served.slug, *served.themes.split()), tries):
            yield self.tallies[group, tried.among, tried.rule], tried
