"""How each entry stands. An unfinished attempt is read from its game, so a click pays nothing."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.challenges.finishing import figures_of, settle
from games.challenges.models import Attempt, Challenge
from games.models import Game, Help, percent_done
from variants.position import Position
from variants.rules.variant import Variant

AT_THE_TABLE = timedelta(minutes=2)  # since the last click
FRESH_FOR = 2  # seconds, in which everyone who polls is given the same results


class Result(NamedTuple):
    """In one round."""

    state: Attempt.State = Attempt.State.WAITING
    had_played: bool = False
    was_helped: bool = False
    was_restarted: bool = False
    percent_done: int = 0
    seconds: int | None = None
    moves: int = 0
    undos: int = 0
    has_game: bool = False
    is_at_the_table: bool = False

    @property
    def is_won(self) -> bool:
        return self.state is Attempt.State.WON

    @property
    def had_an_edge(self) -> bool:
        return self.was_helped or self.had_played or self.was_restarted


class Standing(NamedTuple):
    """An entry's results, one for each round."""

    entry_id: int
    number: int  # in order of arrival, for a player who gave no name
    results: tuple[Result, ...]
    name: str = ""
    place: int = 0

    @property
    def wins(self) -> list[Result]:
        return [result for result in self.results if result.is_won]

    @property
    def progress(self) -> int:
        """A hundred for each win, and the percentage done in each other deal."""
        return sum(result.percent_done for result in self.results)

    @property
    def seconds(self) -> int | None:
        return sum(win.seconds or 0 for win in self.wins) if self.wins else None

    @property
    def moves(self) -> int:
        return sum(win.moves for win in self.wins)

    @property
    def rank(self) -> tuple[int, ...]:
        """The least is the best. docs/challenges.md and the challenge's page state this rule."""
        wins = self.wins
        edges, undos = sum(win.had_an_edge for win in wins), sum(win.undos for win in wins)
        return -len(wins), edges, -self.progress, self.seconds or 0, self.moves, undos


def standings_of(challenge: Challenge) -> list[Standing]:
    """Best first."""
    return _as_shown(challenge, _read(challenge))


def recent_standings_of(challenge: Challenge) -> list[Standing]:
    key = f"standings:{challenge.token}:{challenge.is_over}"
    return _as_shown(challenge, cache.get_or_set(key, lambda: _read(challenge), FRESH_FOR) or [])


def in_round(standings: list[Standing], number: int) -> list[Standing]:
    """As if that were the only one."""
    return _placed(each._replace(results=(each.results[number - 1],)) for each in standings)


def mark_to_beat(standings: list[Standing]) -> Standing | None:
    """The best win, where there is one round."""
    return next((each for each in standings if len(each.results) == 1 and each.wins), None)


def _as_shown(challenge: Challenge, standings: list[Standing]) -> list[Standing]:
    """Never cached, so that what a moderator does shows at once in every worker."""
    names = dict(challenge.entries.public().values_list("pk", "public_name"))  # type: ignore[misc]
    return _placed(s._replace(name=names[s.entry_id]) for s in standings if s.entry_id in names)


def _placed(standings: Iterable[Standing]) -> list[Standing]:
    """Equals share a place, and the next is skipped."""
    ranked = sorted((each.rank, each.number, each) for each in standings)
    places: dict[tuple[int, ...], int] = {}
    return [
        each._replace(place=places.setdefault(rank, place))
        for place, (rank, _, each) in enumerate(ranked, 1)
    ]


def _read(challenge: Challenge) -> list[Standing]:
    settle(challenge)
    attempts = Attempt.objects.filter(entry__challenge=challenge, entry__is_removed=False)
    had_help = Help.objects.filter(player=OuterRef("player"), start_key=OuterRef("start_key"))
    games = Game.objects.filter(pk__in=attempts.filter(final_state="").values("game"))
    # Before the attempts, of which any that is finished meanwhile then needs no game.
    under_way = {game.pk: game for game in games.annotate(had_help=Exists(had_help)).order_by()}
    dealt = {each.pk: (each.variant, each.variant.deal(each.deal)) for each in challenge.deals}
    results = {}
    for attempt in attempts:
        if not attempt.final_state and (game := under_way.get(attempt.game_id)):  # type: ignore[arg-type]
            attempt.game, attempt.was_helped = game, vars(game)["had_help"]
        results[attempt.entry_id, attempt.round_id] = _result(attempt, *dealt[attempt.round_id])
    return [
        Standing(key, number, tuple(results.get((key, each), Result()) for each in dealt))
        for number, key in enumerate(
            challenge.entries.order_by("pk").values_list("pk", flat=True), 1
        )
    ]


def _result(attempt: Attempt, variant: Variant, start: Position) -> Result:
    state, game = attempt.state, None if attempt.is_finished else attempt.game
    if game:
        vars(attempt).update(figures_of(game))
    done = 100 if state is Attempt.State.WON else 0
    if attempt.position and not done:
        done = percent_done(variant, start, Position.from_json(attempt.position))
    return Result(
        state,
        attempt.had_played,
        attempt.was_helped,
        attempt.was_restarted,
        done,
        attempt.seconds,
        attempt.moves,
        attempt.undos,
        has_game=bool(attempt.game_id),
        is_at_the_table=bool(game and _is_in_use(game)),
    )


def _is_in_use(game: Game) -> bool:
    return not game.is_set_aside and timezone.now() - game.played_at < AT_THE_TABLE
