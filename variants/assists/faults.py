"""The kinds of mistake that a player can learn to avoid."""

from collections.abc import Sequence

from variants.assists import effects
from variants.assists.purposes import Aim, purpose_of
from variants.assists.steps import Step, step_of
from variants.language.messages import Phrase
from variants.moves import DEAL, Merci, Move, goes_home
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, UNCHOSEN, Position, kind_of
from variants.rules.description import BuildsOn
from variants.rules.variant import Variant


class Fault(Phrase):
    """Stored reviews hold these names."""

    DEALT_EARLY = "Dealt with a useful move left"
    MISSED_TURN_UP = "Missed turning up a card"
    SHALLOW_DIG = "Dug in a shallower pile"
    SHORT_CHAIN = "Missed the longest chain"
    HOME_EARLY = "Sent a card home too early"
    BROKE_RUN = "Broke a suited run"
    FILLED_CELL = "Filled a cell badly"
    FILLED_SPACE = "Filled a space badly"
    FILLED_RESERVE = "Filled a pocket or reserve badly"
    POOR_BASE = "Chose a poor base rank"
    WRONG_WAY = "Chose the worse direction"
    WRONG_HOME = "Chose the wrong foundation"
    SPENT_MERCI = "Used the merci badly"
    PLAYED_EARLY = "Played a card that was better left"


class Tip(Phrase):
    """For the Fault of the same name."""

    DEALT_EARLY = "Look over every pile once more before you use the stock or redeal."
    MISSED_TURN_UP = "Look first for a move that turns up a card. Most others can wait."
    SHALLOW_DIG = "When you can choose, dig where the most cards lie face down."
    SHORT_CHAIN = "Follow each chain to its end before you take its first card."
    HOME_EARLY = "Keep a card on the table while another may need to be built on it."
    BROKE_RUN = "A run in one suit is hard to rebuild. Split it only for a clear gain."
    FILLED_CELL = "Before you put a card in a cell, know how it will come out again."
    FILLED_SPACE = "Before you fill a space, ask which card would do the most there."
    FILLED_RESERVE = "Before you put cards aside, know where they will go afterwards."
    POOR_BASE = "Choose a base rank whose cards, and those that follow them, are easy to reach."
    WRONG_WAY = "Before you settle up or down, see which way frees more of the cards in sight."
    WRONG_HOME = "When two foundations take a card, look at what each would need next."
    SPENT_MERCI = "Keep the merci for the one card that nothing else can free."
    PLAYED_EARLY = "A move that is allowed need not be made. Ask what the card could do later."


def fault_of(
    variant: Variant, position: Position, played: Move, better: Sequence[Move], *, knows_stock: bool
) -> Fault | None:
    """What the move played did, and the first of the better line does not."""
    if played == DEAL:
        return Fault.DEALT_EARLY
    mine, other = step_of(variant, position, played), step_of(variant, position, better[0])
    purpose = purpose_of(variant, position, better, knows_stock=knows_stock)
    aim, turns_up = purpose and purpose.aim, effects.turns_up(variant, mine)
    columns = variant.description.rule_of(COLUMN)
    is_built_on = bool(columns.build) and columns.builds_on is BuildsOn.TOP_CARD
    leaves_table = kind_of(mine.sources[0]) != FOUNDATION
    is_needed = is_built_on and leaves_table and not effects.is_safe(variant, mine)
    ways = [effects.direction_set(variant, step) for step in (mine, other)]
    is_same_card = mine.lifted == other.lifted and goes_home(played) and goes_home(other.move)
    tests = {
        Fault.SPENT_MERCI: isinstance(played, Merci),
        Fault.POOR_BASE: effects.sets_the_base(variant, mine) and _sets_other_base(mine, other),
        Fault.WRONG_WAY: ways[0] * ways[1] < 0,
        Fault.WRONG_HOME: is_same_card and mine.landing != other.landing,
        Fault.HOME_EARLY: goes_home(played) and is_needed and not goes_home(other.move),
        Fault.MISSED_TURN_UP: effects.turns_up(variant, other) and not turns_up,
        Fault.SHALLOW_DIG: aim is Aim.LONGEST_PILE and not effects.digs_deepest(variant, mine),
        Fault.SHORT_CHAIN: aim is Aim.LONGEST_CHAIN and _is_shorter(variant, mine, knows_stock),
        Fault.BROKE_RUN: _breaks_a_run(variant, mine) and not _breaks_a_run(variant, other),
        Fault.FILLED_CELL: kind_of(mine.landing) == CELL,
        Fault.FILLED_RESERVE: kind_of(mine.landing) == RESERVE,
        Fault.FILLED_SPACE: kind_of(mine.landing) == COLUMN and not mine.built_on,
        Fault.PLAYED_EARLY: other.move == DEAL,
    }
    return next((fault for fault, is_true in tests.items() if is_true), None)


def _sets_other_base(mine: Step, other: Step) -> bool:
    return other.after.base not in (UNCHOSEN, mine.after.base)


def _is_shorter(variant: Variant, step: Step, knows_stock: bool) -> bool:
    purpose = purpose_of(variant, step.before, [step.move], knows_stock=knows_stock)
    return not purpose or purpose.aim is not Aim.LONGEST_CHAIN


def _breaks_a_run(variant: Variant, step: Step) -> bool:
    """Only where suit keeps a run together, and the cards do not join their suit again."""
    rule, stays_out = variant.description.rule_of(COLUMN), step.lifted and not goes_home(step.move)
    if not (rule.run and stays_out and kind_of(step.sources[0]) == COLUMN):
        return False
    card, left = step.lifted[0], step.before[step.sources[0]][: -len(step.lifted)]
    was_joined = bool(left) and left[-1].face_up and left[-1].suit == card.suit
    is_joined = step.built_on is not None and step.built_on.suit == card.suit
    return was_joined and rule.is_run((left[-1], card)) and not is_joined
