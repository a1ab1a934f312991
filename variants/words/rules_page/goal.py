"""A variant's goal, in a line for someone who has never played it."""

from variants.cards import KING
from variants.language.messages import Message, Phrase
from variants.matching import EQUAL
from variants.position import FOUNDATION
from variants.rules.description import Goal
from variants.rules.variant import Variant


class Objective(Phrase):
    FROM_THE_ACES = "Build each suit up from Ace to King."
    FROM_THE_BASE = "Build each suit up from the base rank."
    FOUNDATIONS = "Build every foundation up to a King."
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
    }
    if description.goal in by_goal:
        return by_goal[description.goal]()
    if pairs and (pairs.total or pairs.steps == EQUAL) and not variant.has_own_rules:
        return Objective.PAIRS_BY_TOTAL(total=pairs.total) if pairs.total else Objective.PAIRS()
    if pairs or description.goal is Goal.COLUMNS_CLEARED:
        return Objective.UP_AND_DOWN() if description.sole_target else Objective.CLEAR()
    if description.builds_up_in_suit:
        return Objective.FROM_THE_BASE() if variant.has_base_rank else Objective.FROM_THE_ACES()
    collects_suits = description.rule_of(FOUNDATION).at_once == KING
    return Objective.WHOLE_SUITS() if collects_suits else Objective.FOUNDATIONS()
