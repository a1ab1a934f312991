"""What may stop a move although its cards can be lifted, and fit where they would go."""

from variants.language.messages import Message
from variants.moves import Transfer
from variants.position import (
    COLUMN,
    CROSSING,
    FOUNDATION,
    MERCI,
    RESERVE,
    STOCK,
    UNCHOSEN,
    WASTE,
    Position,
    kind_of,
)
from variants.rules.description import Description, Lift, PileRule, SpacesFrom
from variants.rules.refusals import Refusal, of_splitting
from variants.stocks import Redeal


def comes_first(description: Description, position: Position) -> Message | None:
    """The move of a card that must be made before any other, if there is one."""
    if description.opens_from_reserve and position.base == UNCHOSEN:
        return Refusal.BASE_FIRST()
    must_fill = description.rule_of(COLUMN).spaces_from is SpacesFrom.RESERVES_AT_ONCE
    if must_fill and _has_reserve_cards(description, position):
        is_full = all(map(position.__getitem__, description.by_kind[COLUMN]))
        return None if is_full else Refusal.SPACE_FIRST(word=description.word)
    if description.stock and description.stock.space_to_fill(position):
        return Refusal.WASTE_OR_STOCK_FIRST(word=description.word)
    return None


def against_dealing(description: Description, position: Position) -> Message | None:
    owed = comes_first(description, position)
    return None if owed and owed.phrase is Refusal.WASTE_OR_STOCK_FIRST else owed


def against_transfer(
    description: Description, position: Position, move: Transfer
) -> Message | None:
    source, target = kind_of(move.source), kind_of(move.target)
    if owed := comes_first(description, position):
        is_for_base = owed.phrase is Refusal.BASE_FIRST
        fills_a_space = target == COLUMN and not position[move.target]
        giver = WASTE if owed.phrase is Refusal.WASTE_OR_STOCK_FIRST else RESERVE
        if source != giver or not (target == FOUNDATION if is_for_base else fills_a_space):
            return owed
    is_whole = move.count == len(position[move.source])
    if description.piles[move.source].lift is Lift.WHOLE_PILE and target == COLUMN and not is_whole:
        return of_splitting(description, move.source)
    if not (rule := description.piles.get(move.target)):
        return None
    if rule.needs_empty_stock and position[STOCK]:
        return Refusal.STOCK_FIRST()
    if rule.rests_after_crossing and source == FOUNDATION and position.used & CROSSING:
        return Refusal.ONE_CROSSING()
    return None if position[move.target] else _against_filling(description, position, move, rule)


def _against_filling(
    description: Description, position: Position, move: Transfer, rule: PileRule
) -> Message | None:
    source, word = kind_of(move.source), description.word
    if rule.space_takes_one and move.count > 1:
        return Refusal.SPACE_TAKES_ONE(word=word)
    if rule.spaces_from is SpacesFrom.WASTE and source != WASTE:
        return Refusal.SPACE_FROM_WASTE(word=word)
    if rule.spaces_from is SpacesFrom.COLUMNS and source != COLUMN:
        return Refusal.SPACE_FROM_COLUMN(word=word)
    waits = rule.spaces_from is SpacesFrom.RESERVES_FIRST and source == WASTE
    if waits and _has_reserve_cards(description, position):
        return Refusal.RESERVES_FIRST(word=word)
    return None


def against_merci(description: Description, position: Position) -> Message | None:
    """Why no buried card at all may be drawn out now."""
    if not description.merci:
        return Refusal.NO_MERCI()
    if position.used & MERCI:
        return Refusal.MERCI_USED()
    if isinstance(description.stock, Redeal) and position.redeals < description.stock.times:
        return Refusal.REDEALS_FIRST()
    return comes_first(description, position)


def _has_reserve_cards(description: Description, position: Position) -> bool:
    return any(map(position.__getitem__, description.by_kind.get(RESERVE, ())))
