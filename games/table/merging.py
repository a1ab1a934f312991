"""Inputs that were made on a table which has since changed on another device.

A page whose batch came too late posts all its unsent inputs with the line that they were made on.
So there are three lines to compare: that one, the one that the inputs lead to, and the saved one.
"""

from copy import copy
from dataclasses import dataclass, replace

from django.db import transaction
from django.http import HttpRequest, QueryDict

from games import queries
from games.models import Game, count_moves
from games.play import attempts
from games.play.batches import Batch, Outcome, stale
from games.play.clicks import InputHandler
from games.play.forms import parse_batch
from games.play.history import History
from games.play.inputs import Malformed, MalformedInput, parse_input
from games.table.seen import Seen
from variants.language.messages import Phrase
from variants.rules.variant import Variant

MOST_UNSENT = 2000
_PUT_BACK = (
    *("steps", "cursor", "position", "status", "score", "winning_steps"),
    *("selection", "moved", "kept_from_autoplay"),
)


class Merged(Phrase):
    KEPT_BOTH = "These are your moves. The other line is in My games."


@dataclass
class Differing(Outcome[Game]):
    """Nothing was changed, and the player has to choose."""

    move_count: int = 0  # of their own line


def parse_with_unsent(data: QueryDict, variant: Variant) -> Batch:
    batch = parse_batch(data, variant)
    if not (unsent := data.get("unsent")):
        return batch
    if len(texts := unsent.split(",")) > MOST_UNSENT:
        raise MalformedInput(Malformed.BATCH(most=MOST_UNSENT))
    return replace(batch, inputs=[parse_input(text, variant) for text in texts])


def merge(request: HttpRequest, game: Game, batch: Batch) -> Outcome[Game]:
    """Applies the inputs if no saved move is lost by it, or if the player has said so."""
    if not batch.inputs or batch.id == game.last_batch:
        return attempts.take_batch(request, game, batch)
    seen = Seen.parse(request.POST["seen"], game.pk)
    trial = _put_back(copy(game), seen)
    base, handler = trial.played_steps, InputHandler(trial, game.player.preferences)
    for given in batch.inputs:
        handler.apply(given)
    mine, saved = trial.played_steps, game.played_steps
    # A choice holds only for the saved game that the player was looking at.
    choice = request.POST.get("choice") if request.POST.get("over") == str(game.revision) else None

    if saved == base or (saved != mine and _lies_between(base, saved, mine)):
        return _apply(request, game, batch, seen)
    if mine in (base, saved) or _lies_between(base, mine, saved):
        return stale(game)
    if choice == "mine":
        return _apply(request, game, batch, seen)
    if choice == "both" and not game.is_secret:
        with transaction.atomic():
            attempts.branched(request, game, game.steps, game.cursor)
            outcome = _apply(request, game, batch, seen)
        return outcome if outcome.is_stale else replace(outcome, notice=Merged.KEPT_BOTH())
    return Differing(game, is_stale=True, move_count=count_moves(mine))


def _lies_between(start: list[str], line: list[str], end: list[str]) -> bool:
    return line[: len(start)] == start and end[: len(line)] == line


def _put_back(game: Game, seen: Seen) -> Game:
    """In memory, to the table that the page saw."""
    steps, cursor, selection, kept = seen
    history = History(game)
    history.go_to(0)  # which keeps a win for its replay
    if game.steps[: len(steps)] != steps:  # or else the other device keeps its Redo
        game.steps = steps
    history.go_to(max(cursor - 1, 0))  # so that only the last step's cards count as just moved
    history.go_to(cursor)
    game.selection, game.kept_from_autoplay = selection, kept
    game.count_score()
    return game


@transaction.atomic
def _apply(request: HttpRequest, game: Game, batch: Batch, seen: Seen) -> Outcome[Game]:
    batch = replace(batch, revision=game.revision)
    if not queries.update(_put_back(game, seen), _PUT_BACK, revision=batch.revision):
        game.refresh_from_db()
        return merge(request, game, batch)
    return attempts.take_batch(request, game, batch)
