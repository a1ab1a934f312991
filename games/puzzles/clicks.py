"""Clicks on a puzzle. They come in the table's own batches, and mean what they mean in a game."""

from dataclasses import replace

from django.http import HttpRequest

from games.models import Game, Player
from games.models.preferences import Preferences
from games.play.batches import Batch, Outcome, store_once, too_late
from games.play.clicks import InputHandler
from games.play.inputs import Input, Verb
from games.players.owners import locked_player
from games.players.rate_limits import NEW_PUZZLES
from games.puzzles.exercises import Exercise
from games.puzzles.models import Attempt
from games.puzzles.ratings import record_first_try
from games.table.seen import Seen
from variants.language.messages import Phrase
from variants.seeds.puzzles import without_pile_order

_MOVING = Verb.CLICK, Verb.DOUBLE, Verb.HOME, Verb.MOVE, Verb.RELEASE


class PuzzleNotice(Phrase):
    OWN_MOVE = "In a puzzle, the move is yours to find."
    NO_CHANGE = "That leaves the position as it was. Try another move."


def attempt_at(exercise: Exercise, player: Player | None) -> Attempt:
    """It is not stored until the first click."""
    stored = Attempt.objects.filter(player=player, key=exercise.key).first()
    return stored or Attempt(key=exercise.key, **_facts(exercise))


def seen_in(attempt: Attempt) -> str:
    return Seen(attempt.move.split(), 0, attempt.selection, []).text(attempt.key)


def take_batch(
    request: HttpRequest, exercise: Exercise, attempt: Attempt, batch: Batch, seen: str
) -> Outcome[Attempt]:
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
        return too_late(attempt, batch)
    outcome = Outcome(attempt)
    if not batch.inputs:
        return outcome
    for given in batch.inputs:
        had_moved = bool(attempt.move)
        _apply(given, exercise, outcome)
        if attempt.move and not had_moved:
            break  # so that it is judged before anything can take it back
        if attempt.shows_answer:
            record_first_try(attempt, exercise.puzzle, was_solved=False)
    if store_once(attempt, batch, "move", "shows_answer"):
        return outcome
    return too_late(attempt_at(exercise, attempt.player), batch)


def _facts(exercise: Exercise) -> dict[str, object]:
    slug, is_mistake = exercise.variant.slug, not exercise.puzzle
    return {"slug": slug, "deal": exercise.deal, "is_mistake": is_mistake}


def _apply(given: Input, exercise: Exercise, outcome: Outcome[Attempt]) -> None:
    attempt, outcome.notice = outcome.row, None
    if given.verb in (Verb.UNDO, Verb.RESTART, Verb.SOLUTION):
        attempt.move, attempt.selection = "", None
        attempt.shows_answer = given.verb is Verb.SOLUTION
    elif given.verb not in _MOVING:
        outcome.notice = PuzzleNotice.OWN_MOVE()
        outcome.narration.append(outcome.notice)
    elif not attempt.move:
        _move(given, exercise, outcome)


def _move(given: Input, exercise: Exercise, outcome: Outcome[Attempt]) -> None:
    variant, attempt = exercise.variant, outcome.row
    game = Game.starting_at(variant, exercise.position)
    game.selection = attempt.selection
    handler = InputHandler(game, Preferences())
    handler.apply(given)
    attempt.selection, outcome.notice = game.selection, handler.notice
    if not game.steps:
        outcome.narration += handler.narration
    elif without_pile_order(variant, handler.position) == without_pile_order(
        variant, exercise.position
    ):
        outcome.notice = PuzzleNotice.NO_CHANGE()
        outcome.narration.append(outcome.notice)
    else:
        attempt.move, attempt.shows_answer = game.steps[0].split()[0], False
