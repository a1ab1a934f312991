"""The cards that the table sends home, or marks as wanted there."""

from variants.cards import Card
from variants.moves import Move, Transfer, goes_home
from variants.position import FOUNDATION, STOCK, Position, kind_of
from variants.rules.safe_cards import safe_move, safe_moves
from variants.rules.variant import Variant


def all_safe_moves(variant: Variant, position: Position) -> list[Move]:
    """One after another, for as long as there is one."""
    moves = []
    while move := safe_move(variant, position):
        moves.append(move)
        position = variant.play(position, move)
    return moves


def is_safe(variant: Variant, position: Position, move: Move) -> bool:
    """Whether a move sends home a card that autoplay would, to whichever foundation."""
    if not (isinstance(move, Transfer) and goes_home(move)):
        return False
    safe = safe_moves(variant, position)
    return any(isinstance(other, Transfer) and other.source == move.source for other in safe)


def needed_cards(variant: Variant, position: Position) -> list[Card]:
    """The face-up cards, however buried, that a foundation would take next."""
    if not variant.description.builds_up_in_suit:
        return []
    wanted = variant.description.wanted_at_home(position)
    piles = (cards for pile, cards in position.items() if kind_of(pile) not in (FOUNDATION, STOCK))
    return [card for cards in piles for card in cards if card.face_up and card[:2] in wanted]
