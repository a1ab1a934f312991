"""How each entry stands. An unfinished one is read from its game, so a click pays nothing."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.challenges.models import Challenge, Entry, EntryQuerySet
from games.models import Game, Help, percent_done
from variants.position import Position

AT_THE_TABLE = timedelta(minutes=2)  # since the last click
FRESH_FOR = 2  # seconds, in which everyone who polls is given the same results


class Result(NamedTuple):
    entry_id: int
    name: str
    number: int  # in order of arrival, for a player who gave no name
    state: Entry.State
    is_finished: bool
    had_played: bool
    was_helped: bool
    was_restarted: bool
    percent_done: int
    seconds: int | None
    moves: int
    undos: int
    has_game: bool
    is_at_the_table: bool

    @property
    def is_won(self) -> bool:
        return self.state is Entry.State.WON

    @property
    def rank(self) -> tuple[int, ...]:
        """Wins first, clean first tries before the others, and then the quicker."""
        if self.is_won:
            had_an_edge = self.was_helped or self.had_played or self.was_restarted
            return 0, had_an_edge, self.seconds or 0, self.moves, self.undos
        return 1, -self.percent_done, self.number


def results_of(challenge: Challenge) -> list[Result]:
    """Best first."""
    return _as_shown(challenge, _ranked(challenge))


def recent_results_of(challenge: Challenge) -> list[Result]:
    key = f"results:{challenge.token}"
    return _as_shown(challenge, cache.get_or_set(key, lambda: _ranked(challenge), FRESH_FOR) or [])


def _as_shown(challenge: Challenge, results: list[Result]) -> list[Result]:
    """Never cached, so that what a moderator does shows at once in every worker."""
    names = dict(challenge.entries.public().values_list("pk", "public_name"))  # type: ignore[misc]
    return [r._replace(name=names[r.entry_id]) for r in results if r.entry_id in names]


def _ranked(challenge: Challenge) -> list[Result]:
    had_help = Help.objects.filter(player=OuterRef("player"), start_key=OuterRef("game__start_key"))
    helped = set(challenge.entries.filter(Exists(had_help)).values_list("pk", flat=True))
    entries = challenge.entries.select_related("game")
    start = challenge.variant.deal(challenge.deal)
    results = [
        _result(entry, number, start, had_help=entry.pk in helped)
        for number, entry in enumerate(entries.order_by("pk"), 1)
        if not entry.is_removed
    ]
    return sorted(results, key=lambda result: result.rank)


def mark_to_beat(results: list[Result], entry_id: int | None = None) -> Result | None:
    """The best win by anyone else."""
    return next((r for r in results if r.is_won and r.entry_id != entry_id), None)


def finish(entries: EntryQuerySet, game: Game) -> None:
    """As a win, or else as given up. Nothing that happens to the game later changes it."""
    unfinished = entries.filter(final_state="")
    if not (unfinished.exists() and game.is_readable):
        return
    if game.won_at:
        win = {
            "seconds": game.win.seconds,
            "moves": game.win.moves,
            "was_helped": game.win.was_helped,
        }
        if game.win.is_struck:  # a new challenge does not bring it back
            win["is_struck"] = True
        unfinished.update(final_state=Entry.State.WON, **_figures(game) | win)
    else:
        had_help = Help.objects.filter(player=game.player_id, start_key=game.start_key).exists()
        unfinished.update(final_state=Entry.State.GAVE_UP, was_helped=had_help, **_figures(game))


def finish_entries_of(game: Game, **kwargs: Any) -> None:
    finish(Entry.objects.filter(game=game), game)


def _figures(game: Game) -> dict[str, Any]:
    return {
        "position": game.position,
        "moves": game.move_count,
        "undos": game.undos,
        "was_restarted": bool(game.restarted_lines),
    }


def _result(entry: Entry, number: int, start: Position, *, had_help: bool) -> Result:
    game, state = entry.game, entry.state
    if game and not entry.is_finished:
        vars(entry).update(_figures(game), was_helped=had_help)
    done = 100 if state is Entry.State.WON else 0
    if entry.position and not done:
        done = percent_done(entry.challenge.variant, start, Position.from_json(entry.position))
    return Result(
        entry.pk,
        entry.name,
        number,
        state,
        entry.is_finished,
        entry.had_played,
        entry.was_helped,
        entry.was_restarted,
        done,
        entry.seconds,
        entry.moves,
        entry.undos,
        has_game=bool(game),
        is_at_the_table=bool(game and state is not Entry.State.GAVE_UP and _is_in_use(game)),
    )


def _is_in_use(game: Game) -> bool:
    return not game.is_set_aside and timezone.now() - game.played_at < AT_THE_TABLE
