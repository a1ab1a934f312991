"""What becomes of entries when a player logs in, or is erased."""

from typing import Any

from django.db.models import Exists, F, Min, OuterRef, Q
from django.utils import timezone

from games.challenges.models import Attempt, Challenge, Entry, EntryQuerySet
from games.models import Player


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    """Where both have entered a challenge, the one who was dealt a game first stands.

    A tournament that has closed stays as it was: the other entry remains there, as nobody's.
    """
    member.games.reveal_overdue()
    guest.challenges.update(maker=member)
    has_closed = Q(closed_at__isnull=False) | Q(closes_at__lte=timezone.now())
    over = Challenge.objects.filter(has_closed, closes_at__isnull=False)
    for challenge in guest.entries.filter(challenge__entries__player=member).values("challenge"):
        both = Entry.objects.filter(player__in=[member, guest], **challenge)
        ordered = both.annotate(begun=Min("attempts")).order_by(
            F("begun").asc(nulls_last=True), "pk"
        )
        later = Entry.objects.filter(pk=ordered[1].pk)
        if later.filter(challenge__in=over).exists():
            _disown(later)
            later.update(player=None)
        else:
            later.delete()
    guest.entries.update(player=member)
    earlier_games = member.games.filter(
        start_key=OuterRef("game__start_key"),
        is_started=True,
        created_at__lt=OuterRef("game__created_at"),
    )
    attempts = Attempt.objects.filter(entry__in=member.entries.exclude(challenge__in=over))
    attempts.filter(pk__in=attempts.filter(Exists(earlier_games))).update(had_played=True)
    helped = attempts.filter(final_state=Attempt.State.WON, game__win__was_helped=True)
    helped.update(was_helped=True)


def forget_names(instance: Player, **kwargs: Any) -> None:
    """Of a player who is being deleted. Their results stay."""
    instance.games.reveal_overdue()
    _disown(instance.entries.all())


def _disown(entries: EntryQuerySet) -> None:
    Attempt.objects.filter(entry__in=entries).update(game=None)
    entries.update(name="")
