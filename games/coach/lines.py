"""Lines of play that the coach follows for as long as the player does."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from games.play.history import positions_along
from variants.base import Variant
from variants.position import Position
from variants.seeds import winnable_deals


def stored_line(start: Position, moves: list[str]) -> dict[str, Any]:
    return {"start": start.to_json(), "line": moves}


def rest_of(rules: Variant, stored: Mapping[str, Any], position: Position) -> list[str]:
    """The moves that follow a position, or none if the line does not pass through it."""
    if "start" not in stored:
        return []
    return _rest(rules, Position.from_json(stored["start"]), tuple(stored["line"]), position)


def rest_of_seed(rules: Variant, deal: int, position: Position) -> list[str]:
    seed = winnable_deals(rules.slug).get(deal)
    return _rest(rules, rules.deal(deal), tuple(seed.line), position) if seed else []


def _rest(rules: Variant, start: Position, moves: tuple[str, ...], position: Position) -> list[str]:
    return list(moves[_steps_to(rules, start, moves).get(position, len(moves)) :])


@lru_cache(maxsize=32)
def _steps_to(rules: Variant, start: Position, moves: tuple[str, ...]) -> dict[Position, int]:
    """Of two visits to a position the later counts, which cuts out the loop between them."""
    return {position: n for n, position in enumerate(positions_along(rules, start, moves))}
