import uuid
from datetime import datetime, timedelta

from django.db import models, transaction
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lookup import find_variant, variants_for
from games.models.clickable import Clickable
from games.models.player import Player
from games.models.signals import game_given_up, time_ran_out
from games.models.steps import Steps, position_key
from variants import VARIANTS
from variants.assists.dead_ends import why_dead
from variants.language.messages import Message
from variants.position import Position
from variants.rules.variant import Variant

OWN_POSITION = 0  # in place of a deal number, for a board that the player pasted
MOST_MADE_LISTED = 30  # as each one's rules have to be read
RECENT_GAMES = 200
UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
GIVEN_UP = models.Q(won_at=None, given_up_at__isnull=False)
SECRET = models.Q(secret_deal__isnull=False)
WAITING = models.Q(is_set_aside=False) & ~models.Q(status="won")


class GameQuerySet(models.QuerySet["Game"]):
    def unfinished(self) -> "GameQuerySet":
        return self.exclude(status=Game.Status.WON)

    def waiting(self) -> "GameQuerySet":
        """Unfinished, and not left for a new deal."""
        return self.filter(WAITING)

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
        return self.filter(GIVEN_UP | is_stuck | ~models.Q(restarted_lines=[]), ~SECRET)

    def secret(self) -> "GameQuerySet":
        return self.filter(SECRET)

    def reveal(self) -> None:
        self.update(deal=Coalesce("secret_deal", "deal"), secret_deal=None)

    def reveal_overdue(self) -> None:
        for game in self.secret().filter(closes_at__lte=timezone.now()).order_by():
            game.reveal_if_overdue()

    @transaction.atomic
    def leave(self) -> None:
        unwon = self.filter(is_started=True, won_at=None)
        unwon.filter(given_up_at=None).update(given_up_at=timezone.now())
        self.unfinished().update(is_set_aside=True)
        for game in unwon:
            game_given_up.send(Game, game=game)

    def latest_slugs(self) -> "models.QuerySet[Game, str]":
        """Each once, the last played first."""
        played = self.values("slug").annotate(at=models.Max("played_at"))
        return played.order_by("-at").values_list("slug", flat=True)

    def recent_slugs(self) -> list[str]:
        """As `latest_slugs`, but of recent games alone, so that a long record costs no more."""
        return [*dict.fromkeys(self.values_list("slug", flat=True)[:RECENT_GAMES])]

    def made_variants(self) -> list[Variant]:
        """The latest of those that are not built in."""
        return variants_for(self.exclude(slug__in=VARIANTS).latest_slugs()[:MOST_MADE_LISTED])

    def first_readable(self) -> "Game | None":
        return next((game for game in self[:10] if game.is_readable), None)


def _index_of_games_with(filled: str, *fields: str, name: str) -> models.Index:
    is_filled = models.Q(**{f"{filled}__isnull": False})
    return models.Index(fields=["player", *fields], condition=is_filled, name=name)


