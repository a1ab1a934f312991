"""Beginning a game: by a first click, from a given position, or again after a win."""

from dataclasses import replace
from datetime import timedelta
from uuid import UUID, uuid5

from django.db import transaction
from django.http import Http404, HttpRequest

from games.lookup import keep_rules
from games.models import Game
from games.play.applying import apply_batch
from games.play.batches import Batch, Outcome
from games.play.checkpoints import Timeline, copy_checkpoints
from games.play.inputs import Verb
from games.play.notices import Notice
from games.players.owners import own_game_or_404, own_games
from games.players.rate_limits import owner_for_new_game
from games.players.zones import zone_for

LATEST_FIRST_CLICK = timedelta(days=1)


def store(request: HttpRequest, game: Game) -> Game:
    with owner_for_new_game(request) as player:
        if not keep_rules(game.variant):
            raise Http404
        game.player = player
        Game.objects.bulk_create([game], ignore_conflicts=True)
    return game


def stored_by_first_click(request: HttpRequest, dealt: Game, batch: Batch) -> Game:
    """The page chose the game's key, so a retry of its first click finds the same row."""
    if not batch.revision and not Game.objects.filter(pk=batch.game_id).exists():
        dealt.pk = batch.game_id
        # The click may come late, from a page that was played while it was cut off.
        dealt.created_at -= min(batch.elapsed or timedelta(), LATEST_FIRST_CLICK)
        store(request, dealt)
    game = own_game_or_404(request, batch.game_id)
    if (game.slug, game.deal) != (dealt.slug, dealt.deal):
        raise Http404
    return game


def resumed_or_stored(request: HttpRequest, new: Game) -> Game:
    """The player's unfinished game from the same start, if they have one."""
    attempts = own_games(request).filter(start_key=new.start_key).unfinished()
    return attempts.first_readable() or store(request, new)


def branched(request: HttpRequest, game: Game, line: list[str], step: int) -> Game:
    """A new game that goes on from an earlier step. Asking again before moving gives the same."""
    copy = Game.starting_at(game.variant, game.opening, game.deal)
    copy.steps, copy.revision, copy.is_branch = line[:step], 1, step > 0
    untouched = own_games(request).filter(start_key=copy.start_key, is_started=False, cursor=step)
    if (earlier := untouched.waiting().first_readable()) and earlier.steps == copy.steps:
        return earlier
    position = Timeline(game, line)[step]
    copy.position, copy.cursor = position.to_json(), step
    copy.status = copy.status_after(copy.steps, position)
    if copy.status == Game.Status.WON:
        return game
    copy.count_score()
    if copy.is_branch:  # the copied moves took time too
        copy.elapsed = game.elapsed * step / len(line)
        copy.created_at -= copy.elapsed
    store(request, copy)
    copy_checkpoints(game, copy)
    return copy


def take_batch(request: HttpRequest, game: Game, batch: Batch) -> Outcome[Game]:
    """Restart on a game that has been won leaves it be, and goes on in a new attempt."""
    zone = zone_for(request, game.player.preferences)
    if not any(given.verb is Verb.RESTART for given in batch.inputs):
        return apply_batch(game, batch, zone)
    with transaction.atomic():
        outcome = apply_batch(game, batch, zone)
        if outcome.for_next_attempt is None:
            return _after_lost_reply(request, outcome, batch)
        attempt = Game.starting_at(game.variant, game.opening, game.deal)
        attempt.pk = _next_attempt_id(game, batch)
        store(request, attempt)
        if not outcome.for_next_attempt:
            return Outcome(attempt, Notice.NEW_ATTEMPT(), [Notice.NEW_ATTEMPT()])
        rest = replace(batch, revision=0, inputs=outcome.for_next_attempt, elapsed=timedelta())
        return take_batch(request, attempt, rest)


def _after_lost_reply(request: HttpRequest, outcome: Outcome[Game], batch: Batch) -> Outcome[Game]:
    """The attempt that this batch began when it first came, if it did."""
    while outcome.row.won_at and (
        attempt := own_games(request).filter(pk=_next_attempt_id(outcome.row, batch)).first()
    ):
        has_moved_on = attempt.last_batch not in ("", batch.id)
        outcome = Outcome(attempt, is_stale=outcome.is_stale or has_moved_on)
    return outcome


def _next_attempt_id(game: Game, batch: Batch) -> UUID:
    return uuid5(game.pk, batch.id)
