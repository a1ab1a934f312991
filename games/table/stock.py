"""What the table says of the stock."""

from typing import NamedTuple

from games.table.labels import worded
from variants.language.messages import MID_SENTENCE, Message, Wording
from variants.moves import DEAL
from variants.position import STOCK, Position
from variants.rules.variant import Variant
from variants.stocks import StockWords


class StockState(NamedTuple):
    cards: str  # how many, or nothing for a redeal that has no pile
    allowance: Message | None
    action: Message | None  # None while it cannot be used

    @classmethod
    def of(cls, variant: Variant, position: Position) -> "StockState | None":
        if not (stock := variant.stock):
            return None
        return cls(
            str(len(position[STOCK])) if STOCK in position else "",
            stock.allowance(position),
            None if variant.objection(position, DEAL) else stock.action(position),
        )

    @property
    def tag(self) -> Message | None:
        """What never changes is not written across the cards."""
        phrase = self.allowance and self.allowance.phrase
        if phrase is StockWords.NO_LIMIT and not self.action:
            return None  # nothing is left to turn
        is_fixed = phrase in (StockWords.NO_LIMIT, StockWords.ONE_PASS)
        return None if is_fixed and self.cards not in ("", "0") else self.allowance

    def html(self, words: Wording) -> str:
        count = f"<b>{self.cards}</b>" if self.cards else ""
        note = f"<small>{worded(words, tag)}</small>" if (tag := self.tag) else ""
        action = worded(words, self.action, MID_SENTENCE) if self.action else ""
        return (
            f'<span id="stock-count" data-beside="{STOCK}" aria-hidden="true">{count}{note}</span>'
            f'\n<span id="stock-action" hidden>{action}</span>'
        )
