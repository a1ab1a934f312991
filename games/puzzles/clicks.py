"""Clicks on a puzzle. They come in the table's own batches, and mean what they mean in a game."""

from dataclasses import dataclass, field, replace

from django.http import HttpRequest
from django.utils import timezone

from games.models import Game, Player
from games.models.preferences import Preferences
from games.play.batches import Batch
from games.play.clicks import InputHandler
from games.play.inputs import Input, Verb
from games.play.notices import Notice
from games.players.owners import locked_player
from games.players.rate_limits import NEW_PUZZLES
from games.puzzles.exercises import Exercise
from games.puzzles.models import Attempt
from games.puzzles.ratings import record_first_try
from games.table.seen import Seen
from variants.language.messages import Message, Phrase
from variants.seeds.puzzles import without_pile_order

_MOVING = Verb.CLICK, Verb.DOUBLE, Verb.HOME, Verb.MOVE, Verb.RELEASE
_STORED = "revision", "last_batch", "played_at", "selection", "move", "shows_answer"


class PuzzleNotice(Phrase):
    OWN_MOVE = "In a puzzle, the move is yours to find."
    NO_CHANGE = "That leaves the position as it was. Try another move."


@dataclass
class Reply:
    """As a game's Outcome."""

    attempt: Attempt
    notice: Message | None = None
    narration: list[Message] = field(default_factory=list)
    is_stale: bool = False


def attempt_at(exercise: Exercise, player: Player | None) -> Attempt:
    """It is not stored until the first click."""
    stored = Attempt.objects.filter(player=player, key=exercise.key).first()
    return stored or Attempt(key=exercise.key, **_facts(exercise))


def seen_in(attempt: Attempt) -> str:
    return Seen(attempt.move.split(), 0, attempt.selection, []).text(attempt.key)


def take_batch(
    request: HttpRequest, exercise: Exercise, attempt: Attempt, batch: Batch, seen: str
) -> Reply:
    if batch.inputs and not attempt.pk:
        NEW_PUZZLES.spend(request)
        with locked_player(request) as player:
            attempt, _ = player.attempts.get_or_create(key=exercise.key, defaults=_facts(exercise))
    # So long as no move lies on the table, the other device's clicks have changed nothing.
    if seen and batch.id != attempt.last_batch and not attempt.move:
        before = Seen.parse(seen, attempt.key)
        attempt.selection, attempt.move = before.selection, "".join(before.steps)
        batch = replace(batch, revision=attempt.revision)
    if batch.revision != attempt.revision:
        return _too_late(attempt, batch)
    reply = Reply(attempt)
    if not batch.inputs:
        return reply
    for given in batch.inputs:
        had_moved = bool(attempt.move)
        _apply(given, exercise, reply)
        if attempt.move and not had_moved:
            break  # so that it is judged before anything can take it back
        if attempt.shows_answer:
            record_first_try(attempt, exercise.puzzle, was_solved=False)
    attempt.revision, attempt.last_batch = batch.revision + 1, batch.id
    attempt.played_at = timezone.now()
    unchanged = Attempt.objects.filter(pk=attempt.pk, revision=batch.revision)
    if unchanged.update(**{name: getattr(attempt, name) for name in _STORED}):
        return reply
    return _too_late(attempt_at(exercise, attempt.player), batch)


def _facts(exercise: Exercise) -> dict[str, object]:
    return {
        "slug": exercise.variant.slug,
        "deal": exercise.deal,
        "is_mistake": not exercise.puzzle,
    }


def _too_late(attempt: Attempt, batch: Batch) -> Reply:
    if batch.id == attempt.last_batch:  # a retry of a batch whose reply was lost
        return Reply(attempt)
    return Reply(attempt, Notice.STALE(), [Notice.STALE()], is_stale=True)


def _apply(given: Input, exercise: Exercise, reply: Reply) -> None:
    attempt, reply.notice = reply.attempt, None
    if given.verb in (Verb.UNDO, Verb.RESTART, Verb.SOLUTION):
        attempt.move, attempt.selection = "", None
        attempt.shows_answer = given.verb is Verb.SOLUTION
    elif given.verb not in _MOVING:
        reply.notice = PuzzleNotice.OWN_MOVE()
        reply.narration.append(reply.notice)
    elif not attempt.move:
        _move(given, exercise, reply)


def _move(given: Input, exercise: Exercise, reply: Reply) -> None:
    variant, attempt = exercise.variant, reply.attempt
    game = Game.starting_at(variant, exercise.position)
    game.selection = attempt.selection
    handler = InputHandler(game, Preferences())
    handler.apply(given)
    attempt.selection, reply.notice = game.selection, handler.notice
    if not game.steps:
        reply.narration += handler.narration
    elif without_pile_order(variant, handler.position) == without_pile_order(
        variant, exercise.position
    ):
        reply.notice = PuzzleNotice.NO_CHANGE()
        reply.narration.append(reply.notice)
    else:
        attempt.move, attempt.shows_answer = game.steps[0].split()[0], False
