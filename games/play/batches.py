"""Storing a batch of inputs exactly once, however often and however late it arrives."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Generic, TypeVar
from uuid import UUID

from django.utils import timezone

from games import queries
from games.models.clickable import Clickable
from games.play.inputs import Input
from games.play.notices import Notice
from variants.language.messages import Message

Row = TypeVar("Row", bound=Clickable)


@dataclass(frozen=True)
class Batch:
    id: str
    game_id: UUID
    revision: int  # of the table that the player was looking at
    inputs: list[Input]
    elapsed: timedelta | None = None


@dataclass
class Outcome(Generic[Row]):
    row: Row
    notice: Message | None = None
    narration: list[Message] = field(default_factory=list)
    is_stale: bool = False
    # After Restart on a game that has been won: the inputs that belong to the next attempt.
    for_next_attempt: list[Input] | None = None


def store_once(row: Clickable, batch: Batch, *names: str) -> bool:
    """Only the database can decide a race: two requests may have read the same revision."""
    row.revision, row.last_batch, row.played_at = batch.revision + 1, batch.id, timezone.now()
    names = "revision", "last_batch", "played_at", "selection", *names
    return queries.update(row, names, revision=batch.revision)


def too_late(row: Row, batch: Batch) -> Outcome[Row]:
    """For a batch that was made on another revision. It may be a retry, whose reply was lost."""
    return Outcome(row) if batch.id == row.last_batch else stale(row)


def stale(row: Row) -> Outcome[Row]:
    return Outcome(row, Notice.STALE(), [Notice.STALE()], is_stale=True)
