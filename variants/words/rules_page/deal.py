"""How a variant is dealt, read from a deal of it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from variants.assists import figures
from variants.cards import ACE, SUITS, Card
from variants.language.messages import Message, Rank, Suit
from variants.layouts import Fan
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position
from variants.rules.description import Goal, Lift, Space
from variants.rules.variant import Variant
from variants.words.rules_page import reserves
from variants.words.rules_page.phrases import Dealt

SAMPLE_DEALS = range(1, 6)  # a fact is stated only if it holds for all of these


def the_deal(variant: Variant) -> list[Message]:
    deals = [*map(variant.deal, SAMPLE_DEALS)]
    starts = {tuple(card[:2] for f in variant.foundations for card in dealt[f]) for dealt in deals}
    first, *others = (
        [
            *_pack(variant),
            *_columns(variant, dealt),
            *_foundations(variant, dealt, is_always_so=len(starts) == 1),
            *_other_piles(variant, dealt),
        ]
        for dealt in deals
    )
    return [fact for fact in first if all(fact in other for other in others)]


def _pack(variant: Variant) -> Iterator[Message]:
    suits = tuple(map(Suit, dict.fromkeys(card.suit for card in variant.pack)))
    if len(suits) < len(SUITS):
        yield Dealt.FEW_SUITS(size=len(variant.pack), suits=suits)
    elif variant.decks == 2:
        yield Dealt.TWO_DECKS(size=len(variant.pack))


def _columns(variant: Variant, dealt: Position) -> Iterator[Message]:
    columns, word = [dealt[column] for column in variant.columns], variant.description.word
    most, fewest, cards = max(map(len, columns)), min(map(len, columns)), sum(map(len, columns))
    hidden = sum(not card.face_up for column in columns for card in column)
    if not cards:
        yield Dealt.NO_CARDS(piles=len(columns), word=word)
        return
    if variant.description.rule_of(COLUMN).closes_up:
        yield Dealt.LINE(cards=cards)
    elif variant.row_length:
        yield Dealt.GRID(rows=len(columns) // variant.row_length, length=variant.row_length)
    elif variant.goal is Goal.PILES_IN_ORDER and most == fewest == 1:
        rows = figures.gallery_rows(variant.description)
        yield Dealt.GRID(rows=len(rows), length=len(rows[0]))
    elif variant.one_card_places and most == 1 and (word == "place" or not fewest):
        yield (Dealt.HEAP if variant.covered_by else Dealt.PLACES)(cards=cards)
    else:
        phrase = {0: Dealt.EVEN, 1: Dealt.NEARLY_EVEN}.get(most - fewest, Dealt.UNEVEN)
        yield phrase(piles=len(columns), word=word, count=most, fewest=fewest)

    if not hidden:
        yield Dealt.FACE_UP()
    elif variant.covered_by and most == 1:
        yield Dealt.BOTTOM_ROW_FACE_UP()
    elif hidden == cards - len(columns):
        yield Dealt.TOPS_FACE_UP()
    else:
        yield _how_hidden([[card.face_up for card in column] for column in columns])(hidden=hidden)

    if variant.goal is Goal.ROWS_IN_ORDER:
        yield Dealt.GAPS(gaps=len(columns) - cards)
    if variant.lay_out(variant.pack).kings_sink:
        yield Dealt.KINGS_SINK(word=word)
    layouts = variant.layouts()
    tall, wide = ({each.spots[c].fan for c in variant.columns} for each in layouts[:2])
    if wide == {Fan.LEFT, Fan.RIGHT} and tall <= {Fan.DOWN, Fan.UPPER, Fan.LOWER}:
        yield Dealt.WINGS()


def _how_hidden(shown: list[list[bool]]) -> Dealt:
    if all(column == sorted(column) for column in shown):
        return Dealt.SOME_FACE_DOWN
    alternate = all(one != other for column in shown for one, other in pairwise(column))
    return Dealt.EVERY_OTHER_DOWN if alternate else Dealt.SCATTERED_DOWN


def _foundations(variant: Variant, dealt: Position, *, is_always_so: bool) -> Iterator[Message]:
    description, homes = variant.description, len(variant.foundations)
    rule = description.rule_of(FOUNDATION)
    cards = [Card(*card[:2]) for pile in variant.foundations for card in dealt[pile]]
    if not cards:
        if homes == 1 and rule.space in (Space.ANY_CARD, Space.BASE_RANK):
            yield Dealt.EMPTY_HOME()
        elif figures.is_built_card_by_card(description):
            yield Dealt.EMPTY_HOMES(homes=homes)
    elif len(cards) == homes == 1:
        yield Dealt.STARTER(card=cards[0])
    elif len(cards) == homes == 4 * variant.decks and {card.rank for card in cards} == {ACE}:
        yield Dealt.ACES_HOME()
    elif is_always_so:
        yield from _chosen_cards(variant, dealt, cards)
        if empty := sum(not dealt[pile] for pile in variant.foundations):
            yield Dealt.OTHERS_EMPTY(count=empty)
    elif description.names_foundations:
        yield Dealt.STARTERS(ranks=tuple(Rank(card.rank) for card in cards))
    elif variant.has_base_rank:
        yield Dealt.BASE_CARD() if len(cards) == 1 else Dealt.BASE_CARDS(count=len(cards))


def _chosen_cards(variant: Variant, dealt: Position, cards: list[Card]) -> Iterator[Message]:
    """Those that start on the foundations in every deal, in the fewest words."""
    counts = Counter(card.rank for card in cards)
    whole = [rank for rank, count in counts.items() if count == 4 * variant.decks]
    yield from (Dealt.RANK_HOME(rank=Rank(rank)) for rank in whole)
    rest = [card for card in cards if card.rank not in whole]
    ranks = sorted({card.rank for card in rest})
    if rest and sorted(rest) == [Card(rank, suit) for rank in ranks for suit in SUITS]:
        yield Dealt.SUITS_START(ranks=tuple(map(Rank, ranks)))
    elif len(rest) == len(variant.foundations):
        yield Dealt.CARDS_HOME(cards=tuple(rest))
    else:
        for number, pile in enumerate(variant.foundations, 1):
            is_centre = number == 1 and figures.has_a_centre(variant.description)
            phrase = Dealt.CARD_IN_CENTRE if is_centre else Dealt.CARD_HOME
            own = (Card(*card[:2]) for card in dealt[pile] if card.rank in ranks)
            yield from (phrase(card=card, number=number) for card in own)


def _other_piles(variant: Variant, dealt: Position) -> Iterator[Message]:
    cells, filled = variant.cells, sum(bool(dealt[cell]) for cell in variant.free_cells)
    if cells == 1:
        yield Dealt.FULL_CELL() if filled else Dealt.EMPTY_CELL()
    elif cells:
        by_number = {0: Dealt.EMPTY_CELLS, 1: Dealt.ONE_FILLED_CELL, cells: Dealt.FULL_CELLS}
        yield by_number.get(filled, Dealt.FILLED_CELLS)(cells=cells, filled=filled)
    yield from reserves.as_dealt(variant, dealt)
    if dealt.get(WASTE):
        yield Dealt.WASTE()
    if len(stock := dealt.get(STOCK, ())) == len(variant.pack):
        yield Dealt.ALL_STOCK(cards=len(stock))
    elif stock:
        is_played = variant.description.rule_of(STOCK).lift is not Lift.NOTHING
        yield (Dealt.OPEN_STOCK if is_played else Dealt.STOCK)(cards=len(stock))
    if variant.stock_face_up:
        yield Dealt.STOCK_FACE_UP()
