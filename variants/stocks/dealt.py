"""Stocks that are a pile of cards, dealt to the waste, the columns or the reserves."""

from collections.abc import Mapping
from dataclasses import dataclass

from variants.cards import Cards
from variants.dealing import face_down, face_up
from variants.language.messages import Message
from variants.position import RESERVE, STOCK, WASTE, Position
from variants.stocks.base import Stock, StockWords, piles_of


@dataclass(frozen=True)
class Draw(Stock):
    """Turns cards onto the waste, and the waste back over while passes remain (None: always)."""

    cards: int = 1
    passes: int | None = 1
    needs_empty_waste: bool = False
    refills_by_choice: bool = False  # a space takes the waste's card or the stock's, at once

    @property
    def is_endless(self) -> bool:
        return self.passes is None

    @property
    def fills_spaces(self) -> bool:
        return False

    def objection(self, position: Position) -> Message | str | None:
        if position[STOCK]:
            return StockWords.PLACE_FIRST() if self.needs_empty_waste and position[WASTE] else None
        if self.space_to_fill(position):
            return StockWords.FILL_FIRST()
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
        if space := self.space_to_fill(position):
            return position.moved(STOCK, space)
        drawn = face_up(stock[-self.cards :][::-1])
        return position.with_piles({STOCK: stock[: -self.cards], WASTE: waste + drawn})

    def action(self, position: Position) -> Message:
        if not position[STOCK]:
            return StockWords.TURN_OVER()
        if self.space_to_fill(position):
            return StockWords.FILL_A_SPACE()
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
    fills_spaces_first: bool = False  # the same, but only while a column has a card to spare
    rest_to_reserves: bool = False  # the last round takes them in, if that uses the stock up

    @property
    def deals_to_reserves(self) -> bool:
        return self.rest_to_reserves

    def objection(self, position: Position) -> Message | str | None:
        if not position[STOCK]:
            return StockWords.EMPTY()
        sizes = [*map(len, piles_of(position).values())]
        waits = self.needs_full_columns or (self.fills_spaces_first and max(sizes) > 1)
        return StockWords.FILL_FIRST() if waits and not all(sizes) else None

    def use(self, position: Position) -> Position:
        columns, reserves = piles_of(position), self._reserves(position)
        is_last = len(position[STOCK]) <= len(columns) + len(reserves)
        return _one_on_each(position, columns | reserves if is_last else columns)

    def action(self, position: Position) -> Message:
        left, columns = len(position[STOCK]), len(piles_of(position))
        if left < columns:
            return StockWords.DEAL_THE_REST(count=left)
        if columns < left <= columns + len(self._reserves(position)):
            return StockWords.DEAL_THE_LAST()
        return StockWords.DEAL_A_ROUND()

    def allowance(self, position: Position) -> Message | None:
        if not position[STOCK]:
            return None
        for_columns = max(1, len(position[STOCK]) - len(self._reserves(position)))
        return StockWords.DEALS(count=-(-for_columns // len(piles_of(position))))

    def depends_on(self, position: Position, pile: str) -> bool:
        return bool(position[STOCK])

    def _reserves(self, position: Position) -> dict[str, Cards]:
        return piles_of(position, RESERVE) if self.rest_to_reserves else {}


@dataclass(frozen=True)
class DealToReserves(Stock):
    """Deals one card onto each reserve from the left, for as long as the cards last."""

    @property
    def deals_to_reserves(self) -> bool:
        return True

    @property
    def fills_spaces(self) -> bool:
        return False

    def objection(self, position: Position) -> Message | str | None:
        return None if position[STOCK] else StockWords.EMPTY()

    def use(self, position: Position) -> Position:
        return _one_on_each(position, piles_of(position, RESERVE))

    def action(self, position: Position) -> Message:
        return StockWords.DEAL_TO_RESERVES()

    def allowance(self, position: Position) -> Message | None:
        deals = -(-len(position[STOCK]) // len(piles_of(position, RESERVE)))
        return StockWords.DEALS(count=deals) if deals else None

    def depends_on(self, position: Position, pile: str) -> bool:
        return False


@dataclass(frozen=True)
class CloseUp(Stock):
    """Slides the cards towards the first place, then fills the gaps from the stock."""

    def objection(self, position: Position) -> Message | str | None:
        is_filled = [*map(bool, piles_of(position).values()), bool(position[STOCK])]
        is_closed = is_filled == sorted(is_filled, reverse=True)  # no card comes after a gap
        return StockWords.NO_GAPS() if is_closed else None

    def use(self, position: Position) -> Position:
        places = piles_of(position)
        queue = sum(places.values(), ()) + position[STOCK][::-1]
        piles = {place: face_up(queue[n : n + 1]) for n, place in enumerate(places)}
        return position.with_piles({**piles, STOCK: queue[len(places) :][::-1]})

    def action(self, position: Position) -> Message:
        return StockWords.CLOSE_UP()

    def depends_on(self, position: Position, pile: str) -> bool:
        return True


def _one_on_each(position: Position, piles: Mapping[str, Cards]) -> Position:
    stock = position[STOCK]
    dealt = zip(piles.items(), face_up(stock[::-1]), strict=False)
    changed = {pile: (*cards, card) for (pile, cards), card in dealt}
    return position.with_piles({**changed, STOCK: stock[: -len(piles)]})
