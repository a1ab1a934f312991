"""Losses that show in an easier game, where a card once uncovered takes any number of others.

Nothing is ever covered again, but by a round from the stock. So a card that cannot leave its place
even then never will. `planning.py` says which games this describes. Each set is a mask of faces.
"""

from variants.solver.compiling import Record, compiled, inlined
from variants.solver.generator.listing import wanted
from variants.solver.generator.piles import as_int, size_of
from variants.solver.generator.records import (
    DEAL_ROUND,
    FACE,
    FACE_DOWN,
    LIFTS_ANY_GROUP,
    LIFTS_RUN,
)

CLUBS, KINGS, EVERY_FACE = 0x1111111111111, 0xF << 48, (1 << 52) - 1


@inlined
def can_leave(rulebook: Record, plan: Record, freed: Record, face: int, carried: int) -> bool:
    """For a column. The cards that it carries are no use to it."""
    fills_a_space = freed.has_space & (rulebook.pile[0].starters >> face & 1)
    return bool(fills_a_space | plan.hosts[face] & freed.hosts & ~carried)


@inlined
def free_column(rulebook: Record, plan: Record, freed: Record, column: int) -> None:
    lift, carried, is_liftable, above = rulebook.pile[0].lift, 0, True, 0
    for depth in range(freed.size[column] - 1, -1, -1):
        card = as_int(freed.cards[column, depth])
        face = card & FACE
        if not carried:
            freed.hosts |= 1 << face
            freed.shown |= 1 << face
        elif card >= FACE_DOWN:
            is_liftable = False
        elif lift != LIFTS_ANY_GROUP:
            is_liftable &= lift == LIFTS_RUN and rulebook.pile[0].run[face] >> above & 1 != 0
        is_liftable |= not carried
        goes_home = not carried and freed.wanted >> face & 1
        if goes_home or (is_liftable and can_leave(rulebook, plan, freed, face, carried)):
            freed.moved |= 1 << face
        carried, above = (carried | 1 << face) * (not freed.moved >> face & 1), face
    freed.has_space |= not carried


@inlined
def free_spare(rulebook: Record, plan: Record, freed: Record, face: int) -> bool:
    """A card that is in no column, and can be had. Returns whether it has somewhere to go."""
    freed.shown |= 1 << face
    placed = can_leave(rulebook, plan, freed, face, as_int(0)) << face
    freed.hosts, freed.moved = freed.hosts | placed, freed.moved | placed
    return bool((freed.hosts | freed.wanted) >> face & 1)


@compiled
def free_all(rulebook: Record, plan: Record, freed: Record, state: Record) -> None:
    while True:
        before = freed.hosts + freed.moved + freed.wanted + freed.has_space
        for column in range(rulebook.columns):
            free_column(rulebook, plan, freed, column)
        for pile in range(rulebook.columns, rulebook.piles):
            is_home = 0 <= pile - rulebook.first_home < rulebook.homes
            if is_home or (pile == rulebook.stock and rulebook.stock_kind == DEAL_ROUND):
                continue
            comes_round = pile == rulebook.waste and state.redeals != rulebook.redeals
            for at in range(as_int(state.start[pile + 1]) - 1, as_int(state.start[pile]) - 1, -1):
                can_go = free_spare(rulebook, plan, freed, state.cards[at] & FACE)
                if not (can_go or comes_round or pile == rulebook.stock):
                    break
        if plan.collects_suits:  # a King also leaves with its finished suit
            for suit in range(4):
                unjoined = CLUBS << suit & ~(freed.moved | freed.joined | KINGS)
                is_whole = not unjoined and freed.shown >> suit & 1
                freed.moved |= is_whole << 48 + suit
                freed.finished |= is_whole * (CLUBS << suit)
        else:
            while freed.wanted & freed.shown & ~freed.finished:
                more = freed.wanted & freed.shown
                freed.finished |= more
                freed.wanted |= more << 4 & EVERY_FACE | more >> 48
        if before == freed.hosts + freed.moved + freed.wanted + freed.has_space:
            return


@inlined
def deal_round(rulebook: Record, freed: Record, state: Record, top: int, count: int) -> None:
    """A card that may have moved may be anywhere. The rest are covered where they lie."""
    for column in range(count):
        card, kept = as_int(state.cards[top - column]), 0
        if rulebook.pile[0].lift == LIFTS_ANY_GROUP:  # any of them may have been carried off
            freed.moved |= 1 << card
            freed.hosts |= 1 << card
            freed.shown |= 1 << card
            continue
        while (
            kept < freed.size[column] and not freed.moved >> (freed.cards[column, kept] & FACE) & 1
        ):
            freed.hosts &= ~(1 << (freed.cards[column, kept] & FACE))
            freed.shown &= ~(1 << (freed.cards[column, kept] & FACE))
            kept += 1
        for depth in range(kept, freed.size[column]):
            bit = 1 << (freed.cards[column, depth] & FACE)
            freed.hosts, freed.shown, freed.moved = (
                freed.hosts | bit,
                freed.shown | bit,
                freed.moved | bit,
            )
        freed.cards[column, kept], freed.size[column] = card, kept + 1
    freed.has_space = 0


@compiled
def is_deadlocked(rulebook: Record, plan: Record, freed: Record, state: Record) -> bool:
    freed.hosts = freed.shown = freed.moved = freed.joined = freed.has_space = 0
    freed.finished = freed.wanted = 0
    for home in range(rulebook.first_home, rulebook.first_home + rulebook.homes):
        for at in range(state.start[home], state.start[home + 1]):
            freed.finished |= 1 << state.cards[at]
        if not plan.collects_suits:
            freed.wanted |= wanted(rulebook, state, home)
    for column in range(rulebook.columns):
        freed.size[column], under = size_of(state, column), 0
        for depth in range(freed.size[column]):
            card = freed.cards[column, depth] = state.cards[state.start[column] + depth]
            freed.joined |= (under == (card & FACE) + 4) << (card & FACE)
            under = card & FACE
    left = size_of(state, rulebook.stock) if rulebook.stock_kind == DEAL_ROUND else 0
    while True:
        free_all(rulebook, plan, freed, state)
        if not left:
            return bool(freed.finished != EVERY_FACE)
        count = min(left, rulebook.columns)
        deal_round(rulebook, freed, state, state.start[rulebook.stock] + left - 1, count)
        left -= count
