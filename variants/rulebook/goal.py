"""A game's goal, in a line for someone who has never played it."""

from variants.base import Variant
from variants.cards import KING
from variants.description import Goal
from variants.matching import EQUAL
from variants.messages import Message, Phrase
from variants.position import FOUNDATION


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


def the_goal(rules: Variant) -> Message:
    game = rules.description
    by_goal = {
        Goal.ROWS_IN_ORDER: Objective.ROWS,
        Goal.ONE_CARD_LEFT: Objective.ONE_CARD,
        Goal.ONE_IN_EACH_COLUMN: Objective.ACES,
    }
    if game.goal in by_goal:
        return by_goal[game.goal]()
    if game.pairs and (game.pairs.total or game.pairs.steps == EQUAL) and not rules.has_own_rules:
        return (
            Objective.PAIRS_BY_TOTAL(total=game.pairs.total)
            if game.pairs.total
            else Objective.PAIRS()
        )
    if game.pairs or game.goal is Goal.COLUMNS_CLEARED:
        return Objective.UP_AND_DOWN() if game.sole_target else Objective.CLEAR()
    if game.builds_up_in_suit:
        return Objective.FROM_THE_BASE() if rules.has_base_rank else Objective.FROM_THE_ACES()
    return (
        Objective.WHOLE_SUITS()
        if game.rule_of(FOUNDATION).at_once == KING
        else Objective.FOUNDATIONS()
    )
