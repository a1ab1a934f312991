"""Elo ratings, in which a first try is a match between the player and the puzzle."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, F, Sum
from django.utils import timezone

from games.models import Player
from games.puzzles.models import FIRST_RATING, Attempt, PuzzleRating
from variants.seeds.puzzles import Puzzle, served, shipped

# The most that one try moves a rating. A newcomer's moves faster, to find their level.
NEWCOMER_STAKE, PLAYER_STAKE, PUZZLE_STAKE = 80, 32, 16
NEWCOMER_TRIES = 10


class PlayerRating(NamedTuple):
    points: int
    tries: int

    def surprise_at(self, puzzle_points: int, *, was_solved: bool) -> float:
        return was_solved - 1 / (1 + 10 ** ((puzzle_points - self.points) / 400))

    def change_by(self, surprise: float) -> int:
        return round(surprise * (NEWCOMER_STAKE if self.tries < NEWCOMER_TRIES else PLAYER_STAKE))


def key_of(puzzle: Puzzle) -> str:
    return f"{puzzle.slug} {puzzle.deal}"


def rating_of_player(player: Player | None) -> PlayerRating:
    rated = Attempt.objects.filter(player=player).rated()
    found = rated.aggregate(change=Sum("rating_change", default=0), tries=Count("pk"))
    return PlayerRating(FIRST_RATING + found["change"], found["tries"])


def rating_of_puzzle(puzzle: Puzzle) -> int:
    moved = PuzzleRating.objects.filter(key=key_of(puzzle)).first()
    return puzzle.rating + (moved.change if moved else 0)


def ratings_of(puzzles: Iterable[Puzzle]) -> dict[str, int]:
    """By key, in one query."""
    changes = dict(PuzzleRating.objects.values_list("key", "change"))
    return {(key := key_of(puzzle)): puzzle.rating + changes.get(key, 0) for puzzle in puzzles}


@transaction.atomic
def record_first_try(attempt: Attempt, puzzle: Puzzle | None, *, was_solved: bool) -> None:
    """Without a puzzle it is a mistake of the player's own, which has no rating."""
    surprise, result = 0.0, dict[str, object](was_solved=was_solved, tried_at=timezone.now())
    if puzzle:
        player, facts = rating_of_player(attempt.player), served().get(puzzle[:2])
        surprise = player.surprise_at(rating_of_puzzle(puzzle), was_solved=was_solved)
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


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    """Where both have tried a puzzle, the member's try stands."""
    member.attempts.filter(was_solved=None, key__in=guest.attempts.values("key")).delete()
    if guest.attempts.exclude(key__in=member.attempts.values("key")).update(player=member):
        _rate_as_one_player(member)


def _rate_as_one_player(member: Player) -> None:
    """Otherwise a strong player could bring in a newcomer's gains from one guest after another."""
    points, changed, puzzles = FIRST_RATING, [], ratings_of(shipped().values())
    for tries, attempt in enumerate(Attempt.objects.filter(player=member).rated()):
        if attempt.rating_after != points + attempt.rating_change:
            player, was_solved = PlayerRating(points, tries), bool(attempt.was_solved)
            surprise = player.surprise_at(puzzles.get(attempt.key, points), was_solved=was_solved)
            attempt.rating_change = player.change_by(surprise)
            attempt.rating_after = points + attempt.rating_change
            changed.append(attempt)
        points += attempt.rating_change
    Attempt.objects.bulk_update(changed, ["rating_change", "rating_after"], batch_size=200)
