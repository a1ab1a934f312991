"""How a variant is dealt, read from a deal of it."""

from collections.abc import Iterator

from variants.cards import ACE, SUITS, Card
from variants.language.messages import Message, Phrase, Rank, Suit
from variants.layouts import Fan
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position
from variants.rules.description import Goal
from variants.rules.variant import Variant

SAMPLE_DEALS = range(1, 6)  # a fact is stated only if it holds for all of these


class Dealt(Phrase):
    TWO_DECKS = "Two decks are shuffled together, making {size} cards."
    FEW_SUITS = "The {size} cards are all {suits:or}."
    EVEN = (
        "There are {piles} {word:plural} of one card.",
        "There are {piles} {word:plural} of {count} cards.",
    )
    UNEVEN = "There are {piles} {word:plural}, of {fewest} to {count} cards."
    NEARLY_EVEN = "There are {piles} {word:plural}, of {fewest} or {count} cards."
    NO_CARDS = "The {piles} {word:plural} start empty."
    LINE = "All {cards} cards lie in one line, which reads like the lines of a page."
    GRID = "The cards lie in {rows} rows of {length}."
    HEAP = (
        "The table holds {cards} cards in overlapping rows, each covered by two in the row below."
    )
    PLACES = "The table holds {cards} cards, each in a place of its own."
    GAPS = "The Aces are then taken out, which leaves {gaps} gaps."
    FACE_UP = "All of them are face up."
    TOPS_FACE_UP = "Only the top card of each is face up."
    BOTTOM_ROW_FACE_UP = "Only the bottom row is face up."
    SOME_FACE_DOWN = "The lowest cards, {hidden} in all, are face down."
    KINGS_SINK = "Each King then sinks to the bottom of its {word}, so that it traps nothing."
    WINGS = "They lie in two wings. On an upright screen they hang side by side."
    ACES_HOME = "The Aces start on the foundations."
    STARTERS = "The foundations start with {ranks:a,and}."
    STARTER = "The {card} starts the foundation."
    BASE_CARDS = "{count} cards of one rank start on the foundations. That is the base rank."
    BASE_CARD = "One card starts on its foundation. Its rank is the base rank of the deal."
    EMPTY_HOMES = "The {homes} foundations start empty."
    EMPTY_CELLS = "The {cells} free cells start empty."
    FILLED_CELLS = "Of the {cells} free cells, {filled} start with a card."
    FULL_CELLS = "Each of the {cells} free cells starts with a card."
    RESERVE = "The reserve is a pile of {cards} cards, with only its top card face up."
    RESERVES = "The reserve is {cards} cards, all of which can be played."
    WASTE = "One card starts the waste."
    STOCK = "The other {cards} cards are the stock."
    ALL_STOCK = "All {cards} cards are the stock."
    OPEN_STOCK = "The other {cards} cards are the stock, whose top card lies face up beside it."


def the_deal(variant: Variant) -> list[Message]:
    first, *others = (
        [*_pack(variant), *_columns(variant, dealt), *_other_piles(variant, dealt)]
        for dealt in map(variant.deal, SAMPLE_DEALS)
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
    elif variant.one_card_places and most == 1:
        yield (Dealt.HEAP if variant.covered_by else Dealt.PLACES)(cards=cards)
    else:
        phrase = {0: Dealt.EVEN, 1: Dealt.NEARLY_EVEN}.get(most - fewest, Dealt.UNEVEN)
        yield phrase(piles=len(columns), word=word, count=most, fewest=fewest)

    if not hidden:
        yield Dealt.FACE_UP()
    elif variant.covered_by and most == 1:
        yield Dealt.BOTTOM_ROW_FACE_UP()
    else:
        is_all_but_tops = hidden == cards - len(columns)
        yield Dealt.TOPS_FACE_UP() if is_all_but_tops else Dealt.SOME_FACE_DOWN(hidden=hidden)

    if variant.goal is Goal.ROWS_IN_ORDER:
        yield Dealt.GAPS(gaps=len(columns) - cards)
    if variant.lay_out(variant.pack).kings_sink:
        yield Dealt.KINGS_SINK(word=word)
    if any(spot.fan is Fan.LEFT for spot in variant.layouts().wide.spots.values()):
        yield Dealt.WINGS()


def _other_piles(variant: Variant, dealt: Position) -> Iterator[Message]:
    piles = variant.description.by_kind
    home = [card for pile in piles[FOUNDATION] for card in dealt[pile]]
    if variant.description.builds_up_in_suit and not home:
        yield Dealt.EMPTY_HOMES(homes=len(piles[FOUNDATION]))
    elif len(home) == len(piles[FOUNDATION]) == 1:
        yield Dealt.STARTER(card=Card(*home[0][:2]))
    elif variant.description.names_foundations:
        yield Dealt.STARTERS(ranks=tuple(Rank(card.rank) for card in home))
    elif len(home) == len(piles[FOUNDATION]) and {card.rank for card in home} == {ACE}:
        yield Dealt.ACES_HOME()
    elif home and variant.has_base_rank:
        yield Dealt.BASE_CARD() if len(home) == 1 else Dealt.BASE_CARDS(count=len(home))
    if filled := sum(bool(dealt[cell]) for cell in variant.free_cells):
        phrase = Dealt.FULL_CELLS if filled == variant.cells else Dealt.FILLED_CELLS
        yield phrase(cells=variant.cells, filled=filled)
    elif variant.cells:
        yield Dealt.EMPTY_CELLS(cells=variant.cells)
    if reserves := piles.get(RESERVE):
        phrase = Dealt.RESERVE if len(reserves) == 1 else Dealt.RESERVES
        yield phrase(cards=sum(len(dealt[pile]) for pile in reserves))
    if dealt.get(WASTE):
        yield Dealt.WASTE()
    if len(stock := dealt.get(STOCK, ())) == len(variant.pack):
        yield Dealt.ALL_STOCK(cards=len(stock))
    elif stock:
        yield (Dealt.OPEN_STOCK if stock[-1].face_up else Dealt.STOCK)(cards=len(stock))
