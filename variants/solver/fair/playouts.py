"""Whole games played by the search, compiled: for training, grades and estimates of a chance.

The true cards are kept beside the view, which is all that the search is given.
"""

from variants.solver.compiling import Array, Record, compiled, inlined, record
from variants.solver.fair.features import list_all, shows_a_blank
from variants.solver.fair.search import NOWHERE, ends_in_a_deal, make_plan
from variants.solver.general.records import SPARE
from variants.solver.generator.dealing import deal
from variants.solver.generator.making import make_move
from variants.solver.generator.piles import as_int, cards_left
from variants.solver.generator.records import BLANK, FACE, REDEAL_FANS, REDEAL_ROWS, STATE

MOST_PLANS = 400  # in a game
PLAYOUT = record(
    ("truth", STATE), ("sight", STATE), ("plans", "i8"), ("blanks", "i8")
)  # blanks in the columns


@inlined
def turn_up(rulebook: Record, outlook: Record, playout: Record) -> None:
    """Shows the view what a player would now see, and counts what is left."""
    view, truth = playout.sight, playout.truth
    outlook.unseen[0] = outlook.unseen[1] = playout.blanks = 0
    for pile in range(rulebook.piles):
        end = as_int(view.start[pile + 1])
        first_shown = end - shows_a_blank(rulebook, view, pile)
        for at in range(view.start[pile], end):
            if view.cards[at] & FACE != BLANK:
                continue
            if at >= first_shown or pile == rulebook.waste:
                view.cards[at] = truth.cards[at]
            else:
                face = 1 << (truth.cards[at] & FACE)
                outlook.unseen[1] |= outlook.unseen[0] & face
                outlook.unseen[0] |= face
                playout.blanks += pile < rulebook.columns


@inlined
def follow(rulebook: Record, search: Record, nodes: Array, playout: Record, end: int) -> None:
    """Plays a plan as far as the first card that it shows, or else to its end and its deal."""
    spare, path, deals = (
        search.work.states[SPARE],
        NOWHERE,
        ends_in_a_deal(rulebook, search, nodes, end),
    )
    while end:  # the links are turned round, to lead from the start
        before = as_int(nodes[end].before)
        nodes[end].before, path, end = path, end, before
    while path != NOWHERE:
        make_move(rulebook, playout.truth, nodes[path].move, spare)
        playout.sight = nodes[path].state
        if nodes[path].shows_a_card:
            return
        path = as_int(nodes[path].before)
    view = playout.sight
    if deals:
        deal(rulebook, playout.truth, spare)
        deal(rulebook, view, spare)
        if rulebook.stock_kind in (REDEAL_FANS, REDEAL_ROWS):
            playout.sight = playout.truth
            view.shuffle = 0


@compiled
def play_out(
    rulebook: Record,
    plan: Record,
    network: Record,
    search: Record,
    nodes: Array,
    heap: Array,
    seen: Array,
    playout: Record,
    notes: Array,
) -> int:
    """Returns the cards left. As far as there is room, it notes where each plan was to end."""
    judge, playout.plans = search.judge, 0
    while cards_left(rulebook, playout.sight) and playout.plans < MOST_PLANS:
        turn_up(rulebook, judge.outlook, playout)
        nodes[0].state = playout.sight
        end = make_plan(rulebook, plan, network, search, nodes, heap, seen)
        if end == NOWHERE:
            break
        if playout.plans < len(notes):
            list_all(rulebook, plan, judge.outlook, nodes[end].state)
            notes[playout.plans, 0], notes[playout.plans, 1] = (
                judge.outlook.count,
                judge.outlook.stage,
            )
            for index in range(judge.outlook.count):
                notes[playout.plans, index + 2] = judge.outlook.listed[index]
        playout.plans += 1
        follow(rulebook, search, nodes, playout, end)
    turn_up(rulebook, judge.outlook, playout)
    return cards_left(rulebook, playout.sight)
