"""What every stock can be asked, and its words."""

from abc import ABC, abstractmethod

from variants.cards import Cards
from variants.language.messages import Message, Phrase
from variants.position import COLUMN, STOCK, WASTE, Position


class StockWords(Phrase):
    EMPTY = "The stock is empty"
    PASSES_USED = "All {count} passes through the stock are used"
    REDEALS_USED = "No redeal is left"
    FILL_FIRST = "Fill every empty column before you deal"
    PLACE_FIRST = "Place the card on the waste before you turn another"
    NO_GAPS = "There are no gaps to close. Remove a pair first"

    TURN = "Turn a card", "Turn {count} cards"
    TURN_OVER = "Turn the waste over"
    FILL_A_SPACE = "Fill the space from the stock"
    DEAL_A_ROUND = "Deal a card to every column"
    DEAL_THE_REST = (
        "Deal {count} card to the first column",
        "Deal a card to each of the first {count} columns",
    )
    DEAL_TO_RESERVES = "Deal to the reserves"
    DEAL_THE_LAST = "Deal the last cards"
    ROTATE = "Bring the bottom cards to the top"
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
    refills_by_choice = False

    @abstractmethod
    def objection(self, position: Position) -> Message | str | None:
        """Why the stock cannot be used now, if it cannot."""

    @abstractmethod
    def use(self, position: Position) -> Position: ...

    @abstractmethod
    def action(self, position: Position) -> Message:
        """What using it would do, as an instruction: "Turn a card"."""

    def space_to_fill(self, position: Position) -> str | None:
        """The empty column that the waste or the stock must fill before any other move."""
        if not (self.refills_by_choice and (position[STOCK] or position[WASTE])):
            return None
        return next((column for column, cards in piles_of(position).items() if not cards), None)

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

    @property
    def deals_to_reserves(self) -> bool:
        return False

    def depends_on(self, position: Position, pile: str) -> bool:
        """Whether taking a card from a pile could change, for the worse, what it does later."""
        return not self.objection(position)


def piles_of(position: Position, kind: str = COLUMN) -> dict[str, Cards]:
    return {pile: cards for pile, cards in position.items() if pile.startswith(kind)}
