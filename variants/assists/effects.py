"""What a single move of cards can be seen to do. None of these reads the face of an unseen card."""

from collections.abc import Sequence
from itertools import pairwise

from variants.assists.foresight import Step
from variants.cards import Card
from variants.matching import Build
from variants.moves import DEAL, Pair, Transfer, goes_home
from variants.position import CELL, COLUMN, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.description import Goal, Lift, Space
from variants.rules.safe_cards import forced_move, only_moves_a_space, safe_moves
from variants.rules.variant import Variant
from variants.stocks import CloseUp


def wins(variant: Variant, step: Step) -> bool:
    return variant.is_won(step.after)


def finishes_a_suit(variant: Variant, step: Step) -> bool:
    if forced_move(variant, step.before):
        return goes_home(step.move)
    return bool(forced_move(variant, step.after))


def _face_down(position: Position) -> dict[str, int]:
    return {p: sum(not c.face_up for c in cards) for p, cards in position.items() if p != STOCK}


def turns_up(variant: Variant, step: Step) -> bool:
    return sum(_face_down(step.after).values()) < sum(_face_down(step.before).values())


def digs_deepest(variant: Variant, step: Step) -> bool:
    others, source = _face_down(step.before), step.sources[0]
    depth = others.pop(source, 0)
    return depth > max(others.values()) > 0 and _face_down(step.after)[source] < depth


def is_safe(variant: Variant, step: Step) -> bool:
    safe = safe_moves(variant, step.before) if goes_home(step.move) else ()
    return any(isinstance(move, Transfer) and move.source in step.sources for move in safe)


def empties(variant: Variant, step: Step) -> bool:
    """Only where a space can be used."""
    rule, source = variant.description.rule_of(COLUMN), step.sources[0]
    if variant.one_card_places or rule.space is Space.NOTHING or kind_of(source) != COLUMN:
        return False
    return not step.after[source] and not only_moves_a_space(variant, step.before, step.move)


def frees_a_cell(variant: Variant, step: Step) -> bool:
    return kind_of(step.sources[0]) == CELL


def builds_in_suit(variant: Variant, step: Step) -> bool:
    """Only where cards of other suits would fit too, but could not then move together."""
    rule = variant.description.rule_of(COLUMN)
    if not (rule.lift is Lift.RUN and rule.run and rule.build and step.built_on):
        return False
    if rule.run.suits is not Build.SAME_SUIT or rule.build.suits is Build.SAME_SUIT:
        return False
    card, (left,) = step.lifted[0], step.sources
    beneath = step.before[left][: -len(step.lifted)][-1:] if kind_of(left) == COLUMN else ()
    if beneath and beneath[0].face_up and rule.is_run((*beneath, card)):
        return False
    has_other_suits = any(c.suit != card.suit for cards in step.before.values() for c in cards)
    return has_other_suits and card.suit == step.built_on.suit


def settles(variant: Variant, step: Step) -> bool:
    is_in_rows = variant.description.goal is Goal.ROWS_IN_ORDER
    return is_in_rows and variant.cards_left(step.after) < variant.cards_left(step.before)


def fills_to_deal(variant: Variant, step: Step) -> bool:
    if not (variant.stock and variant.stock.needs_full_columns and step.before[STOCK]):
        return False
    fills = kind_of(step.landing) == COLUMN and not step.built_on
    return fills and bool(step.after[step.sources[0]])


def uses_the_reserve(variant: Variant, step: Step) -> bool:
    return any(kind_of(pile) == RESERVE for pile in step.sources)


def uses_the_waste(variant: Variant, step: Step) -> bool:
    return WASTE in step.sources and bool(step.before[STOCK])


def lets_the_stock_turn(variant: Variant, step: Step) -> bool:
    return uses_the_waste(variant, step) and bool(variant.objection(step.before, DEAL))


def saves_the_stock(variant: Variant, step: Step) -> bool:
    return variant.description.sole_target == WASTE and bool(step.before.get(STOCK))


def makes_gaps(variant: Variant, step: Step) -> bool:
    is_a_pair = isinstance(step.move, Pair)
    return is_a_pair and isinstance(variant.stock, CloseUp) and bool(step.before[STOCK])


def lengthens_a_run(variant: Variant, step: Step) -> bool:
    rule, source = variant.description.rule_of(COLUMN), step.sources[0]
    if not (rule.build and step.built_on) or variant.one_card_places:
        return False
    match = rule.run if rule.run and rule.lift is Lift.RUN else rule.build

    def run_on(cards: Sequence[Card]) -> int:
        joins = [a.face_up and match.allows(b, a) for a, b in pairwise(cards)]
        return [*reversed(joins), False].index(False) + 1

    was = run_on(step.before[source]) if kind_of(source) == COLUMN else 1
    return run_on(step.after[step.landing]) > was


def is_the_only_move(variant: Variant, step: Step) -> bool:
    return len(variant.legal_moves(step.before)) == 1
