"""What a single move of cards can be seen to do. None of these reads the face of an unseen card."""

from collections.abc import Sequence
from itertools import pairwise

from variants.assists import autoplay, figures
from variants.assists.steps import Step, face_down_counts, is_turned_up
from variants.cards import Card
from variants.matching import Build
from variants.moves import DEAL, Pair, Transfer, goes_home
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, UNCHOSEN, WASTE, kind_of
from variants.rules.description import BuildsOn, Goal, Lift, Space
from variants.rules.safe_cards import forced_move
from variants.rules.variant import Variant
from variants.stocks import CloseUp, DealToReserves, StockWords


def wins(variant: Variant, step: Step) -> bool:
    return variant.is_won(step.after)


def finishes_a_suit(variant: Variant, step: Step) -> bool:
    if forced_move(variant, step.before):
        return goes_home(step.move)
    return bool(forced_move(variant, step.after))


def turns_up(variant: Variant, step: Step) -> bool:
    return is_turned_up(step.before, step.after)


def digs_deepest(variant: Variant, step: Step) -> bool:
    others, source = face_down_counts(step.before), step.sources[0]
    depth = others.pop(source, 0)
    return depth > max(others.values()) > 0 and face_down_counts(step.after)[source] < depth


def is_safe(variant: Variant, step: Step) -> bool:
    return autoplay.is_safe(variant, step.before, step.move)


def empties(variant: Variant, step: Step) -> bool:
    """Only where a space can be used."""
    rule, source = variant.description.rule_of(COLUMN), step.sources[0]
    if variant.one_card_places or rule.space is Space.NOTHING or kind_of(source) != COLUMN:
        return False
    is_elsewhere = kind_of(step.landing) != COLUMN or bool(step.built_on)
    return not step.after[source] and is_elsewhere


def frees_a_cell(variant: Variant, step: Step) -> bool:
    return kind_of(step.sources[0]) == CELL


def frees_a_place(variant: Variant, step: Step) -> bool:
    """One that holds a single card, and that the waste can then fill."""
    source = step.sources[0]
    rule = variant.description.piles[source]
    is_a_place = kind_of(source) == COLUMN and rule.holds == 1 and rule.takes_from == (WASTE,)
    return is_a_place and not step.after[source] and bool(step.after[WASTE] or step.after[STOCK])


def empties_the_pocket(variant: Variant, step: Step) -> bool:
    is_pocket = figures.has_a_pocket(variant.description) and kind_of(step.sources[0]) == RESERVE
    return is_pocket and not step.after[step.sources[0]]


def refill(variant: Variant, step: Step) -> Card | None:
    """The card that takes the place of those lifted. It may be one that had not been seen."""
    source = step.sources[0]
    is_emptied = isinstance(step.move, Transfer) and step.before[source] == step.lifted
    return step.after.top(source) if is_emptied else None


def sets_the_base(variant: Variant, step: Step) -> bool:
    return step.before.base == UNCHOSEN != step.after.base


def direction_set(variant: Variant, step: Step) -> int:
    """1 or -1, if the move settles that the foundations go up or down."""
    description = variant.description
    is_open = description.rule_of(FOUNDATION).builds_on is BuildsOn.ONE_DIRECTION
    return description.direction(step.after) * (is_open and not description.direction(step.before))


def starts_a_foundation(variant: Variant, step: Step) -> bool:
    is_built = figures.is_built_card_by_card(variant.description)
    is_home = goes_home(step.move) and kind_of(step.sources[0]) != FOUNDATION
    return is_built and is_home and not step.before[step.landing]


def opens_a_rank(variant: Variant, step: Step) -> bool:
    """For the foundation that may take only the ranks of this one."""
    is_followed = any(rule.above == step.landing for rule in variant.description.piles.values())
    return is_followed and bool(step.before[step.landing])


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
    is_in_order = variant.description.goal in (Goal.ROWS_IN_ORDER, Goal.PILES_IN_ORDER)
    return is_in_order and variant.cards_left(step.after) < variant.cards_left(step.before)


def fills_to_deal(variant: Variant, step: Step) -> bool:
    if not variant.stock or variant.stock.objection(step.before) != StockWords.FILL_FIRST():
        return False
    fills = kind_of(step.landing) == COLUMN and not step.built_on
    return fills and bool(step.after[step.sources[0]])


def uses_the_reserve(variant: Variant, step: Step) -> bool:
    """Not one that cards are put into, which is never used up."""
    takes_cards = variant.description.rule_of(RESERVE).takes_cards
    return not takes_cards and any(kind_of(pile) == RESERVE for pile in step.sources)


def beats_the_deal(variant: Variant, step: Step) -> bool:
    """Whether the card leaves the reserves before the stock would cover it."""
    if not isinstance(variant.stock, DealToReserves) or kind_of(step.landing) == RESERVE:
        return False
    return step.sources[0] in variant.description.by_kind[RESERVE][: len(step.before[STOCK])]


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