class Game(Steps, Clickable):
    """One deal as one player has played it: one row, which holds all that a click changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.PositiveIntegerField()  # or OWN_POSITION
    # A tournament's number waits here, so that whatever reads `deal` has nothing to give away.
    secret_deal = models.PositiveIntegerField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)  # its tournament's, to spare a query
    start_key = models.CharField(max_length=32)  # the start's position_key: equal for equal deals
    advice = models.JSONField(default=dict, blank=True)  # asked of the coach, or said, just here

    is_set_aside = models.BooleanField(default=False)  # for a new deal, and not played since
    given_up_at = models.DateTimeField(null=True, blank=True)  # when first left, started and unwon
    is_branch = models.BooleanField(default=False)  # its first steps were copied from a review
    undos = models.PositiveIntegerField(default=0)
    elapsed: "models.DurationField[timedelta, timedelta]" = models.DurationField(default=timedelta)
    created_at = models.DateTimeField(default=timezone.now)
    is_started = models.BooleanField(default=False)  # a move has been made, even if since undone
    won_at = models.DateTimeField(null=True, blank=True)  # first; a Win has the rest
    # By the player's calendar. A streak reads these, and so none of their other games.
    daily_won_on = models.DateField(null=True, blank=True)  # if it was won as that day's deal
    goal_met_on = models.DateField(null=True, blank=True)  # if it first met a daily goal

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["-played_at"]
        indexes = [
            models.Index(fields=["player", "-played_at"]),
            models.Index(fields=["player", "-played_at"], condition=WAITING, name="waiting_games"),
            _index_of_games_with("won_at", "slug", "deal", name="won_games"),
            _index_of_games_with("daily_won_on", "daily_won_on", "slug", name="won_dailies"),
            _index_of_games_with("goal_met_on", "goal_met_on", name="met_goals"),
            models.Index(fields=["player", "slug", "deal"]),
            models.Index(fields=["start_key"]),
            models.Index(fields=["player"], condition=SECRET, name="secret_games"),
        ]

    def __str__(self) -> str:
        variant = find_variant(self.slug)
        name = variant.about.translated.name if variant else _("Unknown game")
        if self.is_secret:
            return _("%(game)s, tournament deal") % {"game": name}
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
        game.start_key = position_key(variant, position)
        game.count_score()
        return game

    def keep_secret(self, closes_at: datetime) -> None:
        """Before it is saved. It then has no number, no coach and no copies."""
        self.deal, self.secret_deal, self.closes_at = OWN_POSITION, self.deal, closes_at

    def reveal_if_overdue(self) -> None:
        """Before anything else happens to the game, so that its result is that at the closing."""
        if self.is_overdue:
            time_ran_out.send(Game, game=self)
            Game.objects.filter(pk=self.pk).reveal()
            self.deal, self.secret_deal = self.secret_deal or self.deal, None

    @property
    def is_secret(self) -> bool:
        return self.secret_deal is not None

    @property
    def is_in_open_tournament(self) -> bool:
        return bool(self.closes_at and timezone.now() < self.closes_at)

    @property
    def is_overdue(self) -> bool:
        return self.is_secret and not self.is_in_open_tournament

    @property
    def deal_name(self) -> str:
        if self.is_secret:
            return _("Tournament deal")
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
            cards = self.moved, self.kept_from_autoplay
            lines = self.steps, self.winning_steps, self.restarted_lines, *self.restarted_lines
            return (
                tuple(self.current) == tuple(self.opening) == self.variant.piles
                and all(isinstance(field, list) for field in (*lines, *cards))
                and all(isinstance(card, int) for field in cards for card in field)
                and isinstance(self.advice, dict)
                and self.cursor <= len(self.steps)
                and all(map(str.strip, self.played_steps))
                and self.percent_done >= 0
            )
        except UNREADABLE:
            return False

    @property
    def why_dead(self) -> Message:
        is_as_dealt = bool(self.deal or self.secret_deal) and not self.cursor
        return why_dead(self.variant, self.current, is_as_dealt=is_as_dealt)

    @property
    def has_moves(self) -> bool:
        return self.is_started or self.is_branch

    def has_earlier_attempt(self) -> bool:
        """Whether the player moved in another game with these cards, begun before this was won."""
        cards = {"start_key": self.start_key} if self.is_secret else {"deal": self.deal}
        others = Game.objects.filter(
            player=self.player_id, slug=self.slug, is_started=True, **cards
        )
        return (
            others.exclude(pk=self.pk).filter(created_at__lt=self.won_at or timezone.now()).exists()
        )


def one_for_a_game(name: str) -> "models.OneToOneField[Game, Game]":
    """With no constraint, as for a Checkpoint."""
    return models.OneToOneField(
        Game, models.CASCADE, primary_key=True, related_name=name, db_constraint=False
    )
