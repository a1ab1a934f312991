"""Games in which cards are built down on columns and up on foundations."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from functools import cache, cached_property

from variants import homing
from variants.base import Variant
from variants.cards import (
    ACE,
    KING,
    RANKS,
    RED_SUITS,
    SUIT_NAMES,
    SUITS,
    Card,
    Cards,
    a_rank,
    rank_name,
)
from variants.layouts import Layouts, columns_under_piles
from variants.moves import Move, Pair, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, Position, kind_of


class Build(Enum):
    """Which card, one rank higher, another may lie on."""

    ANY_SUIT = "any suit"
    OTHER_COLOUR = "alternating colours"
    SAME_SUIT = "one suit"

    def allows(self, card: Card, host: Card) -> bool:
        if host.rank != card.rank + 1:
            return False
        if self is Build.OTHER_COLOUR:
            return card.is_red != host.is_red
        return self is Build.ANY_SUIT or card.suit == host.suit


class Lift(Enum):
    """What can be picked up from a column."""

    ONE_CARD = "one card"
    RUN = "a run"
    ANY_GROUP = "any face-up card with all that lies on it"


class Builder(Variant):
    build: Build
    lift = Lift.ONE_CARD
    refills = True
    kings_only = False  # whether an empty column needs a King
    takes_back = False  # whether a card may leave a foundation
    foundation_suits: Sequence[str | None] = tuple(SUITS)

    @property
    def colour_matters(self) -> bool:
        return self.build is Build.OTHER_COLOUR

    @property
    def empty_column_mark(self) -> str:
        if not self.refills:
            return "closed"
        return "king" if self.kings_only else ""

    @property
    def run_build(self) -> Build:
        """How cards must lie on each other to move together."""
        return self.build

    def layouts(self) -> Layouts:
        return columns_under_piles(self.piles)

    def cards_left(self, position: Position) -> int:
        return len(self.pack) - sum(len(position[pile]) for pile in self.foundations)

    def lift_objection(self, pile: str, cards: Cards) -> str | None:
        kind = kind_of(pile)
        if kind == FOUNDATION and not self.takes_back:
            return "Cards do not come back off a foundation"
        if len(cards) == 1:
            return None
        if kind != COLUMN or self.lift is Lift.ONE_CARD:
            return f"The {cards[0].name} is covered. Only the top card can move"
        if self.lift is Lift.RUN and not self.is_run(cards):
            return f"Cards move together only when they run down in {self.run_build.value}"
        return None

    def is_run(self, cards: Cards) -> bool:
        return all(map(self.run_build.allows, cards[1:], cards))

    def objection(self, position: Position, move: Move) -> str | None:
        if isinstance(move, Transfer) and move.target in self.free_cells and position[move.target]:
            return "A free cell holds only one card"
        return super().objection(position, move)

    def landing_objection(self, position: Position, cards: Cards, target: str) -> str | None:
        if target == FOUNDATION:
            return self.foundation_objection(position, cards)
        if target == CELL:
            if len(cards) > 1:
                return "A free cell holds only one card"
            return None if self.empty_cells(position) else "No cell is free"
        return self.column_objection(position, cards, target)

    def targets_by_rank(self, position: Position) -> Mapping[int, Sequence[str]]:
        targets: dict[int, list[str]] = {rank: [] for rank in RANKS}
        for target in self.targets:
            hosts = position[target] if kind_of(target) == COLUMN else ()
            for rank in [hosts[-1].rank - 1] if hosts else RANKS:
                if rank:
                    targets[rank].append(target)
        return targets

    def column_objection(self, position: Position, cards: Cards, column: str) -> str | None:
        card = cards[0]
        if hosts := position[column]:
            fits = self.build.allows(card, hosts[-1])
            return None if fits else _goes_on(self, card.rank, card.suit)
        if not self.refills:
            return f"Empty {self.column_word}s cannot be refilled"
        if self.kings_only and card.rank != KING:
            return f"Only a King can fill an empty {self.column_word}"
        return None

    def foundation_objection(self, position: Position, cards: Cards) -> str | None:
        if len(cards) > 1:
            return "Cards go to a foundation one at a time"
        card = cards[0]
        if self.foundation_for(position, card):
            return None
        height = max([h for h in self.heights(position, card.suit) if h < card.rank])
        return _foundation_needs(height + 1, card.suit)

    def heights(self, position: Position, suit: str) -> list[int]:
        """How many cards each foundation of a suit holds."""
        return [len(position[pile]) for pile in self._foundations_by_suit[suit]]

    def foundation_for(self, position: Position, card: Card) -> str | None:
        for pile in self._foundations_by_suit[card.suit]:
            if len(position[pile]) == card.rank - ACE:
                return pile
        return None

    @cached_property
    def _foundations_by_suit(self) -> dict[str, list[str]]:
        suits = dict(zip(self.foundations, self.foundation_suits, strict=True))
        return {suit: [pile for pile in suits if suits[pile] == suit] for suit in SUITS}

    def empty_cells(self, position: Position) -> list[str]:
        return [cell for cell in self.free_cells if not position[cell]]

    def landing(self, position: Position, move: Transfer | Pair) -> str:
        assert isinstance(move, Transfer)
        if move.target == CELL:
            return self.empty_cells(position)[0]
        if move.target == FOUNDATION:
            foundation = self.foundation_for(position, position[move.source][-move.count])
            assert foundation
            return foundation
        return move.target

    def safe_move(self, position: Position, held: Collection[int]) -> Move | None:
        for move, card in homing.moves_home(self, position):
            if card.id not in held and self.is_safe_to_send(position, move.source, card):
                return move
        return None

    def is_safe_to_send(self, position: Position, pile: str, card: Card) -> bool:
        """Whether a card that fits its foundation can be of no further use on the table."""
        needed = self.safe_heights(card)
        return all(min(self.heights(position, suit)) >= needed[suit] for suit in SUITS)

    def safe_heights(self, card: Card) -> dict[str, int]:
        """How high each suit's foundations must stand for no card to need this one as a host."""
        heights = dict.fromkeys(SUITS, 0)
        for guest in self._guests(card):
            if self.lift is Lift.ANY_GROUP:
                # A buried guest may need a host to carry off what lies on it. It must be home.
                heights[guest.suit] = guest.rank
                continue
            # The guest can go home instead, and so can whatever it would have carried.
            for needy in (guest, *self._guests(guest)):
                heights[needy.suit] = max(heights[needy.suit], needy.rank - 1)
        # With two decks, the card's twin must not be left waiting for its place.
        return heights | {card.suit: card.rank - 1}

    def _guests(self, host: Card) -> list[Card]:
        """The cards that could be built on a card."""
        lower = [Card(host.rank - 1, suit) for suit in SUITS] if host.rank > ACE else []
        return [card for card in lower if self.build.allows(card, host)]

    def finishing_moves(self, position: Position) -> list[Move] | None:
        return homing.finishing_moves(self, position)

    def needed_cards(self, position: Position) -> list[Card]:
        wanted = {
            (len(position[pile]) + 1, suit)
            for pile, suit in zip(self.foundations, self.foundation_suits, strict=True)
        }
        return [
            card
            for pile, cards in position.items()
            if kind_of(pile) not in (FOUNDATION, STOCK)
            for card in cards
            if card.face_up and (card.rank, card.suit) in wanted
        ]


# Listing the legal moves meets these two objections again and again.
@cache
def _foundation_needs(rank: int, suit: str) -> str:
    return f"The foundation needs the {Card(rank, suit).name} first"


@cache
def _goes_on(game: Builder, rank: int, suit: str) -> str:
    name = Card(rank, suit).name
    if rank == KING:
        elsewhere = f"an empty {game.column_word}" if game.refills else "its foundation"
        return f"The {name} cannot go on another card. It needs {elsewhere}"
    host = {
        Build.ANY_SUIT: a_rank(rank + 1),
        Build.OTHER_COLOUR: f"a {'black' if suit in RED_SUITS else 'red'} {rank_name(rank + 1)}",
        Build.SAME_SUIT: f"the {rank_name(rank + 1)} of {SUIT_NAMES[suit]}",
    }[game.build]
    return f"The {name} goes on {host}"
