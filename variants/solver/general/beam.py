"""A beam search, which finds wins in games too large to exhaust, and proves nothing when it fails.

A stock that runs out divides a game into stages. Positions compete only within a stage: the beam
moves cards until it stops improving, then the stock is used on every position that it passed
through, and the best results start the next stage.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np

from variants.solver.compiling import Array, Record, compiled, inlined, new, record
from variants.solver.general.appraising import make_child
from variants.solver.general.choices import is_hopeless, list_choices
from variants.solver.general.keys import first_slot
from variants.solver.general.records import CHILD, IN_RUN, SPARE, STEP, WORK
from variants.solver.general.waits import cost_of_waits
from variants.solver.generator.dealing import can_deal
from variants.solver.generator.listing import write_move
from variants.solver.generator.making import make_move
from variants.solver.generator.piles import as_int, cards_left, size_of
from variants.solver.generator.records import DEAL, DEAL_ROUND, FACE_DOWN, MOVE, NONE, STATE
from variants.solver.limits import MOST_MOVES

LAYERS = 48  # kept at a time
# Room, for each place in the beam.
STEPS, CANDIDATES, SEEN_SLOTS = 900, 48, 256
DEAREST = 2**15 - 1  # as costs of two bytes are sorted fastest
LAST_STAGE_PATIENCE = 3  # times the usual, since nothing follows

MOVE_CARDS, FILL_SPACES, USE_STOCK = range(3)
CANDIDATE = record(("key", "i8"), ("cost", "i4"), ("parent", "i4"), ("move", MOVE))


class Beam:
    """One attempt at one width, which is a power of two."""

    def __init__(
        self, rulebook: Record, plan: Record, start: Record, width: int, patience: int
    ) -> None:
        self.rulebook, self.plan, self.work = rulebook, plan, new(WORK)
        self.width, self.patience = width, patience
        self.states, self.trail = np.empty(width * LAYERS, STATE), np.empty(width * STEPS, STEP)
        self.candidates = np.empty(width * CANDIDATES + MOST_MOVES, CANDIDATE)
        # These two include the cost of waits, which a state's own cost leaves out.
        self.costs = np.empty(len(self.candidates), "i2")
        self._state_costs = np.empty(len(self.states), "i2")
        self.seen = np.zeros(width * SEEN_SLOTS, "i8")
        self.states[0], self._state_costs[0] = start, min(start["cost"], DEAREST)
        self._stage = deque([np.arange(1)], LAYERS - 1)  # the layers since the stock was last used
        self._layers = self._steps = 1
        self.examined = self.winner = 0

    def run(self) -> Iterator[None]:
        """Pauses after each layer."""
        while self._stage:
            yield from self._move_cards()
            if self.winner or self.plan["reaches_through_stock"]:
                return
            if self.rulebook["stock_kind"] == DEAL_ROUND and self.rulebook["stock_waits"]:
                # The best positions have spaces, which bar a deal.
                layer = self._best_of_stage(with_space=True)[: self.width]
                while len(layer := self._next_layer(layer, FILL_SPACES)):
                    yield
            yield
            self._next_layer(self._best_of_stage(), USE_STOCK)

    def _move_cards(self) -> Iterator[None]:
        layer = self._stage[-1]
        lowest, idle = self._state_costs[layer[0]], 0
        patience = self.patience * (1 if self._has_stock(layer[0]) else LAST_STAGE_PATIENCE)
        while idle < patience and not self.winner:
            if not len(layer := self._next_layer(layer, MOVE_CARDS)):
                return
            idle = 0 if self._state_costs[layer[0]] < lowest else idle + 1
            lowest = min(lowest, self._state_costs[layer[0]])
            yield

    def _has_stock(self, index: int) -> bool:
        stock, start = self.rulebook["stock"], self.states["start"][index]
        return bool(stock != NONE and start[stock] < start[stock + 1])

    def _best_of_stage(self, *, with_space: bool = False) -> Array:
        stage = np.concatenate(self._stage)
        if with_space:
            starts = self.states["start"][stage, : self.rulebook["columns"] + 1]
            stage = stage[(starts[:, 1:] == starts[:, :-1]).any(axis=1)]
        return stage[self._state_costs[stage].argsort(kind="stable")]

    def _next_layer(self, parents: Array, action: int) -> Array:
        """The best new children, cheapest first."""
        tables = self.rulebook, self.plan, self.work, self.states, self.candidates, self.costs
        count, examined = expand(*tables, self.seen, parents, action)
        self.examined += examined
        first = self._layers % LAYERS * self.width
        room = min(self.width, len(self.trail) - self._steps)
        order = self.costs[:count].argsort(kind="stable")
        layer = self._state_costs, first, room
        kept, winner = admit(*tables, self.seen, order, *layer, self.trail, self._steps)
        self._steps, self.winner = self._steps + kept, self.winner or winner
        if action == USE_STOCK:
            self._stage.clear()
        if kept:
            self._stage.append(np.arange(first, first + kept))
            self._layers += 1
        return np.arange(first, first + kept)


@inlined
def fills_a_space(rulebook: Record, state: Record, move: Record) -> bool:
    return bool(move.target < rulebook.columns and not size_of(state, move.target))


@inlined
def splits_a_run(rulebook: Record, plan: Record, work: Record, state: Record, move: Record) -> bool:
    """But not to send home the card beneath. Such moves are many, and seldom of any use."""
    if max(move.source, move.target) >= rulebook.columns or move.count == size_of(
        state, move.source
    ):
        return False
    under = state.cards[state.start[move.source + 1] - move.count - 1]
    if under >= FACE_DOWN or plan.link[move.face, under] != IN_RUN:
        return False
    for index in range(work.wants.count):
        if work.wants.pile[index] >= rulebook.first_home and work.wants.wanted[index] >> under & 1:
            return bool(plan.collects_suits)
    return True


@compiled
def expand(
    rulebook: Record,
    plan: Record,
    work: Record,
    states: Array,
    candidates: Array,
    costs: Array,
    seen: Array,
    parents: Array,
    action: int,
) -> tuple[int, int]:
    """Lists the parents' children while there is room. Returns how many, and how many it made."""
    child, count, examined = work.states[CHILD], 0, 0
    for index in parents:
        parent = states[index]
        if count + MOST_MOVES > len(candidates):
            break
        if action == USE_STOCK and not plan.collects_suits:  # a finished suit must leave first
            write_move(work.moves[0], DEAL, NONE, 0, 0)
            found, work.appraised = as_int(can_deal(rulebook, parent)), 0
        else:
            found = list_choices(rulebook, plan, work, parent, as_int(1))
        for move in work.moves[:found]:
            if (move.source == DEAL) != (action == USE_STOCK):
                continue
            if action == FILL_SPACES and not fills_a_space(rulebook, parent, move):
                continue
            if plan.keeps_runs and splits_a_run(rulebook, plan, work, parent, move):
                continue
            make_child(rulebook, plan, work, parent, move)
            examined += 1
            cost = as_int(child.cost)
            if is_hopeless(rulebook, plan, work, child, move):
                continue
            if plan.wait_cost:  # which is slow to work out, so not for a position met before
                if seen[first_slot(seen, child.key)] == child.key:
                    continue
                cost += cost_of_waits(rulebook, plan, work.easier, child)
            candidate, costs[count] = candidates[count], min(cost, DEAREST)
            candidate.key, candidate.cost = child.key, child.cost
            candidate.parent, candidate.move = index, move
            count += 1
    return count, examined


@compiled
def admit(
    rulebook: Record,
    plan: Record,
    work: Record,
    states: Array,
    candidates: Array,
    costs: Array,
    seen: Array,
    order: Array,
    state_costs: Array,
    first: int,
    room: int,
    trail: Array,
    steps: int,
) -> tuple[int, int]:
    """Makes the first candidates not seen before. Returns how many, and the step of any winner.

    A key overwrites whatever shares its slot: forgetting a position only wastes a little work.
    """
    kept = 0
    for index in order:
        candidate = candidates[index]
        slot = first_slot(seen, candidate.key)
        if kept == room:
            break
        if seen[slot] != candidate.key:
            seen[slot], states[first + kept] = candidate.key, states[candidate.parent]
            state, step = states[first + kept], trail[steps + kept]
            step.before, step.move = state.trail, candidate.move
            make_move(rulebook, state, candidate.move, work.states[SPARE])
            state.key, state.cost, state.trail = candidate.key, candidate.cost, steps + kept
            state_costs[first + kept] = costs[index]
            kept += 1
            if not cards_left(rulebook, state):
                return kept, as_int(state.trail)
    return kept, 0
