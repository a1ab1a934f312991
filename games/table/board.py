"""Everything that the table's templates show of one game."""

import secrets
from functools import cached_property

from games.coach.advice import Advice
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.play.untouched import ShownDeal
from games.stats.standing import Standing, standing_of
from games.table.jinja import url
from games.table.pieces import Pieces
from games.table.stylesheet import spreads
from variants import seeds
from variants.finishing import finishing_moves
from variants.messages import Message
from variants.position import STOCK
from variants.solver import is_open

# The divide between two rows stays put until a column needs more steps than this, since moving it
# restyles every card. Also in paint.js.
RESERVED_STEPS = 6


class Board:
    def __init__(self, outcome: Outcome, preferences: Preferences) -> None:
        self.outcome = outcome
        self.game = game = outcome.game
        self.rules = game.rules
        self.preferences = preferences
        self.batch_id = secrets.token_hex(8)  # for a browser without JavaScript
        self.daily_streak = 0  # for a win of today's deal
        self.shown: ShownDeal | None = None  # for a deal that is still untouched
        self.advice = Advice.of(game)
        self.pieces = Pieces(game, preferences, self.advice.move)
        self.position = self.pieces.position

    @property
    def url(self) -> str:
        return url("game", self.game.pk) if self.game.is_stored else self.deal_url

    @property
    def deal_url(self) -> str:
        return url("deal", self.game.variant, self.game.deal)

    @property
    def is_open(self) -> bool:
        return is_open(self.rules)

    @property
    def standing(self) -> Standing | None:
        return standing_of(self.game)

    @property
    def seed(self) -> seeds.Seed | None:
        return seeds.winnable_deals(self.game.variant).get(self.game.deal)

    @cached_property
    def move_count(self) -> int:
        return self.game.move_count

    @property
    def elapsed_ms(self) -> int:
        return round(self.game.elapsed.total_seconds() * 1000)

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    @property
    def can_finish(self) -> bool:
        return bool(finishing_moves(self.rules, self.position))

    @property
    def longest(self) -> dict[str, int]:
        """Where columns lie in two rows, the steps that each row's longest needs room for."""
        steps: dict[str, int] = {}
        for pile, row in spreads(self.rules).items():
            if row != "whole":
                steps[row] = max(steps.get(row, RESERVED_STEPS), len(self.position[pile]) - 1)
        return steps

    @property
    def has_low_stock(self) -> bool:
        """Whether it may lie at the foot of the table, beneath cards that never spread."""
        return bool(self.rules.stock) and self.rules.layouts().tall.centred

    @property
    def stock(self) -> tuple[int | None, Message | None]:
        """The cards in the stock, if it has a pile, and how many more times it can be used."""
        assert self.rules.stock
        cards = len(self.position[STOCK]) if STOCK in self.position else None
        return cards, self.rules.stock.allowance(self.position)
