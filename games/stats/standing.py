"""A win beside other players' wins of the same deal."""

from statistics import median_low
from typing import NamedTuple

from games.models import Game

FEWEST_TO_COMPARE = 5
MOST_TO_COMPARE = 5000


class Standing(NamedTuple):
    others: int
    more_moves: int
    slower: int
    median_moves: int
    median_seconds: int


def standing_of(game: Game) -> Standing | None:
    """Against each other player's first win, if it was unaided."""
    wins = Game.objects.filter(origin=game.origin, won_at__isnull=False)
    rows = wins.exclude(player_id=game.player_id).order_by("won_at")[:MOST_TO_COMPARE]
    firsts: dict[int, tuple[bool, int, int]] = {}
    for player, helped, moves, seconds in rows.values_list(
        "player_id", "was_helped", "won_in", "won_after"
    ):
        firsts.setdefault(player, (helped, moves or 0, seconds or 0))
    unaided = [(moves, seconds) for helped, moves, seconds in firsts.values() if not helped]
    if len(unaided) < FEWEST_TO_COMPARE:
        return None
    return Standing(
        len(unaided),
        sum(moves > (game.won_in or 0) for moves, _ in unaided),
        sum(seconds > (game.won_after or 0) for _, seconds in unaided),
        median_low(moves for moves, _ in unaided),
        median_low(seconds for _, seconds in unaided),
    )
