"""Everything that the table's templates show of one game, around its board."""

import secrets
from html import escape

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from games.coach.advice import Advice
from games.coach.par import Par
from games.models import Game
from games.models.preferences import Preferences
from games.play.batches import Outcome
from games.play.goals import has_gone_back
from games.play.untouched import ShownDeal
from games.stats.daily import Daily
from games.stats.scores import balance_of
from games.stats.win_summary import WinSummary
from games.table.board import Board
from games.table.buttons import data
from games.table.controls import Controls
from games.table.merging import Differing
from games.table.seen import Seen
from variants import seeds
from variants.language.messages import Message
from variants.position import STOCK
from variants.seeds import lessons
from variants.seeds.goals import DailyGoal, GoalKind
from variants.words.rules_page import the_goal


class Table:
    def __init__(self, outcome: Outcome[Game], preferences: Preferences) -> None:
        self.outcome = outcome
        self.game = game = outcome.row
        self.variant = game.variant
        self.preferences = preferences
        self.batch_id = secrets.token_hex(8)  # for a browser without JavaScript
        self.win_summary: WinSummary | None = None  # for a win, as is the par
        self.par = Par()
        self.daily_goal: DailyGoal | None = None
        self.is_goal_past = False
        self.known_steps = 0  # those that the page already has
        self.is_whole_page = False  # only then are the next three set
        self.is_first = False  # of the player's in this game
        self.daily: Daily | None = None
        self.shown: ShownDeal | None = None  # for a deal that is still untouched
        self.advice = Advice.of(game)
        self.advice_sentences: list[Message] = self.advice.sentences(game)
        self.board = Board(
            self.variant,
            game.current,
            preferences,
            status=game.status,
            moved=game.moved,
            hint=self.advice.move,
            hint_reason=self.advice.reason_code,
            selection=game.selection,
        )

    @property
    def context(self) -> dict[str, object]:
        return {"table": self, "board": self.board, "game": self.game, "variant": self.variant}

    @property
    def url(self) -> str:
        return self.game.get_absolute_url() if self.game.is_stored else self.deal_url

    @property
    def deal_url(self) -> str:
        return reverse("deal", args=[self.game.slug, self.game.deal])

    @property
    def attributes(self) -> SafeString:
        """What the page's scripts read of the game."""
        game, outcome = self.game, self.outcome
        is_thinking = self.advice.question or self.par.is_coming
        marks = (
            f' data-id="{game.pk}" data-url="{escape(self.url)}" data-revision="{game.revision}"',
            data("seen", escape(Seen.of(game).text(game.pk, self.known_steps))),
            data("known", str(self.known_steps)),
            data("elapsed", str(round(game.elapsed.total_seconds() * 1000))),
            data("started", game.has_moves),
            data("thinking", is_thinking and reverse("advice", args=[game.pk])),
            data("stale", outcome.is_stale),
            data("differs", isinstance(outcome, Differing) and str(outcome.move_count)),
        )
        return SafeString("".join(marks))

    @property
    def board_attributes(self) -> SafeString:
        game = self.game
        marks = (
            data("fresh", not game.is_stored),
            data("score", game.score is not None and str(game.score)),
            data("deal", str(game.deal)),
            self.board.attributes,
        )
        return SafeString("".join(marks))

    @property
    def controls(self) -> Controls:
        return Controls.of(self.game)

    @property
    def narration(self) -> str:
        return " ".join(map(self.board.words.of, self.outcome.narration))

    @property
    def has_advice(self) -> bool:
        return bool(self.advice_sentences or self.advice.question)

    @property
    def small_print(self) -> Message | None:
        return self.advice.small_print(self.game)

    @property
    def goal(self) -> Message:
        return the_goal(self.variant)

    @property
    def has_missed_goal(self) -> bool:
        """For good, in this game."""
        goal, game = self.daily_goal, self.game
        return bool(goal and goal.kind is GoalKind.NO_UNDO and has_gone_back(game))

    @property
    def has_lesson(self) -> bool:
        return self.game.slug in lessons.shipped()

    @cached_property
    def run(self) -> int:
        scoring = self.variant.scoring
        return scoring.run(self.game.played_moves) if scoring and scoring.counts_runs else 0

    @cached_property
    def balance(self) -> int | None:
        game, scoring = self.game, self.variant.scoring
        if not (scoring and scoring.is_money and game.is_stored):
            return None
        return balance_of(game.player_id, game.slug)

    @property
    def seed(self) -> seeds.Seed | None:
        return seeds.winnable_deals(self.game.slug).get(self.game.deal)

    @cached_property
    def move_count(self) -> int:
        return self.game.move_count

    @property
    def has_low_stock(self) -> bool:
        """Whether it may lie at the foot of the table."""
        tall = self.variant.layouts().tall
        return STOCK in tall.spots and (tall.centred or tall.spots[STOCK].at_foot)
