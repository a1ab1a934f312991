"""How each entry stands. It is read from the games, so a click does no work for a challenge."""

from datetime import timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Exists, OuterRef, TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.challenges.models import Challenge, Entry
from games.models import Game, Help

AT_THE_TABLE = timedelta(minutes=2)  # since the last click
FRESH_FOR = 2  # seconds, in which everyone who polls is given the same results


class State(TextChoices):
    WON = "won", _("Won")
    PLAYING = "playing", _("Playing")
    STUCK = "stuck", _("Dead end")
    GAVE_UP = "gave-up", _("Gave up")
    DELETED = "deleted", _("Game deleted")


class Result(NamedTuple):
    entry_id: int
    name: str
    number: int  # in order of arrival, for a player who gave no name
    state: State
    had_played: bool
    was_helped: bool = False
    percent_done: int = 0
    seconds: int | None = None  # to the win, by the server's clock
    moves: int = 0
    undos: int = 0
    is_at_the_table: bool = False

    @property
    def is_won(self) -> bool:
        return self.state is State.WON

    @property
    def is_finished(self) -> bool:
        return self.state is not State.PLAYING

    @property
    def rank(self) -> tuple[int, ...]:
        """Wins first, unaided before aided, and then the quicker. The rest by how far they got."""
        if self.is_won:
            return 0, self.was_helped or self.had_played, self.seconds or 0, self.moves, self.undos
        return 1, -self.percent_done, self.number


def results_of(challenge: Challenge) -> list[Result]:
    """Best first."""
    had_help = Help.objects.filter(player=OuterRef("player"), origin=OuterRef("game__origin"))
    entries = challenge.entries.select_related("game").annotate(had_help=Exists(had_help))
    results = [
        _result(entry, number, had_help=entry.had_help)
        for number, entry in enumerate(entries.order_by("pk"), 1)
        if not entry.is_removed
    ]
    return sorted(results, key=lambda result: result.rank)


def recent_results_of(challenge: Challenge) -> list[Result]:
    key = f"results:{challenge.token}"
    return cache.get_or_set(key, lambda: results_of(challenge), FRESH_FOR) or []


def mark_to_beat(results: list[Result], entry_id: int | None = None) -> Result | None:
    """The best win by anyone else."""
    return next((r for r in results if r.is_won and r.entry_id != entry_id), None)


def state_of(game: Game | None) -> State:
    if not game or not game.is_readable:
        return State.DELETED
    if game.won_at:
        return State.WON
    if game.left:
        return State.GAVE_UP
    return State.STUCK if game.status == Game.Status.STUCK else State.PLAYING


def _result(entry: Entry, number: int, *, had_help: bool) -> Result:
    game, state = entry.game, state_of(entry.game)
    result = Result(entry.pk, entry.name, number, state, entry.had_played)
    if not game or state is State.DELETED:
        return result
    is_recent = timezone.now() - game.played_at < AT_THE_TABLE
    result = result._replace(undos=game.undos, is_at_the_table=is_recent and not game.left)
    if not game.won_at:
        return result._replace(
            was_helped=had_help, percent_done=game.percent_done, moves=game.move_count
        )
    took = game.won_at - (entry.started_at or game.created_at)
    return result._replace(
        was_helped=game.was_helped,
        percent_done=100,
        seconds=int(took.total_seconds()),
        moves=game.won_in or 0,
    )
