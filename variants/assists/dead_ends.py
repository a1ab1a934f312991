"""Positions in which moves may remain, but none can lead to progress.

Progress is to have fewer cards left than now, to see an unseen card, or to play one from the stock,
waste or reserve. Every click asks, so the search is short. It says "dead" only with a proof, and
reads no card that the player has not seen.
"""

from collections import deque

from variants.assists.choices import likeness
from variants.assists.locked_piles import are_locked
from variants.language.messages import Message, Phrase
from variants.matching import Face
from variants.moves import DEAL, Move, Pair, Transfer, goes_home
from variants.position import COLUMN, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.description import Goal, Lift
from variants.rules.variant import Variant
from variants.stocks import Draw, Regather

MOST_MOVES = 300  # tried in all
MOST_WAITING = 16  # positions found but not yet looked at: a game with more has life in it
MOST_EMPTY_CELLS = 1  # with more there are too many ways to go on

_UNPLAYED = STOCK, WASTE, RESERVE


class DeadEnd(Phrase):
    NO_MOVES = "No moves are left."
    NO_PROGRESS = "The moves that are left lead nowhere."
    NOTHING_NEW = "No card can move, and a redeal brings nothing new."
    NONE_FROM_THE_START = "This deal has no move at all."
    CANNOT_DEAL = (
        "One card cannot fill {columns} columns, so the last {stock} cannot be dealt.",
        "{count} cards cannot fill {columns} columns, so the last {stock} cannot be dealt.",
    )


def is_dead_end(variant: Variant, position: Position, *, knows_stock: bool = False) -> bool:
    """`knows_stock` says whether the player has been through the whole stock."""
    if variant.is_won(position):
        return False
    knows_stock = knows_stock or not position.get(STOCK)
    if variant.has_own_rules:
        return not _deals_news(variant, position, knows_stock) and variant.is_stuck(position)
    return bool(_cannot_deal(variant, position)) or _leads_nowhere(variant, position, knows_stock)


def why_dead(variant: Variant, position: Position, *, is_as_dealt: bool = False) -> Message:
    has_moves = bool(variant.legal_moves(position))
    if is_as_dealt and not has_moves:
        return DeadEnd.NONE_FROM_THE_START()
    if reason := _cannot_deal(variant, position):
        return reason
    if isinstance(variant.stock, Regather) and variant.is_stuck(position):
        return DeadEnd.NOTHING_NEW()
    return DeadEnd.NO_PROGRESS() if has_moves else DeadEnd.NO_MOVES()


def _cannot_deal(variant: Variant, position: Position) -> Message | None:
    description = variant.description
    if not (description.stock and description.stock.needs_full_columns and position[STOCK]):
        return None
    if description.goal is not Goal.ALL_HOME or description.piles[STOCK].lift is not Lift.NOTHING:
        return None
    movable = (pile for pile, rule in description.piles.items() if rule.lift is not Lift.NOTHING)
    count, columns = sum(len(position[pile]) for pile in movable), len(variant.columns)
    if count >= columns:
        return None
    return DeadEnd.CANNOT_DEAL(count=count, columns=columns, stock=len(position[STOCK]))


def _leads_nowhere(variant: Variant, start: Position, knows_stock: bool) -> bool:
    """A stock that only supplies cards is left as it lies, and all that it can show are tried."""
    if _deals_news(variant, start, knows_stock):
        return False
    if sum(not start[cell] for cell in variant.free_cells) > MOST_EMPTY_CELLS:
        return not variant.legal_moves(start)
    description = variant.description
    stays = isinstance(variant.stock, Draw) and description.stock_only_supplies
    supply = _faces_in_reach(variant, start) if stays else set()
    to_beat, moves_tried = _to_do(variant, start), 0
    found, waiting = {likeness(variant, start)}, deque([start])
    while waiting:
        position = waiting.popleft()
        if _deals_news(variant, position, knows_stock) or _is_wanted(variant, position, supply):
            return False
        moves: list[Move] = [*variant.card_moves(position)]
        if any(_is_progress(start, position, move) for move in moves):
            return False
        if position is start and moves and are_locked(description, start, supply):
            return True
        if not stays and variant.stock and not variant.objection(position, DEAL):
            moves.append(DEAL)
        for move in moves:
            after, moves_tried = variant.play(position, move), moves_tried + 1
            if (key := likeness(variant, after)) in found:
                continue
            found.add(key)
            waiting.append(after)
            if any(now < was for now, was in zip(_to_do(variant, after), to_beat, strict=True)):
                return False
            if len(waiting) > MOST_WAITING:
                return False
        if moves_tried > MOST_MOVES:
            return False
    return True


def _to_do(variant: Variant, position: Position) -> tuple[int, int, int]:
    """Progress lowers one of these."""
    unplayed = face_down = 0
    for pile, cards in position.items():
        if kind_of(pile) in _UNPLAYED:
            unplayed += len(cards)
        if cards and pile != STOCK:
            face_down += [card.face_up for card in cards].count(False)
    return variant.cards_left(position), unplayed, face_down


def _is_progress(start: Position, position: Position, move: Move) -> bool:
    """The usual kinds, which show without playing the move."""
    if not isinstance(move, Transfer):
        return isinstance(move, Pair) and position is start
    beneath = position[move.source][: -move.count]
    turns_up = kind_of(move.source) == COLUMN and bool(beneath) and not beneath[-1].face_up
    return turns_up or (position is start and goes_home(move))


def _deals_news(variant: Variant, position: Position, knows_stock: bool) -> bool:
    stock = variant.stock
    if not stock or (knows_stock and not stock.shuffles):
        return False
    return not stock.objection(position)


def _faces_in_reach(variant: Variant, position: Position) -> set[Face]:
    """Those that turning the stock would bring to the top of the waste."""
    stock = variant.stock
    if not isinstance(stock, Draw) or stock.objection(position):
        return set()
    if position.redeals + 1 == stock.passes:  # so the waste will not come round again
        position = position.with_piles({WASTE: ()})
    return {card[:2] for card in stock.within_reach(position)}


def _is_wanted(variant: Variant, position: Position, faces: set[Face]) -> bool:
    description = variant.description
    piles = (pile for piles in description.targets.values() for pile in piles)
    return bool(faces) and any(faces & description.wanted(position, pile) for pile in piles)
