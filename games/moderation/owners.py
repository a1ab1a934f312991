"""What becomes of reports and the log when a player logs in, or is erased."""

from typing import Any

from django.db.models import Exists, OuterRef

from games.models import Player
from games.moderation.models import Action, Report, pointing_at


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    Action.objects.filter(**pointing_at(guest)).update(**pointing_at(member))
    guest.moderation.update(player=member)
    guest.reports_received.update(player=member)
    same = {name: OuterRef(name) for name in ("target_type", "target_id", "reason", "name")}
    guest.reports_sent.exclude(Exists(member.reports_sent.filter(**same))).update(reporter=member)


def forget_player(instance: Player, **kwargs: Any) -> None:
    """Results and made games can outlast their player, and so do the records about them."""
    if instance.user and not instance.user.is_active:  # or they would come back, without a name
        instance.daily_wins.update(is_struck=True)
        instance.entries.update(is_struck=True)
    instance.moderation.exclude(kind__in=[Action.Kind.STRIKE, Action.Kind.TAKE_DOWN]).delete()
    lasting = Report.Reason.TOO_FAST, Report.Reason.GAME
    instance.reports_received.exclude(reason__in=lasting).delete()
