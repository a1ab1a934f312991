import hashlib
import uuid
from datetime import datetime, timedelta, tzinfo

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.models.player import Player
from games.models.signals import game_given_up
from variants import VARIANTS
from variants.assists.dead_ends import is_dead_end, why_dead
from variants.language.messages import Message
from variants.moves import Move, parse_move
from variants.position import Position
from variants.rules.variant import Variant

OWN_POSITION = 0  # in place of a deal number, for a board that the player pasted
UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
GIVEN_UP = models.Q(won_at=None, given_up_at__isnull=False)


def position_key(variant: Variant, position: Position) -> str:
    """Stored as each game's origin, so it must never change."""
    text = f"{variant.slug} {position.describe()}"
    if position.redeals or position.shuffle:
        text += f" {position.redeals} {position.shuffle}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def moves_in(steps: list[str]) -> list[Move]:
    return [*map(parse_move, " ".join(steps).split())]


def count_moves(steps: list[str]) -> int:
    """Automatic moves included. Every click shows it, so they are counted, not listed."""
    return "".join(steps).count(" ") + len(steps)


def percent_done(variant: Variant, start: Position, position: Position) -> int:
    at_start = variant.cards_left(start)
    return max(0, 100 * (at_start - variant.cards_left(position)) // at_start)


class GameQuerySet(models.QuerySet["Game"]):
    def unfinished(self) -> "GameQuerySet":
        return self.exclude(status=Game.Status.WON)

    def waiting(self) -> "GameQuerySet":
        """Unfinished, and not left for a new deal."""
        return self.unfinished().filter(left=False)

    def given_up(self) -> "GameQuerySet":
        return self.filter(GIVEN_UP)

    def with_moves(self) -> "GameQuerySet":
        return self.filter(models.Q(is_started=True) | models.Q(is_branch=True))

    def to_continue(self) -> "GameQuerySet":
        """A game with no move in it never displaces a real one."""
        real = self.waiting().with_moves()
        return real if real.exists() else self.waiting().exclude(deal=OWN_POSITION)

    def with_losses(self) -> "GameQuerySet":
        """Given up, at a dead end or restarted: those in which a move may have lost the game."""
        is_stuck = models.Q(won_at=None, status=Game.Status.STUCK, is_started=True)
        return self.filter(GIVEN_UP | is_stuck | ~models.Q(restarted_lines=[]))

    @transaction.atomic
    def leave(self) -> None:
        unwon = self.filter(is_started=True, won_at=None)
        unwon.filter(given_up_at=None).update(given_up_at=timezone.now())
        self.unfinished().update(left=True)
        for game in unwon:
            game_given_up.send(Game, game=game)

    def first_readable(self) -> "Game | None":
        return next((game for game in self[:10] if game.is_readable), None)


class Game(models.Model):
    """One deal as one player has played it. The steps are the truth; the position caches them."""

    class Status(models.TextChoices):
        PLAYING = "playing", pgettext_lazy("state of a game", "In progress")
        STUCK = "stuck", pgettext_lazy("state of a game", "Dead end")
        WON = "won", pgettext_lazy("state of a game", "Won")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()  # or OWN_POSITION
    origin = models.CharField(max_length=32)  # the start's position_key: equal for equal deals
    start = models.JSONField()

    # A step is a move and the automatic moves after it. Those past the cursor can be redone.
    steps = models.JSONField(default=list, blank=True)
    cursor = models.PositiveIntegerField(default=0)
    position = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    score = models.IntegerField(null=True, blank=True)  # of the steps played, kept for adding up
    # Lines that later moves would overwrite: those that Restart left, and a win that was undone.
    restarted_lines = models.JSONField(default=list, blank=True)
    winning_steps = models.JSONField(default=list, blank=True)

    # Card ids: the one in hand, those that moved last, and those that autoplay must leave alone.
    selection = models.PositiveSmallIntegerField(null=True, blank=True)
    moved = models.JSONField(default=list, blank=True)
    held = models.JSONField(default=list, blank=True)

    # What the coach was asked or has said about this position, and the win that it follows.
    advice = models.JSONField(default=dict, blank=True)
    plan = models.JSONField(default=dict, blank=True)
    solution = models.JSONField(default=dict, blank=True)  # the win last shown; moves leave it

    revision = models.PositiveIntegerField(default=0)
    last_batch = models.CharField(max_length=64, blank=True)

    left = models.BooleanField(default=False)  # for a new deal, and not played since
    given_up_at = models.DateTimeField(null=True, blank=True)  # when first left, started and unwon
    is_branch = models.BooleanField(default=False)  # its first steps were copied from a review
    undos = models.PositiveIntegerField(default=0)
    elapsed: "models.DurationField[timedelta, timedelta]" = models.DurationField(default=timedelta)
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    is_started = models.BooleanField(default=False)  # a move has been made, even if since undone

    # The first win. Undoing it and winning again changes none of these.
    won_at = models.DateTimeField(null=True, blank=True)
    won_on = models.DateField(null=True, blank=True)  # by the player's calendar at the time
    won_in = models.PositiveIntegerField(null=True, blank=True)  # moves
    won_after = models.PositiveIntegerField(null=True, blank=True)  # seconds
    was_helped = models.BooleanField(default=False)

    share_token = models.CharField(max_length=32, unique=True, null=True, blank=True)

    objects = GameQuerySet.as_manager()

    _current: tuple[object, Position] | None = None  # `position`, and the same once it is read

    class Meta:
        ordering = ["-played_at"]
        indexes = [
            models.Index(fields=["player", "-played_at"]),
            models.Index(fields=["player", "slug", "deal"]),
            models.Index(fields=["origin"]),
        ]

    def __str__(self) -> str:
        name = self.variant.about.translated.name if self.slug in VARIANTS else _("Unknown game")
        if self.deal == OWN_POSITION:
            return _("%(game)s, own position") % {"game": name}
        return _("%(game)s, deal %(number)s") % {"game": name, "number": self.deal}

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @classmethod
    def dealt(cls, variant: Variant, number: int) -> "Game":
        """A new game, not yet saved."""
        return cls.starting_at(variant, variant.deal(number), number)

    @classmethod
    def starting_at(
        cls, variant: Variant, position: Position, number: int = OWN_POSITION
    ) -> "Game":
        start, status = position.to_json(), cls.status_of(variant, position)
        game = cls(slug=variant.slug, deal=number, start=start, position=start, status=status)
        game.origin = position_key(variant, position)
        game.count_score()
        return game

    @classmethod
    def status_of(cls, variant: Variant, position: Position) -> Status:
        if variant.is_won(position):
            return cls.Status.WON
        return cls.Status.STUCK if is_dead_end(variant, position) else cls.Status.PLAYING

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.slug]

    @property
    def deal_name(self) -> str:
        if self.deal == OWN_POSITION:
            return _("Own position")
        return _("Deal %(number)s") % {"number": self.deal}

    @property
    def is_stored(self) -> bool:
        return not self._state.adding

    @property
    def is_readable(self) -> bool:
        """As far as can be told without replaying it."""
        try:
            if self.selection is not None:
                self.current.locate(self.selection)
            lines = self.steps, self.winning_steps, self.restarted_lines, *self.restarted_lines
            return (
                tuple(self.current) == tuple(self.opening) == self.variant.piles
                and all(isinstance(field, list) for field in (*lines, self.moved, self.held))
                and all(isinstance(card, int) for card in (*self.moved, *self.held))
                and all(
                    isinstance(field, dict) for field in (self.advice, self.plan, self.solution)
                )
                and self.cursor <= len(self.steps)
                and all(map(str.strip, self.played_steps))
                and self.percent_done >= 0
            )
        except UNREADABLE:
            return False

    @property
    def opening(self) -> Position:
        return Position.from_json(self.start)

    @property
    def current(self) -> Position:
        if not self._current or self._current[0] is not self.position:
            self._current = self.position, Position.from_json(self.position)
        return self._current[1]

    @current.setter
    def current(self, position: Position) -> None:
        self.position = position.to_json()
        self._current = self.position, position

    @property
    def played_steps(self) -> list[str]:
        return list(self.steps[: self.cursor])

    @property
    def played_moves(self) -> list[Move]:
        return moves_in(self.played_steps)

    def count_score(self) -> None:
        scoring = self.variant.scoring
        self.score = scoring.score(self.opening, self.played_moves) if scoring else None

    @property
    def why_dead(self) -> Message:
        return why_dead(self.variant, self.current, is_as_dealt=bool(self.deal) and not self.cursor)

    @property
    def move_count(self) -> int:
        return count_moves(self.played_steps)

    @property
    def has_moves(self) -> bool:
        return self.is_started or self.is_branch

    @property
    def can_undo(self) -> bool:
        return bool(self.cursor or self.restarted_lines)

    @property
    def lines(self) -> list[list[str]]:
        """Each try: those that Restart left, and then this one, with any steps that were undone."""
        is_fresh_restart = self.restarted_lines and not self.cursor
        return [*self.restarted_lines] if is_fresh_restart else [*self.restarted_lines, self.steps]

    @property
    def steps_to_replay(self) -> list[str]:
        """A win, even if it has since been undone; otherwise the game as it stands."""
        is_undone = self.status != self.Status.WON and self.winning_steps
        return list(self.winning_steps) if is_undone else self.played_steps

    @property
    def has_win_to_replay(self) -> bool:
        return self.status == self.Status.WON or bool(self.winning_steps)

    def note_first_win(self, now: datetime, zone: tzinfo) -> None:
        self.won_at, self.won_on = now, now.astimezone(zone).date()
        self.won_in = self.move_count
        self.won_after = int(self.elapsed.total_seconds())
        self.was_helped = self.is_branch or self.player.help.filter(origin=self.origin).exists()

    def has_earlier_attempt(self) -> bool:
        """Whether the player moved in another game with these cards, begun before this was won."""
        others = Game.objects.filter(
            player=self.player_id, slug=self.slug, deal=self.deal, is_started=True
        )
        return (
            others.exclude(pk=self.pk).filter(created_at__lt=self.won_at or timezone.now()).exists()
        )

    @property
    def percent_done(self) -> int:
        return percent_done(self.variant, self.opening, self.current)
