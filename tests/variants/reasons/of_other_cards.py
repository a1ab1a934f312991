"""What makes a reason true that rests on another card, or on a later move."""

from tests.variants.reasons.cases import sources
from tests.variants.reasons.of_the_move import builds_in_suit, empties, finishes_a_suit, turns_up
from variants.assists.purposes import Aim
from variants.moves import DEAL, IllegalMove, Pair, Transfer


def plays(case, card):
    if case.move == DEAL:
        return False
    depth = getattr(case.move, "count", 1)
    return any(case.before[pile][-depth].id == card.id for pile in sources(case.move))


def starts_longest_chain(case, _):
    def length(position, move):
        if move == DEAL or position[move.source][-1].id not in seen:
            return 0
        after = case.variant.play(position, move)
        return 1 + max((length(after, m) for m in case.variant.legal_moves(after)), default=0)

    seen = case.seen
    lengths = {move: length(case.before, move) for move in case.variant.legal_moves(case.before)}
    return lengths[case.move] == max(lengths.values()) > 1


def makes_room(case, king):
    pile, count = case.after.locate(king.id)
    fill = Transfer(pile, case.move.source, count)
    return empties(case) and king.rank == 13 and not case.variant.objection(case.after, fill)


def helps_to_uncover(case, card):
    pile, _ = case.before.locate(card.id)
    above = [p for p in sources(case.move) if pile in case.variant.description.piles_beneath(p)]
    is_beneath = pile in sources(case.move) or bool(above)
    return is_beneath and pile[0] != "f" and not plays(case, card)


def reaches(case, card):
    if case.move == DEAL:
        first = next(step for step in case.later() if step.move != DEAL)
        pile, depth = case.before.locate(card.id)
        return plays(first, card) and (pile in "sw" or depth > 1)
    return helps_to_uncover(case, card) and any(plays(step, card) for step in case.later())


def uncovers(case, card):
    pile, depth = case.after.locate(card.id)
    is_free = depth == 1 and not case.variant.pick_up_objection(case.after, pile)
    return helps_to_uncover(case, card) and is_free


def makes_a_place(case, card):
    def fits(position, step):
        pile = case.variant.landing(step.before, step.move)
        return card[:2] in case.variant.description.wanted(position, pile)

    steps = (s for s in case.later() if isinstance(s.move, Transfer) and plays(s, card))
    return any(fits(case.after, step) and not fits(case.before, step) for step in steps)


def unburies(case, card):
    def lies_on_it(position):
        pile, depth = position.locate(card.id)
        return pile == case.move.source and depth < position.locate(case.card.id)[1]

    return lies_on_it(case.before) and not lies_on_it(case.after)


def towards(does):
    """A later move does it, and the line as far as that would not be the same without the first."""

    def is_true(case, _):
        position, is_needed = case.before, False
        for step in case.later():
            try:
                instead = step._replace(before=position)
                position = instead.after
                is_needed |= isinstance(step.move, Transfer) and instead.card != step.card
                is_needed |= isinstance(step.move, Pair) and any(
                    instead.before.top(p) != step.before.top(p) for p in sources(step.move)
                )
            except IllegalMove:
                is_needed = True
            if is_needed and does(step):
                return True
        return False

    return is_true


IS_TRUE = {
    Aim.LONGEST_CHAIN: starts_longest_chain,
    Aim.ROOM_FOR_KING: makes_room,
    Aim.PLAY_IT: lambda case, _: any(plays(step, case.card) for step in case.later()),
    Aim.UNBURY: unburies,
    Aim.REACH: reaches,
    Aim.TOWARDS_SUIT: towards(finishes_a_suit),
    Aim.TOWARDS_TURN_UP: towards(turns_up),
    Aim.TOWARDS_EMPTY: towards(empties),
    Aim.TOWARDS_IN_SUIT: towards(builds_in_suit),
    Aim.MAKE_PLACE: makes_a_place,
    Aim.UNCOVER: uncovers,
}
