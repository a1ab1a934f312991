"""Finding puzzles, by playing the seeds carelessly."""

import heapq
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import count

from variants.assists.foresight import LOOK_AHEAD
from variants.assists.purposes import Aim, purpose_of
from variants.moves import Move, goes_home
from variants.position import Position
from variants.rules.safe_cards import safe_moves
from variants.rules.variant import Variant
from variants.seeds.deals import winnable_deals
from variants.seeds.pool import results_in_order
from variants.seeds.puzzles import Puzzle, without_pile_order
from variants.solver.answers import Answer, Verdict
from variants.solver.solving import solve, warm_up

FEWEST_MOVES, MOST_MOVES = 3, 7  # to choose from
POSITIONS = 100  # looked at in each deal
MOST_SEEN = 4096  # of the positions that those lead to, whose moves and verdicts are kept
STATES_FOR_A_LOSS = 200  # one that takes more to prove, no player could see coming
STATES_FOR_A_WIN = 5000
FEWEST_CARDS_LEFT = 12
EASIEST, FOR_A_MOVE, FOR_A_DOUBLING = 600, 70, 60  # of the states that prove the losses


def can_have_puzzles(variant: Variant) -> bool:
    return not (variant.stock or variant.hides_cards(variant.deal(1)))


@contextmanager
def puzzles_after(variant: Variant, deal: int, workers: int) -> Iterator[Iterator[Puzzle]]:
    """From the later seeds, in order. The result does not depend on the workers."""
    warm_up(variant)
    deals = [number for number in winnable_deals(variant.slug) if number > deal]
    with results_in_order(mine, variant, deals, workers, 2) as results:
        yield filter(None, results)


def mine(variant: Variant, deal: int) -> Puzzle | None:
    """A deal's first puzzle whose point shows soon, or else its first."""
    found = []
    for line, position, answers in _tight_spots(variant, variant.deal(deal)):
        hopes = [move for move in answers if answers[move].verdict is not Verdict.UNWINNABLE]
        if len(hopes) != 1 or not _is_worth_asking(variant, position, hopes[0]):
            continue
        win = solve(variant, variant.play(position, hopes[0]), states=STATES_FOR_A_WIN)
        if win.verdict is Verdict.WINNABLE:
            then = win.line[:LOOK_AHEAD]
            written = _written(line), str(hopes[0]), _written(then)
            found.append(Puzzle(variant.slug, deal, *written, _rating(answers)))
            if _shows_its_point(variant, position, hopes[0], then):
                return found[-1]
    return found[0] if found else None


def _tight_spots(
    variant: Variant, start: Position
) -> Iterator[tuple[tuple[Move, ...], Position, dict[Move, Answer]]]:
    """Plays carelessly towards positions with few moves, and gives each move a brief search."""
    moves_in = lru_cache(MOST_SEEN)(variant.legal_moves)
    glance = lru_cache(MOST_SEEN)(partial(solve, variant, states=STATES_FOR_A_LOSS))
    order, seen = count(), {start}
    waiting: list[tuple[float, int, tuple[Move, ...], Position]] = [(0, next(order), (), start)]
    for _ in range(POSITIONS):
        if not waiting:
            return
        *_, line, position = heapq.heappop(waiting)
        results = {move: variant.play(position, move) for move in moves_in(position)}
        # Where there is a safe move, that is the answer, and too obvious a one.
        safe, losing = list(safe_moves(variant, position))[:1], []
        if not safe and len(results) <= MOST_MOVES:
            answers = {move: glance(after) for move, after in results.items()}
            yield line, position, answers
            losing = [move for move in answers if answers[move].verdict is Verdict.UNWINNABLE]
        for move in safe or [move for move in results if move not in losing]:
            after = results[move]
            if after not in seen and variant.cards_left(after) >= FEWEST_CARDS_LEFT:
                seen.add(after)
                room = _room(len(moves_in(after)), len(losing), len(line))
                heapq.heappush(waiting, (room, next(order), (*line, move), after))


def _written(line: tuple[Move, ...]) -> str:
    return " ".join(map(str, line))


def _room(moves: int, losing_moves_before: int, depth: int) -> float:
    """Lower where a puzzle is likelier: moves that lose are often still there a move later."""
    return max(moves, FEWEST_MOVES) - 2 * min(losing_moves_before, FEWEST_MOVES - 1) + 0.3 * depth


def _is_worth_asking(variant: Variant, position: Position, win: Move) -> bool:
    results = {move: variant.play(position, move) for move in variant.legal_moves(position)}
    choices = {without_pile_order(variant, after) for after in results.values()}
    is_only_move_home = [*filter(goes_home, results)] == [win]
    # The wrong moves must leave something to do, or a glance would rule them out.
    tempts = any(variant.legal_moves(after) for move, after in results.items() if move != win)
    return len(choices) >= FEWEST_MOVES and tempts and not is_only_move_home


def _shows_its_point(
    variant: Variant, position: Position, win: Move, then: tuple[Move, ...]
) -> bool:
    purpose = purpose_of(variant, position, [win, *then])
    has_a_point = bool(purpose and purpose.aim in (Aim.REACH, Aim.EMPTY, Aim.ROOM_FOR_KING))
    return has_a_point or not variant.description.builds_up_in_suit


def _rating(answers: dict[Move, Answer]) -> int:
    states = sum(a.states for a in answers.values() if a.verdict is Verdict.UNWINNABLE)
    return round(EASIEST + FOR_A_MOVE * len(answers) + FOR_A_DOUBLING * math.log2(states + 1))
