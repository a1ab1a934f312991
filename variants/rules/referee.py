"""Judging and making moves, by a variant's description.

An objection is a method that returns the reason for a refusal, or None. A game may override one
for a rule that no description can state. Its moves are then listed by trying each against the
objections, and nothing that reads only the description is trusted with it.
"""

from abc import ABC, abstractmethod
from functools import cached_property

from variants import stocks
from variants.cards import Card, Cards
from variants.dealing import face_up
from variants.moves import (
    DEAL,
    IllegalMove,
    Merci,
    Move,
    Pair,
    Transfer,
    UseStock,
    pair_of,
    parse_move,
)
from variants.position import (
    CELL,
    COLUMN,
    CROSSING,
    FOUNDATION,
    MERCI,
    RESERVE,
    STOCK,
    UNCHOSEN,
    Position,
    closed_up,
    kind_of,
    settled_cards,
)
from variants.rules import conditions, refusals
from variants.rules.description import Description, Goal, Lift
from variants.rules.listing import Choices, conceivable_moves, described_choices
from variants.rules.refusals import Reason, Refusal


class Referee(ABC):
    @cached_property
    @abstractmethod
    def description(self) -> Description: ...

    @cached_property
    def has_own_rules(self) -> bool:
        """Whether the description leaves something out."""
        methods = [name for name, value in vars(Referee).items() if callable(value)]
        overrides = any(getattr(type(self), name) is not getattr(Referee, name) for name in methods)
        stock = self.description.stock
        return overrides or bool(stock and type(stock) not in vars(stocks).values())

    # The public interface

    def legal_moves(self, position: Position) -> list[Move]:
        moves: list[Move] = [*self.card_moves(position)]
        return moves if self.objection(position, DEAL) else [*moves, DEAL]

    def play(self, position: Position, move: Move | str) -> Position:
        move = parse_move(move) if isinstance(move, str) else move
        if reason := self.objection(position, move):
            raise IllegalMove(reason)
        return self._apply(position, move)

    def is_won(self, position: Position) -> bool:
        return self.cards_left(position) == 0

    def cards_left(self, position: Position) -> int:
        """How many cards stand between the player and a win."""
        goal, size, piles = self.description.goal, self.description.size, self.description.by_kind
        if goal is Goal.ROWS_IN_ORDER:
            return size - len(settled_cards(position, self.description.row_length))
        if goal is Goal.COLUMNS_CLEARED:
            return sum(len(position[column]) for column in piles[COLUMN])
        left = size - sum(len(position[home]) for home in piles[FOUNDATION])
        if goal is Goal.ONE_IN_EACH_COLUMN:
            return left - sum(bool(position[column]) for column in piles[COLUMN])
        if goal is Goal.PILES_IN_ORDER:
            columns = ((self.description.piles[c], position[c]) for c in piles[COLUMN])
            return left - sum(len(cards) for r, cards in columns if r.is_started_rightly(cards))
        return left - (goal is Goal.ONE_CARD_LEFT)

    def card_moves(self, position: Position) -> list[Transfer | Pair]:
        """The legal moves other than using the stock."""
        if self.has_own_rules:
            return [m for m in conceivable_moves(position) if not self.objection(position, m)]
        return [*described_choices(self.description, position).moves]

    def choices(self, position: Position) -> Choices:
        """The cards that can be picked up together, and the card moves."""
        if not self.has_own_rules:
            return described_choices(self.description, position)
        tops = (
            (pile, cards[-n - 1 :]) for pile, cards in position.items() for n in range(len(cards))
        )
        free = [(p, top) for p, top in tops if not self.pick_up_objection(position, p, len(top))]
        return Choices(tuple(free), tuple(self.card_moves(position)))

    def is_stuck(self, position: Position) -> bool:
        """No move is left, but for turning an endless stock that has nothing to offer."""
        stock = self.description.stock
        if stock and not stock.is_endless and not self.objection(position, DEAL):
            return False
        seen = set()
        while not self.card_moves(position):
            if position in seen or self.objection(position, DEAL):
                return not self.is_won(position)
            seen.add(position)
            position = self.play(position, DEAL)
        return False

    # Objections

    def objection(self, position: Position, move: Move) -> Reason | None:
        description, stock = self.description, self.description.stock
        if isinstance(move, UseStock):
            if not stock:
                return Refusal.NO_STOCK()
            return conditions.against_dealing(description, position) or stock.objection(position)
        if isinstance(move, Merci):
            return self.merci_objection(position, move)
        if isinstance(move, Pair):
            return self.pair_objection(position, move)
        if move.target in description.by_kind[CELL]:  # any empty one is as good as the first
            if position[move.target]:
                return Refusal.ONE_CARD_IN_A_CELL()
            return self.objection(position, Transfer(move.source, CELL, move.count))
        if reason := self.pick_up_objection(position, move.source, move.count):
            return reason
        if move.target in (move.source, kind_of(move.source)):
            return Refusal.ALREADY_IN_A_CELL() if move.target == CELL else Refusal.ALREADY_THERE()
        if move.target not in description.targets:
            return Refusal.NOT_A_TARGET()
        if move.target in description.barred[move.source]:
            return refusals.of_source(description, move.source, move.target)
        if reason := conditions.against_transfer(description, position, move):
            return reason
        return self.landing_objection(position, position[move.source][-move.count :], move.target)

    def pick_up_objection(self, position: Position, pile: str, count: int = 1) -> Reason | None:
        if pile not in position:
            return Refusal.NO_SUCH_PILE()
        if not 1 <= count <= len(cards := position[pile]):
            return Refusal.TOO_FEW_CARDS() if cards else Refusal.EMPTY_PILE()
        top, description = cards[-count:], self.description
        lift = description.piles[pile].lift
        if lift is Lift.LAST_CARD and len(cards) > 1:
            return Refusal.ONLY_REFILLS()
        if not all(card.face_up for card in top):
            return Refusal.FACE_DOWN()
        if self.is_covered(position, pile):
            return Refusal.STILL_COVERED(card=top[0])
        if lift.skips_sizes and count not in (1, len(cards)):
            return refusals.of_lift(description, pile, top)
        return self.lift_objection(pile, top)

    def lift_objection(self, pile: str, cards: Cards) -> Reason | None:
        """Why these face-up, uncovered top cards of a pile cannot be picked up."""
        if self.description.piles[pile].lifts(cards, len(cards)):
            return None
        return refusals.of_lift(self.description, pile, cards)

    def landing_objection(self, position: Position, cards: Cards, target: str) -> Reason | None:
        if target == FOUNDATION:
            return self.foundation_objection(position, cards)
        if kind_of(target) == COLUMN:
            return self.column_objection(position, cards, target)
        if self._pile_that_takes(position, cards, target):
            return None
        if kind_of(target) == RESERVE:
            return refusals.of_reserve(self.description, position, target)
        return refusals.of_spare_pile(self.description, position, cards, target)

    def column_objection(self, position: Position, cards: Cards, column: str) -> Reason | None:
        if self.description.takes(position, column, cards):
            return None
        return refusals.of_column(self.description, position, cards, column)

    def foundation_objection(self, position: Position, cards: Cards) -> Reason | None:
        if self._pile_that_takes(position, cards, FOUNDATION):
            return None
        return refusals.of_foundation(self.description, position, cards)

    def merci_objection(self, position: Position, move: Merci) -> Reason | None:
        if not_now := conditions.against_merci(self.description, position):
            return not_now
        if reason := self.pick_up_objection(position, move.source):
            return reason
        if kind_of(move.source) != COLUMN or not 1 < move.count <= len(position[move.source]):
            return Refusal.NOT_BURIED(word=self.description.word)
        return None if position[move.source][-move.count].face_up else Refusal.FACE_DOWN()

    def pair_objection(self, position: Position, move: Pair) -> Reason | None:
        if not self.description.pairs:
            return Refusal.NO_PAIRS()
        for pile in (move.first, move.second):
            if reason := self.pick_up_objection(position, pile):
                return reason
        if move.first == move.second:
            return Refusal.PAIR_OF_ONE()
        if move != (written := pair_of(move.first, move.second)):
            return Refusal.PAIR_IS_WRITTEN(move=str(written))
        cards = position[move.first][-1], position[move.second][-1]
        return self.match_objection(move.first, move.second, *cards)

    def match_objection(self, one: str, other: str, first: Card, second: Card) -> Reason | None:
        """Why the free cards on two piles are no pair."""
        if self.description.are_a_pair(one, other, first[:2], second[:2]):
            return None
        return refusals.of_pair(self.description, first, second)

    def is_covered(self, position: Position, pile: str) -> bool:
        return self.description.is_covered(position, pile)

    # Making a move

    def landing(self, position: Position, move: Transfer | Pair) -> str:
        """The pile on which a legal move's cards come to rest."""
        description = self.description
        if isinstance(move, Pair):
            return description.by_kind[FOUNDATION][0]
        if move.target in position:
            return move.target
        cards = position[move.source][-move.count :]
        if pile := self._pile_that_takes(position, cards, move.target):
            return pile
        # A rule of the game's own has allowed it.
        piles, suit = description.by_kind[move.target], cards[0].suit
        return min(piles, key=lambda p: (description.piles[p].suit != suit, len(position[p])))

    def turn_up(self, position: Position) -> Position:
        """Each face-down card that nothing covers, and all those of a stock that lies face up."""
        if self.description.stock_face_up and not all(card.face_up for card in position[STOCK]):
            position = position.with_piles({STOCK: face_up(position[STOCK])})
        turned = {
            pile: (*cards[:-1], cards[-1].turned(up=True))
            for pile in self.description.turning_piles
            if (cards := position[pile])
            and not cards[-1].face_up
            and not self.is_covered(position, pile)
            and (len(cards) == 1 or self.description.piles[pile].lift is not Lift.LAST_CARD)
        }
        return position.with_piles(turned) if turned else position

    def _pile_that_takes(self, position: Position, cards: Cards, target: str) -> str | None:
        for pile in self.description.targets.get(target, ()):
            if self.description.takes(position, pile, cards):
                return pile
        return None

    def _apply(self, position: Position, move: Move) -> Position:
        description = self.description
        if isinstance(move, UseStock):
            assert description.stock
            return self.turn_up(description.stock.use(position))
        if isinstance(move, Merci):
            cards = list(position[move.source])
            cards.append(cards.pop(-move.count))
            return position.with_piles({move.source: tuple(cards)}).with_used(position.used | MERCI)
        landing = self.landing(position, move)
        if isinstance(move, Pair):
            return self.turn_up(position.moved(move.first, landing).moved(move.second, landing))
        if description.piles[landing].closes_up:
            discarded = position.moved(landing, description.by_kind[FOUNDATION][0])
            return closed_up(discarded.moved(move.source, landing))
        position = position.moved(move.source, landing, move.count)
        if position.base == UNCHOSEN and kind_of(landing) == FOUNDATION:
            position = position.with_base(position[landing][0].rank)
        if description.piles[landing].rests_after_crossing:
            crossed = CROSSING * (kind_of(move.source) == FOUNDATION)
            position = position.with_used(position.used & ~CROSSING | crossed)
        refill = not position[move.source] and description.refill_source(position, move.source)
        if refill:
            position = position.moved(refill, move.source)
        return self.turn_up(position)
