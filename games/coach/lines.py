"""Lines of play that the coach follows for as long as the player does."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from games.play.history import positions_along
from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds import winnable_deals


def stored_line(start: Position, moves: list[str]) -> dict[str, Any]:
    return {"start": start.to_json(), "line": moves}


def rest_of(variant: Variant, stored: Mapping[str, Any], position: Position) -> list[str]:
    """The moves that follow a position, or none if the line does not pass through it."""
    if "start" not in stored:
        return []
    return _rest(variant, Position.from_json(stored["start"]), tuple(stored["line"]), position)


def rest_of_seed(variant: Variant, deal: int, position: Position) -> list[str]:
    seed = winnable_deals(variant.slug).get(deal)
    return _rest(variant, variant.deal(deal), tuple(seed.line), position) if seed else []


def _rest(
    variant: Variant, start: Position, moves: tuple[str, ...], position: Position
) -> list[str]:
    return list(moves[_steps_to(variant, start, moves).get(position, len(moves)) :])


@lru_cache(maxsize=32)
def _steps_to(variant: Variant, start: Position, moves: tuple[str, ...]) -> dict[Position, int]:
    """Of two visits to a position the later counts, which cuts out the loop between them."""
    return {position: n for n, position in enumerate(positions_along(variant, start, moves))}
