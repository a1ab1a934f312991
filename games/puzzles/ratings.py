"""Elo ratings, in which a first try is a match between the player and the puzzle."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, F, Sum
from django.utils import timezone

from games.models import Player
from games.puzzles.models import FIRST_RATING, Attempt, PuzzleRating
from variants.seeds.puzzles import Puzzle, served

# The most that one try moves a rating. A newcomer's moves faster, to find their level.
NEWCOMER_STAKE, PLAYER_STAKE, PUZZLE_STAKE = 80, 32, 16
NEWCOMER_TRIES = 10


class PlayerRating(NamedTuple):
    points: int
    tries: int

    def change_by(self, surprise: float) -> int:
        return round(surprise * (NEWCOMER_STAKE if self.tries < NEWCOMER_TRIES else PLAYER_STAKE))


def key_of(puzzle: Puzzle) -> str:
    return f"{puzzle.slug} {puzzle.deal}"


def rating_of_player(player: Player | None) -> PlayerRating:
    """A sum of changes, so that a guest's simply add to the member's at a login."""
    rated = Attempt.objects.filter(player=player).rated()
    found = rated.aggregate(change=Sum("rating_change", default=0), tries=Count("pk"))
    return PlayerRating(FIRST_RATING + found["change"], found["tries"])


def rating_of_puzzle(puzzle: Puzzle) -> int:
    moved = PuzzleRating.objects.filter(key=key_of(puzzle)).first()
    return puzzle.rating + (moved.change if moved else 0)


def surprise_at(player: PlayerRating, puzzle: Puzzle, *, was_solved: bool) -> float:
    return was_solved - 1 / (1 + 10 ** ((rating_of_puzzle(puzzle) - player.points) / 400))


@transaction.atomic
def record_first_try(attempt: Attempt, puzzle: Puzzle | None, *, was_solved: bool) -> None:
    """Without a puzzle it is a mistake of the player's own, which has no rating."""
    surprise, result = 0.0, dict[str, object](was_solved=was_solved, tried_at=timezone.now())
    if puzzle:
        player, facts = rating_of_player(attempt.player), served().get(puzzle[:2])
        surprise = surprise_at(player, puzzle, was_solved=was_solved)
        change = player.change_by(surprise)
        result |= {"rating_change": change, "rating_after": player.points + change}
        result["themes"] = facts.themes if facts else ""
    if not Attempt.objects.filter(pk=attempt.pk, was_solved=None).update(**result):
        return
    vars(attempt).update(result)
    if puzzle:
        PuzzleRating.objects.bulk_create([PuzzleRating(attempt.key)], ignore_conflicts=True)
        rating = PuzzleRating.objects.filter(key=attempt.key)
        rating.update(change=F("change") - round(surprise * PUZZLE_STAKE))
