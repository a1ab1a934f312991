"""Everything that the table's templates show of one game, around its board."""

import secrets
from functools import cached_property, lru_cache

from django.urls import reverse

from games.coach.advice import Advice
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.play.untouched import ShownDeal
from games.stats.standing import Standing, standing_of
from games.table.board import Board
from variants import seeds
from variants.dead_ends import why_dead
from variants.finishing import finishing_moves
from variants.messages import Message


class Table:
    def __init__(self, outcome: Outcome, preferences: Preferences) -> None:
        self.outcome = outcome
        self.game = game = outcome.game
        self.rules = game.rules
        self.preferences = preferences
        self.batch_id = secrets.token_hex(8)  # for a browser without JavaScript
        self.daily_streak = 0  # for a win of today's deal
        self.shown: ShownDeal | None = None  # for a deal that is still untouched
        self.advice = Advice.of(game)
        self.advice_sentences: list[Message] = self.advice.sentences(game)
        self.board = Board(
            self.rules,
            game.current,
            preferences,
            status=game.status,
            moved=game.moved,
            hint=self.advice.move,
            selection=game.selection,
        )

    @property
    def context(self) -> dict[str, object]:
        return {"table": self, "board": self.board, "game": self.game, "rules": self.rules}

    @property
    def url(self) -> str:
        return _url("game", self.game.pk) if self.game.is_stored else self.deal_url

    @property
    def deal_url(self) -> str:
        return _url("deal", self.game.variant, self.game.deal)

    @property
    def narration(self) -> str:
        return " ".join(map(str, self.outcome.narration))

    @property
    def small_print(self) -> Message | None:
        return self.advice.small_print(self.game)

    @property
    def why_dead(self) -> Message:
        return why_dead(self.rules, self.board.position)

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
        return bool(finishing_moves(self.rules, self.board.position))

    @property
    def has_low_stock(self) -> bool:
        """Whether it may lie at the foot of the table, beneath cards that never spread."""
        return bool(self.rules.stock) and self.rules.layouts().tall.centred


@lru_cache(maxsize=4096)
def _url(name: str, *arguments: object) -> str:
    """Every click's reply names its game's address."""
    return reverse(name, args=arguments)
