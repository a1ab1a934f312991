"""Clicks on a puzzle. They come in the table's own batches, and mean what they mean in a game."""

from dataclasses import replace
from datetime import timedelta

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
from variants.assists.choices import Choice, choices_along
from variants.language.messages import Message, Phrase

MOST_MOVES = 100  # on the table, as each click replays them
LONGEST_TRY = timedelta(hours=1)

_MOVING = Verb.CLICK, Verb.DOUBLE, Verb.HOME, Verb.MOVE, Verb.RELEASE


class PuzzleNotice(Phrase):
    OWN_MOVE = "In a puzzle, the move is yours to find."
    NO_DEALING = "Do it without dealing."
    TOO_LONG = "That is a long way round. Try again from the start."
    NONE_NEW = "No new puzzle of this kind is left. This one is not rated."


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
    if seen and batch.inputs and batch.id != attempt.last_batch:
        before = Seen.parse(seen, attempt.key)
        # Then taking up this page's clicks loses no move that the other device has made.
        if before.steps[: len(moves := attempt.move.split())] == moves:
            attempt.selection, attempt.move = before.selection, " ".join(before.steps)
            batch = replace(batch, revision=attempt.revision)
    if batch.revision != attempt.revision:
        return too_late(attempt, batch)
    outcome = Outcome(attempt)
    if not batch.inputs:
        return outcome
    if batch.elapsed and attempt.was_solved is None:
        attempt.elapsed = max(attempt.elapsed or timedelta(), min(batch.elapsed, LONGEST_TRY))
    for given in batch.inputs:
        before_it = attempt.move
        _apply(given, exercise, outcome)
        if attempt.move != before_it and not exercise.is_open(exercise.played(attempt.move)):
            break  # so that it is judged before anything can take it back
        if attempt.shows_answer:
            record_first_try(attempt, exercise.puzzle, was_solved=False)
    if store_once(attempt, batch, "move", "shows_answer", "elapsed"):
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
        _tell(outcome, PuzzleNotice.OWN_MOVE())
    elif exercise.is_open(played := exercise.played(attempt.move)):
        _move(given, exercise, outcome, played)


def _move(
    given: Input, exercise: Exercise, outcome: Outcome[Attempt], played: list[Choice]
) -> None:
    attempt, position = outcome.row, played[-1].after if played else exercise.position
    game = Game.starting_at(exercise.variant, position)
    game.selection = attempt.selection
    handler = InputHandler(game, Preferences())
    handler.apply(given)
    attempt.selection, outcome.notice = game.selection, handler.notice
    made = list(choices_along(exercise.variant, position, game.steps))
    if made and exercise.bars(made[-1]):
        _tell(outcome, PuzzleNotice.NO_DEALING())
        return
    if made and len(played) >= MOST_MOVES:
        _tell(outcome, PuzzleNotice.TOO_LONG())
        return
    outcome.narration += handler.narration if not made or exercise.is_open(played + made) else []
    if made:
        line = played + made
        # Going round in a circle, as through the stock, leaves nothing to keep.
        circle = (n for n, c in enumerate(line) if c.before == line[-1].after)
        kept = line[: next(circle, len(line))] if exercise.is_open(line) else line
        attempt.move = " ".join(choice.steps[-1] for choice in kept)


def _tell(outcome: Outcome[Attempt], notice: Message) -> None:
    outcome.notice = notice
    outcome.narration.append(notice)
