"""Looking for deals that the player that does not peek wins, in order of their numbers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds.deals import Grade, Seed
from variants.seeds.grading import grade_of
from variants.seeds.pool import results_in_order
from variants.solver.answers import Verdict
from variants.solver.fair import player
from variants.solver.fair.chances import wins_quickly
from variants.solver.solving import BY_REFEREE, OPEN_GAMES, search_for, solve

# With every card on show, a deal that takes the solver longer is skipped: a hint would be slow too.
STATES_FOR_AN_OPEN_DEAL, STATES_FOR_ANOTHER = 60_000, 400_000
FOUND_AGAIN_WITHIN = 60_000  # states. A win that takes more is stored


def usual_count(variant: Variant) -> int:
    return 5000 if search_for(variant) == OPEN_GAMES else 400  # only that search is quick


@contextmanager
def seeds_from(
    variant: Variant, first: int, workers: int, states: int | None, *, only_easy: bool = False
) -> Iterator[Iterator[Seed]]:
    """An endless supply. The order, and so the result, does not depend on the workers."""
    player.warm_up(variant)  # once, not in every worker
    task = partial(try_deal, states=states, only_easy=only_easy)
    with results_in_order(task, variant, count(first), workers, 20) as results:
        yield filter(None, results)


@contextmanager
def graded_again(variant: Variant, seeds: list[Seed], workers: int) -> Iterator[Iterator[Seed]]:
    player.warm_up(variant)
    with results_in_order(graded, variant, seeds, workers, 10) as results:
        yield results


def try_deal(
    variant: Variant, number: int, states: int | None, only_easy: bool = False
) -> Seed | None:
    dealt = variant.deal(number)
    if variant.is_misdeal(dealt) or (only_easy and grade_of(variant, dealt) is not Grade.EASY):
        return None
    if variant.hides_cards(dealt):
        is_promising = only_easy or _is_promising(variant, dealt)
        # With more states than the fair player has, the win would not be its own.
        budget = min(states or FOUND_AGAIN_WITHIN, player.STATES_WITH_ALL_SEEN)
        line = player.ready_win(variant, dealt, budget) if is_promising else ()
        return _fair_seed(variant, Seed(number, None, 0), dealt, line) if line else None
    budget = states or (STATES_FOR_AN_OPEN_DEAL if variant.is_open else STATES_FOR_ANOTHER)
    answer = solve(variant, dealt, states=budget)
    if answer.verdict is not Verdict.WINNABLE:
        return None
    seed = Seed(number, grade_of(variant, dealt), answer.states)
    is_slow = answer.states > FOUND_AGAIN_WITHIN and not variant.is_open
    return seed.with_line(answer.line) if is_slow else seed


def graded(variant: Variant, seed: Seed) -> Seed:
    """With every card on show the fair player is the solver, which has won the seed already."""
    dealt = variant.deal(seed.deal)
    if not variant.hides_cards(dealt):
        return seed._replace(grade=grade_of(variant, dealt))
    is_won, line = player.play(variant, dealt)
    return _fair_seed(variant, seed, dealt, line) if is_won else seed._replace(grade=None)


def _is_promising(variant: Variant, dealt: Position) -> bool:
    """By a quick game, since in some variants fifty deals are lost for each that is won.

    That tells little where the ending is long, as the solver wins most that a quick game loses.
    """
    is_long = (variant.decks > 1 and not variant.one_card_places) or variant.will_shuffle(dealt)
    return is_long or search_for(variant) == BY_REFEREE or wins_quickly(variant, dealt)


def _fair_seed(variant: Variant, seed: Seed, dealt: Position, line: player.Line) -> Seed:
    states = seed.states or solve(variant, dealt, states=FOUND_AGAIN_WITHIN).states
    seed = seed._replace(grade=grade_of(variant, dealt), states=states)
    # Where the solver is slow, hints follow the fair player's own game.
    return seed.with_line(line) if states >= FOUND_AGAIN_WITHIN else seed
