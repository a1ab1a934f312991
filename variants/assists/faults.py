"""The kinds of mistake that a player can learn to avoid."""

from collections.abc import Sequence

from variants.assists import effects
from variants.assists.foresight import Foresight, Step
from variants.assists.purposes import Aim, purpose_of
from variants.language.messages import Phrase
from variants.moves import DEAL, Move, goes_home
from variants.position import CELL, COLUMN, Position, kind_of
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
    PLAYED_EARLY = "A move that is allowed need not be made. Ask what the card could do later."


def fault_of(
    variant: Variant, position: Position, played: Move, better: Sequence[Move], *, knows_stock: bool
) -> Fault | None:
    """What the move played did, and the first of the better line does not."""
    if played == DEAL:
        return Fault.DEALT_EARLY
    mine, other = (
        Foresight(variant, position, [move], knows_stock=knows_stock).first
        for move in (played, better[0])
    )
    purpose = purpose_of(variant, position, better, knows_stock=knows_stock)
    aim, turns_up = purpose and purpose.aim, effects.turns_up(variant, mine)
    columns = variant.description.rule_of(COLUMN)
    is_needed = bool(columns.build) and not effects.is_safe(variant, mine)
    tests = {
        Fault.HOME_EARLY: goes_home(played) and is_needed and not goes_home(other.move),
        Fault.MISSED_TURN_UP: effects.turns_up(variant, other) and not turns_up,
        Fault.SHALLOW_DIG: aim is Aim.LONGEST_PILE and not effects.digs_deepest(variant, mine),
        Fault.SHORT_CHAIN: aim is Aim.LONGEST_CHAIN and _is_shorter(variant, mine, knows_stock),
        Fault.BROKE_RUN: _breaks_a_run(variant, mine) and not _breaks_a_run(variant, other),
        Fault.FILLED_CELL: kind_of(mine.landing) == CELL,
        Fault.FILLED_SPACE: kind_of(mine.landing) == COLUMN and not mine.built_on,
        Fault.PLAYED_EARLY: other.move == DEAL,
    }
    return next((fault for fault, is_true in tests.items() if is_true), None)


def _is_shorter(variant: Variant, step: Step, knows_stock: bool) -> bool:
    purpose = purpose_of(variant, step.before, [step.move], knows_stock=knows_stock)
    return not purpose or purpose.aim is not Aim.LONGEST_CHAIN


def _breaks_a_run(variant: Variant, step: Step) -> bool:
    """Only where suit keeps a run together, and the cards do not join their suit again."""
    rule = variant.description.rule_of(COLUMN)
    if not (rule.run and step.lifted and kind_of(step.sources[0]) == COLUMN) or goes_home(
        step.move
    ):
        return False
    card, left = step.lifted[0], step.before[step.sources[0]][: -len(step.lifted)]
    was_joined = bool(left) and left[-1].face_up and left[-1].suit == card.suit
    is_joined = step.built_on is not None and step.built_on.suit == card.suit
    return was_joined and rule.is_run((left[-1], card)) and not is_joined
