"""The cards on each line, and which way up they lie."""

from variants.boards.errors import LineFault, on_line
from variants.boards.lines import FOUNDATIONS, STOCK_IN_FULL, TALON, Line
from variants.boards.plausible import a_deal
from variants.boards.text import UNKNOWN, card_in, is_bracketed, is_gap, quoted
from variants.cards import Card, Cards
from variants.position import COLUMN, RESERVE, STOCK, kind_of
from variants.rules.variant import Variant


def cards_by_line(variant: Variant, lines: list[Line]) -> dict[int, Cards]:
    """A face-down card is in brackets or in lower case, in the piles that can hide one."""
    dealt = a_deal(variant).items()
    hiding = {kind_of(pile) for pile, cards in dealt if cards and not cards[0].face_up}
    hiding &= {COLUMN, RESERVE}
    words = [word for line in lines for word in line.words if card_in(word)]
    known = [word for word in words if card_in(word) != UNKNOWN]
    # With brackets or "??", and never a card all in capitals, letter case is only a habit.
    by_case = (known == words and not any(map(is_bracketed, words))) or any(map(str.isupper, known))
    found = {}
    for line in lines:
        kind = COLUMN if not line.label else line.label.rstrip("0123456789")
        found[line.number] = _cards(variant, line, can_hide=kind in hiding, by_case=by_case)
    return found


def _cards(variant: Variant, line: Line, *, can_hide: bool, by_case: bool) -> Cards:
    words = [word for word in line.words if not is_gap(word)]
    fault = LineFault.NOT_A_FOUNDATION if line.label == FOUNDATIONS else LineFault.NOT_A_CARD
    cards: list[Card] = []
    for word in words:
        if not (card := card_in(word)):
            raise on_line(line.number, fault(text=quoted(word)))
        if card == UNKNOWN and not (can_hide or line.label in (STOCK, STOCK_IN_FULL, TALON)):
            raise on_line(line.number, LineFault.NONE_HIDDEN())
        is_marked = is_bracketed(word) or (by_case and word.islower())
        is_down = card == UNKNOWN or (can_hide and is_marked)
        if can_hide and by_case and not (is_down or word.isupper()):
            # In a named column, the top card and any on a face-up one can only be face up.
            is_top = len(cards) == len(words) - 1 and not variant.one_card_places
            if not ((line.label or line.is_column) and (is_top or any(c.face_up for c in cards))):
                raise on_line(line.number, LineFault.MIXED_CASE(text=quoted(word)))
        cards.append(card.turned(up=not is_down))
    return tuple(cards)
