from datetime import timedelta
from io import StringIO

from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.models import Analysis, Game, Player
from tests.visitor import Visitor


def prune(*arguments):
    call_command("prune", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def test_only_long_idle_guests_go(db):
    long_ago = timezone.now() - timedelta(days=401)
    idle, active, member, newcomer = (Visitor(Client()) for _ in range(4))
    for visitor in (idle, active, member):
        visitor.start()
    member.sign_up()
    Player.objects.update(created_at=long_ago, visited_at=long_ago)
    Game.objects.update(played_at=long_ago)
    active.start(deal=2)
    newcomer.choose(felt="blue")
    for key in (member.game.start_key, "elsewhere"):
        Analysis.objects.create(key=key, position_key=key, asked_at=long_ago, solver_version=1)

    assert prune("--dry-run") == "Would remove idle guests: 1, old solver answers: 1\n"
    assert "guests: 0" in prune("--days", "402", "--dry-run")
    assert Player.objects.count() == 4
    prune()
    assert [len(v.listed_games()) for v in (idle, active, member)] == [0, 2, 1]
    assert Player.objects.count() == 3
    assert Analysis.objects.get().key == member.game.start_key


def test_a_guest_who_only_visits_is_kept(guest):
    long_ago = timezone.now() - timedelta(days=401)
    guest.start()
    Player.objects.update(created_at=long_ago, visited_at=long_ago)
    Game.objects.update(played_at=long_ago)
    assert "guests: 1" in prune("--dry-run")
    guest.client.get("/rules/golf/")
    assert "guests: 0" in prune()
