"""Storing a batch of inputs exactly once, however often and however late it arrives."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games import queries
from games.models import Game, Help
from games.models.signals import game_won
from games.play.clicks import InputHandler
from games.play.inputs import Input, Verb
from games.play.notices import Notice
from variants.language.messages import Message

# Without JavaScript the clock runs between clicks, and a longer gap counts only this much.
LONGEST_PAUSE = timedelta(minutes=1)
# By which the browser's clock may be ahead of the game's age, as a request may be slow.
CLOCK_SLACK = timedelta(minutes=1)

# The coach, New deal and the clock write the last three without changing the revision.
_ALWAYS_STORED = ("revision", "last_batch", "played_at", "advice", "left", "elapsed")
_CHANGING_FIELDS = (
    *("steps", "cursor", "position", "status", "selection", "moved", "held", "undos"),
    *("restarted_lines", "winning_steps", "score"),
    *("is_started", "won_at", "won_on", "won_in", "won_after", "was_helped"),
)


@dataclass(frozen=True)
class Batch:
    id: str
    game_id: UUID
    revision: int  # of the table that the player was looking at
    inputs: list[Input]
    elapsed: timedelta | None = None


@dataclass(frozen=True)
class Outcome:
    game: Game
    notice: Message | None = None
    narration: list[Message] = field(default_factory=list)
    is_stale: bool = False
    # After Restart on a game that has been won: the inputs that belong to the next attempt.
    for_next_attempt: list[Input] | None = None


def apply_batch(game: Game, batch: Batch, zone: tzinfo) -> Outcome:
    if batch.revision != game.revision:
        return _too_late(game, batch)
    now = timezone.now()
    elapsed = _elapsed(game, batch, now)
    if game.has_moves and (batch.inputs or batch.elapsed):
        game.elapsed = elapsed
    if not batch.inputs:  # the page is reporting its clock, or asking whether it is up to date
        unchanged = Game.objects.filter(pk=game.pk, revision=batch.revision)
        unchanged.filter(elapsed__lt=game.elapsed).update(elapsed=game.elapsed)
        return Outcome(game)

    before, earlier_steps = vars(game).copy(), game.played_steps
    handler = InputHandler(game, game.player.preferences)
    for_next_attempt = None
    for applied, given in enumerate(batch.inputs, 1):
        if given.verb is Verb.RESTART and game.won_at:
            for_next_attempt = batch.inputs[applied:]
            break
        handler.apply(given)
        if game.cursor:  # the clock runs from the first move
            game.is_started, game.elapsed = True, elapsed
        if game.status == Game.Status.WON and not game.won_at:
            game.note_first_win(now, zone)
    if handler.preferences.live_signal and not game.advice and game.status == Game.Status.PLAYING:
        game.advice = {"question": Help.Kind.SIGNAL}
    if game.played_steps != earlier_steps:
        game.count_score()
    game.revision += 1
    game.last_batch, game.played_at, game.left = batch.id, now, for_next_attempt is not None
    changed = [name for name in _CHANGING_FIELDS if getattr(game, name) != before[name]]
    is_first_win = "won_at" in changed
    with transaction.atomic() if is_first_win else nullcontext():
        # Only the database can decide a race: both requests may have read the same revision.
        if not queries.update(game, [*_ALWAYS_STORED, *changed], revision=batch.revision):
            game.refresh_from_db()
            return _too_late(game, batch)
        if is_first_win:
            game_won.send(Game, game=game)
    handler.history.checkpoints.save()
    return Outcome(game, handler.notice, handler.narration, for_next_attempt=for_next_attempt)


def _too_late(game: Game, batch: Batch) -> Outcome:
    if batch.id == game.last_batch:  # a retry of a batch whose reply was lost
        return Outcome(game)
    return Outcome(game, Notice.STALE(), [Notice.STALE()], is_stale=True)


def _elapsed(game: Game, batch: Batch, now: datetime) -> timedelta:
    if game.status == Game.Status.WON:
        return game.elapsed
    if not batch.elapsed:  # so no clock is running in the page
        return game.elapsed + min(now - game.played_at, LONGEST_PAUSE) * game.has_moves
    return max(game.elapsed, min(batch.elapsed, now - game.created_at + CLOCK_SLACK))
