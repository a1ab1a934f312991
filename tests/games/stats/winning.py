from datetime import timedelta

from django.utils import timezone

from games.models import Game
from games.stats.daily import deal_on
from tests.positions import inputs_for
from variants import seeds


def win_daily(visitor, seconds=0, before=()):
    """Today's deal of Golf."""
    deal = deal_on("golf", timezone.localdate())
    visitor.start("golf", deal).send(*before)
    Game.objects.filter(pk=visitor.game_id).update(elapsed=timedelta(seconds=seconds))
    return visitor.send(*inputs_for("golf", deal, seeds.winnable_deals("golf")[deal].line))
