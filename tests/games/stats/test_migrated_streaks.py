from datetime import date
from importlib import import_module

from django.apps import apps

from games.models import Game
from games.stats.daily import deal_on
from tests.long_record import add_win

DAY, NEXT_DAY = date(2026, 6, 10), date(2026, 6, 11)


def test_older_wins_of_a_daily_on_its_day_are_noted_for_the_streak(guest):
    for deal_of, won_on in ((DAY, DAY), (date(2026, 6, 9), NEXT_DAY)):
        add_win(guest.start("golf", deal_on("golf", deal_of)).game, f"{won_on} 12:00Z", won_on)
    Game.objects.update(daily_won_on=None)
    import_module("games.migrations.0019_days_of_daily_wins").note_daily_wins(apps, None)
    noted = Game.objects.order_by("won_at").values_list("daily_won_on", flat=True)
    assert list(noted) == [DAY, None]
