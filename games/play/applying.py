"""What a batch does to a game: its moves, its clock, its score and its first win."""

from contextlib import nullcontext
from datetime import datetime, timedelta, tzinfo

from django.db import transaction
from django.utils import timezone

from games.models import Game, Help, Win
from games.models.signals import game_won
from games.play.batches import Batch, Outcome, store_once, too_late
from games.play.clicks import InputHandler
from games.play.goals import goal_of, meets
from games.play.inputs import Verb
from games.play.notices import Notice
from games.usage import counting

# Without JavaScript the clock runs between clicks, and a longer gap counts only this much.
LONGEST_PAUSE = timedelta(minutes=1)
# By which the browser's clock may be ahead of the game's age, as a request may be slow.
CLOCK_SLACK = timedelta(minutes=1)

# The coach, New deal and the clock write these without changing the revision.
_ALWAYS_STORED = "advice", "is_set_aside", "elapsed"
_CHANGING_FIELDS = (
    *("steps", "cursor", "position", "status", "moved", "kept_from_autoplay", "undos"),
    *("restarted_lines", "winning_steps", "score", "is_started", "won_at", "goal_met_on"),
)


def apply_batch(game: Game, batch: Batch, zone: tzinfo) -> Outcome[Game]:
    if batch.revision != game.revision:
        return too_late(game, batch)
    now = timezone.now()
    elapsed = _elapsed(game, batch, now)
    if game.has_moves and (batch.inputs or batch.elapsed):
        game.elapsed = elapsed
    if not batch.inputs:  # the page is reporting its clock, or asking whether it is up to date
        unchanged = Game.objects.filter(pk=game.pk, revision=batch.revision)
        unchanged.filter(elapsed__lt=game.elapsed).update(elapsed=game.elapsed)
        return Outcome(game)

    before, earlier_steps = vars(game).copy(), game.played_steps
    handler, today = InputHandler(game, game.player.preferences), now.astimezone(zone).date()
    goal = goal_of(game, today)
    for_next_attempt = win = None
    for applied, given in enumerate(batch.inputs, 1):
        if given.verb is Verb.RESTART and game.won_at and not game.is_secret:
            for_next_attempt = batch.inputs[applied:]
            break
        cursor = game.cursor
        handler.apply(given)
        # Like a win, it counts once in a game, on the day of the move that brings it about.
        is_open = game.cursor > cursor and not (game.goal_met_on or game.won_at)
        if goal and is_open and meets(game, goal):
            game.goal_met_on = today
            handler.tell(Notice.GOAL_MET() if goal.day == today else Notice.PAST_GOAL_MET())
        if game.cursor:  # the clock runs from the first move
            game.is_started, game.elapsed = True, elapsed
        if game.status == Game.Status.WON and not game.won_at:
            game.won_at, win = now, Win.just_made(game, today)
    has_signal = handler.preferences.live_signal and not game.is_secret
    if has_signal and not game.advice and game.status == Game.Status.PLAYING:
        game.advice = {"question": Help.Kind.SIGNAL}
    if game.played_steps != earlier_steps:
        game.count_score()
    game.is_set_aside = for_next_attempt is not None
    changed = [name for name in _CHANGING_FIELDS if getattr(game, name) != before[name]]
    with transaction.atomic() if win else nullcontext():
        if not store_once(game, batch, *_ALWAYS_STORED, *changed):
            game.refresh_from_db()
            return too_late(game, batch)
        if win:
            win.save(force_insert=True)
            game_won.send(Game, game=game)
    handler.history.checkpoints.save()
    if "is_started" in changed:
        counting.count(counting.GAMES)
    if win:
        counting.count(counting.WINS)
    return Outcome(game, handler.notice, handler.narration, for_next_attempt=for_next_attempt)


def _elapsed(game: Game, batch: Batch, now: datetime) -> timedelta:
    if game.status == Game.Status.WON:
        return game.elapsed
    if not batch.elapsed:  # so no clock is running in the page
        return game.elapsed + min(now - game.played_at, LONGEST_PAUSE) * game.has_moves
    return max(game.elapsed, min(batch.elapsed, now - game.created_at + CLOCK_SLACK))
