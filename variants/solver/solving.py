"""Choosing a search for a variant."""

from importlib import import_module

from variants.caching import cache_by_variant
from variants.position import Position
from variants.rules.variant import Variant
from variants.solver import choosing
from variants.solver.answers import Answer

# Named, not imported, as compiled searches are slow to load. Each has `decide` and `warm_up`.
BY_REFEREE = "variants.solver.by_referee"
OPEN_GAMES = "variants.solver.open_games.strategy"
ALTERNATING_COLOURS = "variants.solver.alternating_colours.strategy"
DISCARDS = "variants.solver.discards.strategy"
GENERAL = "variants.solver.general.strategy"

_warm: set[str] = set()


def is_open(variant: Variant) -> bool:
    """Whether a game is one deck built up on foundations, with every card on show and no stock."""
    return variant.is_open


def solve(
    variant: Variant, position: Position, *, seconds: float | None = None, states: int | None = None
) -> Answer:
    """Decide a position, seeing its face-down cards, within CPU `seconds` and a budget of `states`.

    Without `seconds`, the answer is the same on every run and every machine.
    """
    search = search_for(variant)
    if search == OPEN_GAMES and not choosing.is_open_position(variant, position):
        search = GENERAL  # the game was judged by its first deals, and this one differs
    answer: Answer = import_module(search).decide(variant, position, seconds=seconds, states=states)
    return answer


def warm_up(*variants: Variant) -> None:
    """Compiles their searches, or loads them from Numba's cache."""
    for variant in variants:
        if (search := search_for(variant)) not in _warm:
            import_module(search).warm_up(variant)
            _warm.add(search)


@cache_by_variant
def search_for(variant: Variant) -> str:
    if not choosing.fits_the_generator(variant):
        return BY_REFEREE
    if choosing.fits_alternating_colours_search(variant):
        return ALTERNATING_COLOURS
    if choosing.fits_discarding_search(variant):
        return DISCARDS
    return OPEN_GAMES if choosing.fits_open_search(variant) else GENERAL
