"""What the move "deal" does: draw and redeal, deal a round, or close up."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from variants.cards import Cards
from variants.dealing import face_down, face_up
from variants.position import COLUMN, STOCK, WASTE, Position


class Stock(ABC):
    @abstractmethod
    def objection(self, position: Position) -> str | None:
        """Why the stock cannot be used now, if it cannot."""

    @abstractmethod
    def use(self, position: Position) -> Position: ...

    @abstractmethod
    def action(self, position: Position) -> str:
        """What using it would do, as an instruction: "Turn a card"."""

    def allowance(self, position: Position) -> str:
        """How many more times it can be used, where the number of cards does not say."""
        return ""

    @property
    def is_endless(self) -> bool:
        return False


@dataclass(frozen=True)
class Draw(Stock):
    """Turns cards onto the waste, and the waste back over while passes remain (None: always)."""

    cards: int = 1
    passes: int | None = 1

    @property
    def is_endless(self) -> bool:
        return self.passes is None

    def objection(self, position: Position) -> str | None:
        if position[STOCK]:
            return None
        if self.passes == 1 or not position[WASTE]:
            return "The stock is empty"
        if position.redeals + 1 == self.passes:
            return f"All {self.passes} passes through the stock are used"
        return None

    def use(self, position: Position) -> Position:
        stock, waste = position[STOCK], position[WASTE]
        if not stock:
            turned_over = {STOCK: face_down(waste[::-1]), WASTE: ()}
            # Endless passes go uncounted, so that a whole pass returns to an equal position.
            return position.with_piles(turned_over, redeal=not self.is_endless)
        drawn = face_up(stock[-self.cards :][::-1])
        return position.with_piles({STOCK: stock[: -self.cards], WASTE: waste + drawn})

    def action(self, position: Position) -> str:
        if not position[STOCK]:
            return "Turn the waste over"
        count = min(self.cards, len(position[STOCK]))
        return "Turn a card" if count == 1 else f"Turn {count} cards"

    def allowance(self, position: Position) -> str:
        if self.passes is None:
            return "no limit"
        if self.passes == 1:
            return "1 pass" if position[STOCK] else ""
        left = self.passes - 1 - position.redeals
        return f"{left} redeal{'s' * (left > 1)}" if left else "last pass"


class DealRound(Stock):
    """Deals one card onto every column."""

    def objection(self, position: Position) -> str | None:
        if not position[STOCK]:
            return "The stock is empty"
        if not all(_columns(position).values()):
            return "Fill every empty column before you deal"
        return None

    def use(self, position: Position) -> Position:
        columns, stock = _columns(position), position[STOCK]
        dealt = zip(columns.items(), face_up(stock[::-1]), strict=False)
        piles = {pile: (*cards, card) for (pile, cards), card in dealt}
        return position.with_piles({**piles, STOCK: stock[: -len(columns)]})

    def action(self, position: Position) -> str:
        return "Deal a card to every column"

    def allowance(self, position: Position) -> str:
        left = len(position[STOCK]) // len(_columns(position))
        return f"{left} deal{'s' * (left != 1)}"


class CloseUp(Stock):
    """Slides the cards towards the first place, then fills the gaps from the stock."""

    def objection(self, position: Position) -> str | None:
        is_filled = [*map(bool, _columns(position).values()), bool(position[STOCK])]
        if is_filled == sorted(is_filled, reverse=True):  # no card comes after a gap
            return "There are no gaps to close. Remove a pair first"
        return None

    def use(self, position: Position) -> Position:
        places = _columns(position)
        queue = sum(places.values(), ()) + position[STOCK][::-1]
        piles = {place: face_up(queue[n : n + 1]) for n, place in enumerate(places)}
        return position.with_piles({**piles, STOCK: queue[len(places) :][::-1]})

    def action(self, position: Position) -> str:
        return "Close up the gaps"


def _columns(position: Position) -> dict[str, Cards]:
    return {pile: cards for pile, cards in position.items() if pile.startswith(COLUMN)}
