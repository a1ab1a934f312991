"""Reading a board as people really save and type it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from variants.boards.checks import fault_in, faults_in_the_pack, not_listed
from variants.boards.errors import BoardError, Fault, LineFault, Remark, on_line, together
from variants.boards.faces import cards_by_line
from variants.boards.labels import piles_on
from variants.boards.lines import (
    BASE,
    CROSSED,
    FACTS,
    MERCIS,
    REDEALS,
    SHUFFLE,
    STOCK_IN_FULL,
    Board,
    names_columns,
    sort_lines,
)
from variants.boards.plausible import a_deal
from variants.boards.shapes import columns_from
from variants.boards.shuffles import deal_with
from variants.boards.text import MOST_BYTES, is_unknown, other_format
from variants.cards import ACE, RANKS, Cards
from variants.dealing import face_down, renumbered
from variants.language.messages import Message
from variants.position import COLUMN, CROSSING, MERCI, STOCK, UNCHOSEN, Position, closed_up
from variants.rules.variant import Variant
from variants.stocks import Draw, Redeal

Remarks = Callable[[Message], object]


class Reading(NamedTuple):
    """The cards that a board leaves out fill its "??" in order of rank, which means nothing."""

    position: Position
    unknown: tuple[int, ...]  # their ids


def read_board(
    variant: Variant, text: str, remark: Callable[[str], object] = lambda sentence: None
) -> Position:
    """Of a board that gives every card."""
    position, unknown = read_with_unknowns(variant, text, remark)
    if unknown:
        raise BoardError(Fault.NOT_PLAYABLE())
    return position


def read_with_unknowns(
    variant: Variant, text: str, remark: Callable[[str], object] = lambda sentence: None
) -> Reading:
    """`remark` is given a sentence for each thing that the player should know of the reading."""
    if len(text) > MOST_BYTES:
        raise BoardError(Fault.TOO_LARGE())
    if (name := other_format(text)) == "JSON":  # whose keys could pass for labels
        raise BoardError(Fault.OTHER_FORMAT(name=name))
    remarks: list[Message] = []
    try:
        position = _position(variant, sort_lines(variant, text), remarks.append)
    except BoardError as error:
        if name:
            raise BoardError(Fault.OTHER_FORMAT(name=name)) from error
        raise
    for message in remarks:
        remark(str(message))
    return _filled_in(variant, position)


def _filled_in(variant: Variant, position: Position) -> Reading:
    unknown = [card.id for cards in position.values() for card in cards if is_unknown(card)]
    faces = zip(unknown, not_listed(variant, position.values()), strict=True)
    filling = {id: face._replace(id=id, face_up=False) for id, face in faces}
    piles = {pile: tuple(filling.get(c.id, c) for c in cards) for pile, cards in position.items()}
    return Reading(position.with_piles(piles), tuple(unknown))


def _position(variant: Variant, board: Board, remark: Remarks) -> Position:
    piles, lines = _piles(variant, board, remark)
    bottoms = [piles[home][0].rank for home in variant.foundations if piles[home]]
    bottoms += [rank for rank in RANKS if rank == _number(board, BASE)]
    if variant.has_base_rank and not (bottoms or variant.description.chooses_base):
        raise BoardError(Fault.NO_BASE())
    redeals, shuffle = _redeals(variant, board, piles, remark)
    base = next(iter(bottoms), UNCHOSEN) if variant.has_base_rank else ACE
    position = Position(piles, redeals, base, shuffle, _used(variant, board))
    for pile in position:
        if fault := fault_in(variant, position, pile):
            if pile in lines:
                raise on_line(lines[pile], fault)
            raise BoardError(Fault.ALONE(fault=fault))
    if variant.description.rule_of(COLUMN).closes_up:
        position = closed_up(position)
    return renumbered(variant.turn_up(position))


def _piles(
    variant: Variant, board: Board, remark: Remarks
) -> tuple[dict[str, Cards], dict[str, int]]:
    """Every pile's cards, and the line of each that has a label. Those left out are empty."""
    in_notation = names_columns(board)
    if in_notation:
        _drop_the_title(board)
    elif variant.one_card_places and any(line.words for line in board.table):
        raise BoardError(Fault.NO_PILES())
    labelled = [line for line in board.labelled if line.label not in FACTS]
    cards_on = cards_by_line(variant, sorted(labelled + board.table))
    if not any(cards_on.values()):
        raise BoardError(Fault.NO_PILES() if variant.one_card_places else Fault.NO_CARDS())
    piles: dict[str, Cards] = dict.fromkeys(variant.piles, ())
    lines: dict[str, int] = {}
    for line in labelled:
        given = [*piles_on(variant, line, cards_on[line.number], in_notation=in_notation)]
        cards_on[line.number] = tuple(card for _, cards in given for card in cards)
        for pile, cards in given:
            if pile in lines:
                raise on_line(line.number, LineFault.PILE_TWICE(code=pile))
            if pile not in piles and cards:
                fault = LineFault.NO_SUCH_PILE(game=variant.about.term, code=pile)
                raise on_line(line.number, fault)
            if pile in piles:
                piles[pile], lines[pile] = face_down(cards) if pile == STOCK else cards, line.number
            if line.label == STOCK_IN_FULL and len(cards) > 1 and not all(map(is_unknown, cards)):
                top = cards[-1]
                remark(Remark.NEXT_UNKNOWN() if is_unknown(top) else Remark.NEXT_CARD(card=top))
    if faults := faults_in_the_pack(variant, cards_on):
        is_short = sum(map(len, cards_on.values())) < variant.description.size
        skipped = [Fault.TITLE(number=line.number) for line in board.prose if is_short]
        raise together(faults + skipped[-3:])
    piles |= zip(variant.columns, columns_from(variant, board, cards_on, remark), strict=False)
    return piles, lines


