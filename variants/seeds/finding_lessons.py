"""Choosing, from winning lines, the clearest example of each thing that a lesson teaches."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, islice

from variants.assists.effects import turns_up
from variants.assists.foresight import LOOK_AHEAD
from variants.assists.ideas import merits
from variants.assists.move_kinds import Kind, kind_of_move, kinds_in
from variants.assists.purposes import SELF_EVIDENT, Aim, purpose_of
from variants.assists.steps import Step, step_of
from variants.moves import DEAL, Move, Transfer
from variants.position import COLUMN, FOUNDATION, Position, kind_of
from variants.rules.description import Lift
from variants.rules.safe_cards import forced_move, only_moves_a_space, safe_move
from variants.rules.variant import Variant
from variants.seeds.lessons import IDEA, Example
from variants.solver import solve
from variants.stocks import DealRound, DealToReserves, Draw

STATES = 500_000  # for each search
MOST_DEALS = 200
FEWEST_WINS, ENOUGH_WINS = 3, 8  # to choose from, if the examples are flawless and if they are not
FLAW = 100  # counts as much as being so many moves into the game
TRIES = 6  # of each topic, in one line

_WEAK_AIMS = Aim.ONLY_MOVE, Aim.LONGER_RUN

Line = tuple[Move, ...]


def topics_of(variant: Variant) -> list[str]:
    return [*kinds_in(variant.description), IDEA]


def find_lesson(variant: Variant) -> list[Example]:
    """The same on every run. It leaves out a topic of which no example was found."""
    topics, wins = topics_of(variant), 0
    found: dict[str, list[tuple[int, Example]]] = {topic: [] for topic in topics}
    for deal in range(1, MOST_DEALS + 1):
        start = variant.deal(deal)
        if variant.is_misdeal(start) or not (win := solve(variant, start, states=STATES).line):
            continue
        wins += 1
        clear = {topic for topic in topics if any(cost < 2 * FLAW for cost, _ in found[topic])}
        lacking = [topic for topic in topics if topic not in clear and wins > 1]
        for line in (win, *_detours(variant, start, win, lacking, flaws=int(wins > ENOUGH_WINS))):
            for cost, example in _examples(variant, deal, line):
                found[example.topic].append((cost, example))
        if all(found.values()):
            is_flawless = all(min(examples)[0] < FLAW for examples in found.values())
            if wins >= (FEWEST_WINS if is_flawless else ENOUGH_WINS):
                break
    chosen: dict[tuple[int, str], Example] = {}  # no position is shown twice
    for topic in sorted(topics, key=lambda topic: len(found[topic])):
        fresh = (e for _, e in sorted(found[topic]) if (e.deal, e.line) not in chosen)
        if best := next(fresh, None):
            chosen[best.deal, best.line] = best
    return sorted(chosen.values(), key=lambda example: topics.index(example.topic))


def _examples(variant: Variant, deal: int, line: Line) -> Iterator[tuple[int, Example]]:
    """Each with its cost: its flaws, and then how late it comes."""
    tries = dict.fromkeys(topics_of(variant), TRIES)
    positions = accumulate(line, variant.play, initial=variant.deal(deal))
    for n, (position, move) in enumerate(zip(positions, line, strict=False)):
        step, rest = step_of(variant, position, move), line[n : n + LOOK_AHEAD + 1]
        kind = kind_of_move(variant, step)
        if not (tries.get(kind) or tries[IDEA]) or _is_pointless(variant, step):
            continue
        flaws: dict[str, int] = {}
        if tries.get(kind):
            flaws[kind] = _flaws(variant, step, kind, rest)
        if tries[IDEA] and move != DEAL and _follows_the_idea(variant, step):
            flaws[IDEA] = _is_crowded(step)
        for topic, count in flaws.items():
            tries[topic] -= 1
            then = _text(_needed_for_reason(variant, position, rest)) if topic != IDEA else ""
            yield FLAW * count + n, Example(topic, deal, _text(line[:n]), str(move), then)


def _text(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))


def _is_pointless(variant: Variant, step: Step) -> bool:
    """A redeal is needless while a card can move, and any deal while a move plainly gains."""
    position = step.before
    if forced_move(variant, position) not in (None, step.move):
        return True
    if step.move != DEAL:
        return only_moves_a_space(variant, position, step.move)
    moves = variant.card_moves(position)
    if not isinstance(variant.stock, Draw | DealRound | DealToReserves):
        return bool(moves)
    purposes = (purpose_of(variant, position, [move]) for move in moves)
    return any(purpose and purpose.aim in SELF_EVIDENT for purpose in purposes)


def _flaws(variant: Variant, step: Step, kind: Kind, line: Line) -> int:
    """How far an example is from one that a beginner would see the sense of at a glance."""
    if step.move == DEAL:
        return min(len(variant.card_moves(step.before)), 3)
    column, purpose = variant.description.rule_of(COLUMN), purpose_of(variant, step.before, line)
    speaks_for_itself = kind_of(step.landing) != COLUMN and kind is not Kind.TO_CELL
    has_reason = speaks_for_itself or bool(purpose and purpose.aim not in _WEAK_AIMS)
    hides_cards = not all(card.face_up for pile in variant.columns for card in step.before[pile])
    is_sorted = bool(column.build and all(map(column.build.allows, step.lifted[1:], step.lifted)))
    return sum(
        (
            2 * (not has_reason),
            bool(safe_move(variant, step.before)) and not speaks_for_itself,
            kind is Kind.GROUP and column.lift is Lift.ANY_GROUP and is_sorted,  # hides the rule
            kind in (Kind.PLAY, Kind.BUILD) and hides_cards and not turns_up(variant, step),
            2 * (kind is Kind.TAKE_BACK and not any(_lands_on(m, step) for m in line[1:2])),
            kind is not Kind.WHOLE_SUIT and _is_crowded(step),
        )
    )


def _lands_on(move: Move, step: Step) -> bool:
    """With a card that was not home already."""
    if not isinstance(move, Transfer):
        return False
    return move.target == step.landing and kind_of(move.source) != FOUNDATION


def _is_crowded(step: Step) -> bool:
    return len(step.lifted) > 4


def _follows_the_idea(variant: Variant, step: Step) -> bool:
    """Whether no move follows it better, and another follows it less well."""
    found = merits(variant, step.before)
    merit = found.get(step.move, 0)
    return merit == max(found.values(), default=0) > min(found.values(), default=0)


def _needed_for_reason(variant: Variant, position: Position, line: Line) -> Line:
    if line[0] == DEAL:
        return ()
    purpose = purpose_of(variant, position, line)
    lengths = range(1, len(line) + 1)
    needed = next(n for n in lengths if purpose_of(variant, position, line[:n]) == purpose)
    return line[1:needed]


def _detours(
    variant: Variant, start: Position, win: Line, lacking: list[str], flaws: int
) -> Iterator[Line]:
    """Other wins, with a kind of move that the solver has not needed, and so many flaws at most."""
    for topic in lacking:
        for opening in islice(_openings(variant, start, win, topic, flaws), TRIES):
            if rest := solve(variant, reduce(variant.play, opening, start), states=STATES).line:
                yield (*opening, *rest)
                break


def _openings(
    variant: Variant, start: Position, win: Line, topic: str, flaws: int
) -> Iterator[Line]:
    for n, position in enumerate(accumulate(win, variant.play, initial=start)):
        if topic == Kind.DEAL:
            if n % 5 == 0 and (moves := _played_out(variant, position)):
                yield (*win[:n], *moves)
            continue
        for move in variant.legal_moves(position):
            step = step_of(variant, position, move)
            if kind_of_move(variant, step) != topic or _is_pointless(variant, step):
                continue
            onto_it = ((move, m) for m in variant.card_moves(step.after) if _lands_on(m, step))
            for moves in ((move,), *onto_it):
                if _flaws(variant, step, Kind(topic), moves) <= flaws:
                    yield (*win[:n], *moves)


def _played_out(variant: Variant, position: Position) -> Line:
    """Moves of cards until none is left, and then the deal. Empty if it cannot come to that."""
    line: list[Move] = []
    while (moves := variant.card_moves(position)) and len(line) < variant.description.size:
        line.append(min(moves, key=lambda move: variant.cards_left(variant.play(position, move))))
        position = variant.play(position, line[-1])
    return () if moves or variant.objection(position, DEAL) else (*line, DEAL)
