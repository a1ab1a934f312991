"""Elo ratings, in which a first try is a match between the player and the puzzle."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, F, Sum

from games.models import Player
from games.puzzles.models import Attempt, PuzzleRating
from variants.seeds.puzzles import Puzzle

FIRST_RATING = 1100
# The most that one try moves a rating. A newcomer's moves faster, to find their level.
NEWCOMER_STAKE, PLAYER_STAKE, PUZZLE_STAKE = 80, 32, 16
NEWCOMER_TRIES = 10


class PlayerRating(NamedTuple):
    points: int
    tries: int


def key_of(puzzle: Puzzle) -> str:
    return f"{puzzle.slug} {puzzle.deal}"


def rating_of_player(player: Player | None) -> PlayerRating:
    """A sum of changes, so that a guest's simply add to the member's at a login."""
    rated = Attempt.objects.filter(player=player, is_mistake=False, was_solved__isnull=False)
    found = rated.aggregate(change=Sum("rating_change", default=0), tries=Count("pk"))
    return PlayerRating(FIRST_RATING + found["change"], found["tries"])


def rating_of_puzzle(puzzle: Puzzle) -> int:
    moved = PuzzleRating.objects.filter(key=key_of(puzzle)).first()
    return puzzle.rating + (moved.change if moved else 0)


@transaction.atomic
def record_first_try(attempt: Attempt, puzzle: Puzzle | None, *, was_solved: bool) -> None:
    """Without a puzzle it is a mistake of the player's own, which has no rating."""
    surprise, change = 0.0, 0
    if puzzle:
        player = rating_of_player(attempt.player)
        surprise = was_solved - 1 / (1 + 10 ** ((rating_of_puzzle(puzzle) - player.points) / 400))
        change = round(
            surprise * (NEWCOMER_STAKE if player.tries < NEWCOMER_TRIES else PLAYER_STAKE)
        )
    untried = Attempt.objects.filter(pk=attempt.pk, was_solved=None)
    if not untried.update(was_solved=was_solved, rating_change=change):
        return
    attempt.was_solved, attempt.rating_change = was_solved, change
    if puzzle:
        PuzzleRating.objects.bulk_create([PuzzleRating(attempt.key)], ignore_conflicts=True)
        rating = PuzzleRating.objects.filter(key=attempt.key)
        rating.update(change=F("change") - round(surprise * PUZZLE_STAKE))
