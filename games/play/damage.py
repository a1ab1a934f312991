"""Saved games that can no longer be read, as after a bad restore or an edit by hand."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from games.models import UNREADABLE, CoachLines, Game
from games.play.checkpoints import replay
from games.refusals import Problem, Refusal, Remedy

logger = logging.getLogger(__name__)


@contextmanager
def reading(game: Game) -> Iterator[None]:
    """Looks for damage only once something has failed, so that sound games pay nothing."""
    try:
        yield
    except UNREADABLE as error:
        stored = Game.objects.filter(pk=game.pk).first()
        if not stored or _replays(stored):
            raise
        logger.exception("The saved game %s cannot be read", game.pk)
        raise Refusal(
            HTTPStatus.CONFLICT, Problem.UNREADABLE_GAME(), Remedy.DELETE_GAME()
        ) from error


def _replays(game: Game) -> bool:
    try:
        is_readable = game.is_readable and CoachLines.of(game).is_readable
        return is_readable and bool(replay(game.variant, game.opening, game.steps))
    except UNREADABLE:
        return False