def _drop_the_title(board: Board) -> None:
    """In the notation, every line of cards has a label."""
    for line in board.table:
        if line.words and line.number > board.labelled[0].number:
            raise on_line(line.number, LineFault.NO_PILE_NAMED())
    board.prose += [line for line in board.table if line.words]
    board.table.clear()


def _redeals(
    variant: Variant, board: Board, piles: dict[str, Cards], remark: Remarks
) -> tuple[int, int]:
    """How many have been used, and the shuffler's state."""
    redeals, shuffle = _number(board, REDEALS) or 0, _number(board, SHUFFLE)
    stock, most = variant.stock, 0
    if isinstance(stock, Draw | Redeal):
        most = stock.times if isinstance(stock, Redeal) else (stock.passes or 1) - 1
    if redeals > most:
        raise BoardError(Fault.REDEALS(game=variant.about.term, count=most))
    if not (stock and stock.shuffles) or redeals == most or shuffle is not None:
        return redeals, shuffle or 0
    if redeals or any(len(piles[pile]) != len(cards) for pile, cards in a_deal(variant).items()):
        raise BoardError(Fault.NO_SHUFFLE(most=most))
    if not not_listed(variant, piles.values()) and (deal := deal_with(variant, piles)):
        return 0, deal.shuffle
    remark(Remark.OWN_SHUFFLE())
    return 0, 1


def _used(variant: Variant, board: Board) -> int:
    """A game that has no merci, or no crossing to rest after, cannot have used one."""
    description = variant.description
    rests = any(rule.rests_after_crossing for rule in description.piles.values())
    merci, crossed = (bool(_number(board, label)) for label in (MERCIS, CROSSED))
    return MERCI * (merci and description.merci) | CROSSING * (crossed and rests)


def _number(board: Board, label: str) -> int | None:
    number = None
    for line in (line for line in board.labelled if line.label == label):
        if number is not None:
            raise on_line(line.number, LineFault.PILE_TWICE(code=label))
        text = " ".join(line.words)
        if not re.fullmatch("[0-9]{1,10}", text) or (number := int(text)) >= 2**31:
            raise on_line(line.number, LineFault.NOT_A_NUMBER())
    return number
