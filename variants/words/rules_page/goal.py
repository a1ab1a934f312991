"""A variant's goal, in a line for someone who has never played it."""

from variants.assists import figures
from variants.cards import ACE, KING, RANKS
from variants.language.messages import Message, Phrase, Rank
from variants.matching import EQUAL, UP
from variants.position import FOUNDATION
from variants.rules.description import BuildsOn, Goal
from variants.rules.variant import Variant


class Objective(Phrase):
    FROM_THE_ACES = "Build each suit up from Ace to King."
    FROM_THE_BASE = "Build each suit up from the base rank."
    FOUNDATIONS = "Build every foundation up to a King."
    SEVERAL_TIMES = "Build each suit up from Ace to King, {count} times over."
    FROM_A_RANK = "Build each suit up from {rank:a} to {last_rank:a}."
    FROM_YOUR_BASE = "Build each suit up from a base rank that you choose."
    UP_OR_DOWN = "Build every foundation, up or down as you choose."
    BOTH_WAYS = "Build each suit up from its Ace and down from its King."
    CENTRE = "Build the centre one way, and the other foundations the opposite way."
    CLOCK = "Build each foundation up until it shows its hour."
    UP_TO = "Build the foundations up to {rank:a}."
    SEEP = "Gather each suit, taking only ranks that the suit before it has."
    GALLERY = "Fill each row of the gallery with piles of its own ranks."
    ALL_HOME = "Get every card onto the foundations."
    WHOLE_SUITS = "Make runs from King to Ace in one suit."
    PAIRS_BY_TOTAL = "Clear the table in pairs that add up to {total}."
    PAIRS = "Clear the table in pairs of one rank."
    UP_AND_DOWN = "Clear the table, a rank up or down at a time."
    CLEAR = "Clear the table."
    ROWS = "Order each row from 2 to King in one suit."
    ONE_CARD = "Fold the line up until one card is left."
    ACES = "Discard everything but the Aces."


def the_goal(variant: Variant) -> Message:
    description, pairs = variant.description, variant.description.pairs
    by_goal = {
        Goal.ROWS_IN_ORDER: Objective.ROWS,
        Goal.ONE_CARD_LEFT: Objective.ONE_CARD,
        Goal.ONE_IN_EACH_COLUMN: Objective.ACES,
        Goal.PILES_IN_ORDER: Objective.GALLERY,
    }
    if description.goal in by_goal:
        return by_goal[description.goal]()
    if pairs and (pairs.total or pairs.steps == EQUAL) and not variant.has_own_rules:
        return Objective.PAIRS_BY_TOTAL(total=pairs.total) if pairs.total else Objective.PAIRS()
    if figures.one_pile(description) and variant.cells:
        return Objective.UP_AND_DOWN()
    if pairs or description.goal is Goal.COLUMNS_CLEARED:
        return Objective.UP_AND_DOWN() if description.sole_target else Objective.CLEAR()
    if description.rule_of(FOUNDATION).at_once == KING:
        return Objective.WHOLE_SUITS()
    return _in_suit(variant) if description.builds_up_in_suit else _otherwise(variant)


def _in_suit(variant: Variant) -> Message:
    if variant.description.chooses_base:
        return Objective.FROM_YOUR_BASE()
    if not (base := figures.fixed_base(variant)):
        return Objective.FROM_THE_BASE()
    if base == ACE:
        return Objective.FROM_THE_ACES()
    return Objective.FROM_A_RANK(rank=Rank(base), last_rank=Rank(base - 1))


def _otherwise(variant: Variant) -> Message:
    description, orders = variant.description, figures.own_orders(variant.description)
    home, is_one_way = description.rule_of(FOUNDATION), not description.names_foundations
    goes_up = is_one_way and home.build and home.build.steps == UP
    times = home.holds // KING
    if home.suit and times > 1 and {*orders} == {tuple(RANKS) * times}:
        return Objective.SEVERAL_TIMES(count=times)
    ends = {order[-1] for order in orders if len(order) > 1}
    fits = {
        Objective.SEEP: figures.takes_ranks_above(description),
        Objective.UP_OR_DOWN: home.builds_on is BuildsOn.ONE_DIRECTION,
        Objective.BOTH_WAYS: figures.runs_both_ways(description),
        Objective.CENTRE: figures.has_a_centre(description) and not is_one_way,
        Objective.CLOCK: figures.is_a_clock(description),
        Objective.UP_TO: goes_up and len(ends) == 1,
        Objective.FOUNDATIONS: not orders and figures.fixed_base(variant) == ACE,
    }
    phrase = next((phrase for phrase, is_fit in fits.items() if is_fit), Objective.ALL_HOME)
    return phrase(rank=Rank(*ends)) if phrase is Objective.UP_TO else phrase()
