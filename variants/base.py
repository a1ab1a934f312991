"""What every game has in common.

Legality is written once, as objections: a method returns the reason that a move is refused, or
None. Listing the legal moves and playing one ask the same methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile

from variants.about import About
from variants.cards import SUIT_NAMES, Card, Cards
from variants.dealing import ONE_DECK, Deal, shuffled
from variants.layouts import Layouts
from variants.moves import DEAL, IllegalMove, Move, Pair, Transfer, UseStock, parse_move
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.stocks import Stock


class Variant(ABC):
    slug: str
    about: About

    pack: Cards = ONE_DECK
    foundation_suits: Sequence[str | None] = ()  # one entry for each foundation
    cells = 0
    stock: Stock | None = None
    covered_by: Mapping[str, Sequence[str]] = {}  # for piles that lie under other piles
    one_card_places = False  # whether each "column" is a place for a single card
    column_word = "column"

    # What a game declares

    @abstractmethod
    def lay_out(self, pack: Cards) -> Deal:
        """Place a shuffled pack, which comes in dealing order."""

    @abstractmethod
    def layouts(self) -> Layouts:
        """Where the piles are drawn."""

    @abstractmethod
    def lift_objection(self, pile: str, cards: Cards) -> str | None:
        """Why these face-up, uncovered top cards of a pile cannot be picked up."""

    @abstractmethod
    def landing_objection(self, position: Position, cards: Cards, target: str) -> str | None:
        """Why lifted cards cannot go to a target."""

    def cards_left(self, position: Position) -> int:
        """How many cards stand between the player and a win."""
        return sum(len(position[column]) for column in self.columns)

    # The public interface

    def deal(self, number: int) -> Position:
        deal = self.lay_out(shuffled(self.pack, number))
        return self._turn_up(deal.position(self.foundation_suits, self.cells))

    def legal_moves(self, position: Position) -> list[Move]:
        moves = list(self.card_moves(position))
        return moves if self.objection(position, DEAL) else [*moves, DEAL]

    def play(self, position: Position, move: Move | str) -> Position:
        move = parse_move(move) if isinstance(move, str) else move
        if reason := self.objection(position, move):
            raise IllegalMove(reason)
        after = self._apply(position, move)
        return self._turn_up(after) if self._hides_cards else after

    def is_won(self, position: Position) -> bool:
        return self.cards_left(position) == 0

    def describe(self, position: Position) -> dict[str, str]:
        return position.describe()

    # Piles

    @cached_property
    def piles(self) -> tuple[str, ...]:
        deal = self.lay_out(self.pack)
        return tuple(deal.position(self.foundation_suits, self.cells))

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return self._piles_of(COLUMN)

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return self._piles_of(FOUNDATION)

    @cached_property
    def free_cells(self) -> tuple[str, ...]:
        return self._piles_of(CELL)

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """Everything that may stand on the right of a transfer."""
        return (FOUNDATION, *self.columns, CELL) if self.cells else (FOUNDATION, *self.columns)

    def pile_name(self, pile: str) -> str:
        kind, number = kind_of(pile), pile[1:]
        if kind == FOUNDATION:
            suits = self.foundation_suits
            suit = suits[int(number) - 1]
            if suit and suits.count(suit) == 1:
                return f"{SUIT_NAMES[suit]} foundation"
            return f"foundation {number}" if len(suits) > 1 else "foundation"
        word = {COLUMN: self.column_word, CELL: "free cell", STOCK: "stock", WASTE: "waste"}[kind]
        return f"{word} {number}".strip()

    @property
    def decks(self) -> int:
        return len(self.pack) // len(ONE_DECK)

    @property
    def colour_matters(self) -> bool:
        return False

    @property
    def empty_column_mark(self) -> str:
        """How an empty column is drawn: "gone", "closed", "king", or "" for open to any card."""
        return "gone"

    def _piles_of(self, kind: str) -> tuple[str, ...]:
        return tuple(pile for pile in self.piles if kind_of(pile) == kind)

    # Legality

    def objection(self, position: Position, move: Move) -> str | None:
        if isinstance(move, UseStock):
            return self.stock.objection(position) if self.stock else "This game has no stock"
        if isinstance(move, Pair):
            return self.pair_objection(position, move)
        if reason := self.pick_up_objection(position, move.source, move.count):
            return reason
        if move.target in (move.source, kind_of(move.source)):
            return f"That card is already {'in a cell' if move.target == CELL else 'there'}"
        if move.target not in self.targets:
            return "Cards cannot be moved there"
        return self.landing_objection(position, position[move.source][-move.count :], move.target)

    def pair_objection(self, position: Position, move: Pair) -> str | None:
        return "Cards are not paired in this game"

    def pick_up_objection(self, position: Position, pile: str, count: int = 1) -> str | None:
        if pile not in position:
            return "This game has no such pile"
        if not 1 <= count <= len(cards := position[pile]):
            return "There are not that many cards there" if cards else "That pile is empty"
        cards = cards[-count:]
        if not cards[0].face_up:
            return "That card is face down"
        if self.covered_by and self.is_covered(position, pile):
            return f"The {cards[0].name} is still covered"
        return self.lift_objection(pile, cards)

    def is_covered(self, position: Position, pile: str) -> bool:
        return pile in self.covered_by and any(map(position.__getitem__, self.covered_by[pile]))

    def covered_piles(self, position: Position) -> set[str]:
        return {pile for pile in self.covered_by if self.is_covered(position, pile)}

    def liftable(self, position: Position) -> Iterator[tuple[str, Cards]]:
        """Every handful of cards that can be picked up, with its pile."""
        for pile, cards in position.items():
            if cards and not self.is_covered(position, pile):
                yield from _handfuls(self, pile, cards)

    def card_moves(self, position: Position) -> Iterator[Move]:
        """The legal moves other than using the stock."""
        return self.moves_of(position, self.liftable(position))

    def moves_of(self, position: Position, liftable: Iterable[tuple[str, Cards]]) -> Iterator[Move]:
        targets = self.targets_by_rank(position)
        for source, cards in liftable:
            here = (source, kind_of(source))
            for target in targets.get(cards[0].rank, self.targets):
                if target not in here and not self.landing_objection(position, cards, target):
                    yield Transfer(source, target, len(cards))

    def targets_by_rank(self, position: Position) -> Mapping[int, Sequence[str]]:
        """Where only some targets are worth asking about. The objections still decide."""
        return {}

    def is_stuck(self, position: Position) -> bool:
        """No move is left, but for turning an endless stock that has nothing to offer."""
        if self.stock and not self.stock.is_endless and not self.objection(position, DEAL):
            return False
        seen = set()
        while not any(self.card_moves(position)):
            if position in seen or self.objection(position, DEAL):
                return not self.is_won(position)
            seen.add(position)
            position = self.play(position, DEAL)
        return False

    # Making a move

    def landing(self, position: Position, move: Transfer | Pair) -> str:
        """The pile on which a legal move's cards come to rest."""
        if isinstance(move, Transfer) and move.target in position:
            return move.target
        return self.foundations[0]

    def exposed_piles(self, position: Position) -> Sequence[str]:
        """The piles whose top card lies face up."""
        if not self.covered_by:
            return self.columns
        return [pile for pile in self.columns if not self.is_covered(position, pile)]

    def _apply(self, position: Position, move: Move) -> Position:
        if isinstance(move, UseStock):
            assert self.stock
            return self.stock.use(position)
        landing = self.landing(position, move)
        if isinstance(move, Pair):
            return position.moved(move.first, landing).moved(move.second, landing)
        return position.moved(move.source, landing, move.count)

    @cached_property
    def _hides_cards(self) -> bool:
        dealt = self.lay_out(self.pack).position(self.foundation_suits, self.cells)
        return not all(card.face_up for cards in dealt.values() for card in cards)

    def _turn_up(self, position: Position) -> Position:
        turned = {
            pile: (*cards[:-1], cards[-1].turned(up=True))
            for pile in self.exposed_piles(position)
            if (cards := position[pile]) and not cards[-1].face_up
        }
        return position.with_piles(turned) if turned else position

    # What a player's gestures mean

    def aim(self, position: Position, source: str, count: int, pile: str) -> Move:
        """The move, legal or not, that a player means by carrying cards to a pile."""
        kind = kind_of(pile)
        any_of_its_kind = kind == FOUNDATION or (kind == CELL and not position[pile])
        return Transfer(source, kind if any_of_its_kind else pile, count)

    def single_click(self, position: Position, pile: str) -> Move | None:
        """The move, legal or not, that one click on a pile's top card asks for."""
        return None

    # What a game does for the player

    def forced_move(self, position: Position) -> Move | None:
        """A move that is always made at once, in the same step as the move that allowed it."""
        return None

    def safe_move(self, position: Position, held: Collection[int]) -> Move | None:
        """A foundation move that cannot lose the game, of a card whose id is not `held`."""
        return None

    def finishing_moves(self, position: Position) -> list[Move] | None:
        """A win by foundation moves alone, if there is one."""
        return None

    def can_finish(self, position: Position) -> bool:
        return bool(self.finishing_moves(position))

    def needed_cards(self, position: Position) -> list[Card]:
        """The face-up cards, however buried, that a foundation would take next."""
        return []


@lru_cache(maxsize=8192)  # most piles are the same from one move to the next
def _handfuls(game: Variant, pile: str, cards: Cards) -> tuple[tuple[str, Cards], ...]:
    tops = (cards[-count:] for count in range(1, len(cards) + 1))
    free = takewhile(lambda top: top[0].face_up and not game.lift_objection(pile, top), tops)
    return tuple((pile, top) for top in free)
