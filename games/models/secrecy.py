"""A tournament's game has no deal number until it is revealed.

So a page that knows nothing of tournaments has nothing to give away.
"""

from datetime import datetime
from typing import Self, TypeVar

from django.db import models
from django.utils import timezone

from games.models.signals import time_ran_out
from games.models.steps import OWN_POSITION, Steps

SECRET = models.Q(deal=OWN_POSITION, tournament_deal__isnull=False)

Row = TypeVar("Row", bound="Secrecy")


class TournamentDeal(models.Model):
    """What a game that was dealt in a tournament keeps of it."""

    game = models.OneToOneField(
        "games.Game", models.CASCADE, primary_key=True, related_name="tournament_deal"
    )
    number = models.PositiveIntegerField()
    # The tournament's. They outlast the entry, which a login may drop.
    token = models.CharField(max_length=32, db_index=True)
    closes_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Tournament deal of {self.pk}"


class SecrecyQuerySet(models.QuerySet[Row]):
    def secret(self) -> Self:
        return self.filter(SECRET).order_by()

    def in_tournament(self, token: str) -> Self:
        return self.filter(tournament_deal__token=token)

    def deal_numbers(self) -> set[int]:
        """Secret ones too, so they are for choosing a deal and never for showing."""
        secret = self.secret().values_list("tournament_deal__number", flat=True)
        return {*self.order_by().values_list("deal", flat=True).distinct(), *secret}

    def reveal(self) -> None:
        kept = TournamentDeal.objects.filter(game=models.OuterRef("pk"))
        self.secret().update(deal=kept.values("number"))

    def reveal_overdue(self) -> None:
        overdue = self.secret().filter(tournament_deal__closes_at__lte=timezone.now())
        for game in overdue.select_related("tournament_deal"):
            game.reveal_if_overdue()


class Secrecy(Steps):
    """While it is secret a game has no number, no coach and no copies."""

    tournament_deal: TournamentDeal

    class Meta:
        abstract = True

    def save_as_secret(self, token: str, closes_at: datetime) -> None:
        """In a transaction, as between the two rows it would pass for a pasted position."""
        number, self.deal = self.deal, OWN_POSITION
        self.save()
        TournamentDeal.objects.create(
            game_id=self.pk, number=number, token=token, closes_at=closes_at
        )

    def reveal_if_overdue(self) -> None:
        """Before anything else happens to the game, so that its result is that at the closing."""
        if self.is_overdue:
            time_ran_out.send(type(self), game=self)
            SecrecyQuerySet(type(self)).filter(pk=self.pk).reveal()
            self.deal = self.tournament_deal.number

    @property
    def closes_at(self) -> datetime | None:
        is_in_one = not self._state.adding and hasattr(self, "tournament_deal")
        return self.tournament_deal.closes_at if is_in_one else None

    @property
    def is_secret(self) -> bool:
        return self.deal == OWN_POSITION and self.closes_at is not None

    @property
    def is_in_open_tournament(self) -> bool:
        return bool(self.closes_at and timezone.now() < self.closes_at)

    @property
    def is_overdue(self) -> bool:
        return self.is_secret and not self.is_in_open_tournament
