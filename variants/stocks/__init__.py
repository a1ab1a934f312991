"""What the move "deal" does: draw, deal a round, close up, or gather the cards and redeal."""

from variants.stocks.base import Stock, StockWords
from variants.stocks.dealt import CloseUp, DealRound, DealToReserves, Draw
from variants.stocks.redeals import Redeal, RedealFans, RedealRows, Regather, Rotate

__all__ = [
    "CloseUp",
    "DealRound",
    "DealToReserves",
    "Draw",
    "Redeal",
    "RedealFans",
    "RedealRows",
    "Regather",
    "Rotate",
    "Stock",
    "StockWords",
]
