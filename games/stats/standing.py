"""A win beside other players' wins of the same deal."""

from statistics import median_low
from typing import NamedTuple

from games.models import Game, Player, Win
from games.models.win import COMPARED

FEWEST_TO_COMPARE = 5


class Standing(NamedTuple):
    others: int
    more_moves: int
    slower: int
    median_moves: int
    median_seconds: int


def standing_of(win: Win) -> Standing | None:
    """Against each other player's first win, if it was unaided."""
    own = Game.objects.filter(player=win.game.player_id, start_key=win.start_key)
    wins = Win.objects.filter(COMPARED, start_key=win.start_key).exclude(game__in=own)
    for players in (Player.objects.suspended(), Player.objects.being_erased()):
        theirs = Game.objects.filter(player__in=players, slug=win.game.slug, deal=win.game.deal)
        wins = wins.exclude(game__in=theirs)
    unaided = wins.values_list("moves", "seconds")
    if len(unaided) < FEWEST_TO_COMPARE:
        return None
    return Standing(
        len(unaided),
        sum(moves > win.moves for moves, _ in unaided),
        sum(seconds > win.seconds for _, seconds in unaided),
        median_low(moves for moves, _ in unaided),
        median_low(seconds for _, seconds in unaided),
    )
