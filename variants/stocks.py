"""What the move "deal" does: draw, deal a round, close up, or gather the cards and redeal."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from variants.cards import Cards
from variants.dealing import Shuffler, face_down, face_up, in_order
from variants.language.messages import Message, Phrase
from variants.position import COLUMN, STOCK, WASTE, Position, rows_of, settled_in


class StockWords(Phrase):
    EMPTY = "The stock is empty"
    PASSES_USED = "All {count} passes through the stock are used"
    REDEALS_USED = "No redeal is left"
    FILL_FIRST = "Fill every empty column before you deal"
    PLACE_FIRST = "Place the card on the waste before you turn another"
    NO_GAPS = "There are no gaps to close. Remove a pair first"

    TURN = "Turn a card", "Turn {count} cards"
    TURN_OVER = "Turn the waste over"
    DEAL_A_ROUND = "Deal a card to every column"
    DEAL_THE_REST = (
        "Deal {count} card to the first column",
        "Deal a card to each of the first {count} columns",
    )
    CLOSE_UP = "Close up the gaps"
    REDEAL = "Shuffle and redeal"
    REGATHER = "Gather and redeal"

    NO_LIMIT = "no limit"
    ONE_PASS = "1 pass"
    LAST_PASS = "last pass"
    REDEALS = "{count} redeal", "{count} redeals"
    DEALS = "{count} deal", "{count} deals"


class Stock(ABC):
    shuffles = False  # if so, the shuffle's state is part of a position
    needs_full_columns = False

    @abstractmethod
    def objection(self, position: Position) -> Message | str | None:
        """Why the stock cannot be used now, if it cannot."""

    @abstractmethod
    def use(self, position: Position) -> Position: ...

    @abstractmethod
    def action(self, position: Position) -> Message:
        """What using it would do, as an instruction: "Turn a card"."""

    def allowance(self, position: Position) -> Message | None:
        """How many more times it can be used, where the number of cards does not say."""
        return None

    @property
    def is_endless(self) -> bool:
        return False

    @property
    def fills_spaces(self) -> bool:
        """Whether it can put cards in an empty column."""
        return not self.needs_full_columns

    def depends_on(self, position: Position, pile: str) -> bool:
        """Whether taking a card from a pile could change, for the worse, what it does later."""
        return not self.objection(position)


@dataclass(frozen=True)
class Draw(Stock):
    """Turns cards onto the waste, and the waste back over while passes remain (None: always)."""

    cards: int = 1
    passes: int | None = 1
    needs_empty_waste: bool = False

    @property
    def is_endless(self) -> bool:
        return self.passes is None

    @property
    def fills_spaces(self) -> bool:
        return False

    def objection(self, position: Position) -> Message | str | None:
        if position[STOCK]:
            return StockWords.PLACE_FIRST() if self.needs_empty_waste and position[WASTE] else None
        if self.passes == 1 or not position[WASTE]:
            return StockWords.EMPTY()
        if position.redeals + 1 == self.passes:
            return StockWords.PASSES_USED(count=self.passes)
        return None

    def use(self, position: Position) -> Position:
        stock, waste = position[STOCK], position[WASTE]
        if not stock:
            turned_over = {STOCK: face_down(waste[::-1]), WASTE: ()}
            # Endless passes go uncounted, so that a whole pass returns to an equal position.
            return position.with_piles(turned_over, redeal=not self.is_endless)
        drawn = face_up(stock[-self.cards :][::-1])
        return position.with_piles({STOCK: stock[: -self.cards], WASTE: waste + drawn})

    def action(self, position: Position) -> Message:
        if not position[STOCK]:
            return StockWords.TURN_OVER()
        return StockWords.TURN(count=min(self.cards, len(position[STOCK])))

    def allowance(self, position: Position) -> Message | None:
        if self.passes is None:
            return StockWords.NO_LIMIT()
        if self.passes == 1:
            return StockWords.ONE_PASS() if position[STOCK] else None
        left = self.passes - 1 - position.redeals
        return StockWords.REDEALS(count=left) if left else StockWords.LAST_PASS()

    def within_reach(self, position: Position) -> Cards:
        """The cards that this pass or a whole new one would bring to the top of the waste."""
        cards, step = position[WASTE] + position[STOCK][::-1], self.cards
        this_pass = cards[len(position[WASTE]) - 1 :: step] if position[WASTE] else ()
        return this_pass + cards[step - 1 :: step] + cards[-1:]

    def depends_on(self, position: Position, pile: str) -> bool:
        return pile == WASTE and self.cards > 1  # the next pass would show other cards


@dataclass(frozen=True)
class DealRound(Stock):
    """Deals one card onto each column from the left, for as long as the cards last."""

    needs_full_columns: bool = True

    def objection(self, position: Position) -> Message | str | None:
        if not position[STOCK]:
            return StockWords.EMPTY()
        is_barred = self.needs_full_columns and not all(_columns(position).values())
        return StockWords.FILL_FIRST() if is_barred else None

    def use(self, position: Position) -> Position:
        columns, stock = _columns(position), position[STOCK]
        dealt = zip(columns.items(), face_up(stock[::-1]), strict=False)
        piles = {pile: (*cards, card) for (pile, cards), card in dealt}
        return position.with_piles({**piles, STOCK: stock[: -len(columns)]})

    def action(self, position: Position) -> Message:
        if (left := len(position[STOCK])) < len(_columns(position)):
            return StockWords.DEAL_THE_REST(count=left)
        return StockWords.DEAL_A_ROUND()

    def allowance(self, position: Position) -> Message | None:
        deals = -(-len(position[STOCK]) // len(_columns(position)))
        return StockWords.DEALS(count=deals) if deals else None

    def depends_on(self, position: Position, pile: str) -> bool:
        return bool(position[STOCK])


@dataclass(frozen=True)
class CloseUp(Stock):
    """Slides the cards towards the first place, then fills the gaps from the stock."""

    def objection(self, position: Position) -> Message | str | None:
        is_filled = [*map(bool, _columns(position).values()), bool(position[STOCK])]
        is_closed = is_filled == sorted(is_filled, reverse=True)  # no card comes after a gap
        return StockWords.NO_GAPS() if is_closed else None

    def use(self, position: Position) -> Position:
        places = _columns(position)
        queue = sum(places.values(), ()) + position[STOCK][::-1]
        piles = {place: face_up(queue[n : n + 1]) for n, place in enumerate(places)}
        return position.with_piles({**piles, STOCK: queue[len(places) :][::-1]})

    def action(self, position: Position) -> Message:
        return StockWords.CLOSE_UP()

    def depends_on(self, position: Position, pile: str) -> bool:
        return True


@dataclass(frozen=True)
class Regather(Stock):
    """Picks the columns up in order and cuts them into equal lots, with no shuffle and no limit."""

    lot: int = 4

    @property
    def is_endless(self) -> bool:
        return True

    def objection(self, position: Position) -> Message | str | None:
        return None

    def use(self, position: Position) -> Position:
        columns = _columns(position)
        cards = face_up(sum((column[::-1] for column in columns.values()), ()))
        lot = lot_for(len(cards), len(columns), self.lot)
        lots = {pile: cards[n * lot : (n + 1) * lot][::-1] for n, pile in enumerate(columns)}
        return position.with_piles(lots)

    def action(self, position: Position) -> Message:
        return StockWords.REGATHER()

    def allowance(self, position: Position) -> Message | None:
        return StockWords.NO_LIMIT()


@dataclass(frozen=True)
class Redeal(Stock):
    """Gathers cards from the table, shuffles them and deals them again. There is no stock pile."""

    times: int
    shuffles = True

    @abstractmethod
    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]: ...

    def objection(self, position: Position) -> Message | str | None:
        return StockWords.REDEALS_USED() if position.redeals == self.times else None

    def use(self, position: Position) -> Position:
        shuffler = Shuffler(position.shuffle)
        piles = self.redealt(position, shuffler)
        return position.with_piles(piles, redeal=True, shuffle=shuffler.state)

    def action(self, position: Position) -> Message:
        return StockWords.REDEAL()

    def allowance(self, position: Position) -> Message | None:
        return StockWords.REDEALS(count=self.times - position.redeals)


@dataclass(frozen=True)
class RedealFans(Redeal):
    """All the columns, into as many full fans as they will make."""

    fan: int = 3

    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]:
        columns = _columns(position)
        cards = shuffler.dealing_order(face_up(sum(columns.values(), ())))
        fan = lot_for(len(cards), len(columns), self.fan)
        rounds = (range(1, (len(cards) + n) // fan + 1) for n in range(fan))
        fans = in_order(cards, *rounds)
        return dict.fromkeys(columns, ()) | dict(zip(columns, fans, strict=False))


@dataclass(frozen=True)
class RedealRows(Redeal):
    """The cards that are not settled, leaving a gap after each row's settled ones."""

    row_length: int = 13

    def redealt(self, position: Position, shuffler: Shuffler) -> dict[str, Cards]:
        rows = rows_of(position, self.row_length)
        unsettled = [row[len(settled_in(position, row)) :] for row in rows]
        loose = tuple(card for row in unsettled for place in row for card in position[place])
        cards = shuffler.dealing_order(loose)
        places = [place for row in unsettled for place in row[1:]]
        gaps: dict[str, Cards] = {row[0]: () for row in unsettled}
        return gaps | {place: (card,) for place, card in zip(places, cards, strict=True)}


def lot_for(cards: int, columns: int, usual: int) -> int:
    """How many cards a redeal gives each column: more than usual, if some would be left over."""
    return max(usual, -(-cards // columns))


def _columns(position: Position) -> dict[str, Cards]:
    return {pile: cards for pile, cards in position.items() if pile.startswith(COLUMN)}
