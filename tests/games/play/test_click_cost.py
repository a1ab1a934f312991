"""What a click costs, where that can be counted. tests/benchmarks/clicks.py times it."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.accounts.models import User
from games.models import Game
from games.players.owners import own_game_or_404


@pytest.mark.parametrize(("is_member", "queries"), [(False, 2), (True, 4)])
def test_queries_do_not_grow_with_the_game(guest, django_assert_num_queries, is_member, queries):
    if is_member:
        guest.sign_up()
    guest.start("klondike")
    for _ in range(3):
        for given in ("click t2", "release", "click s"):
            with django_assert_num_queries(queries):
                guest.send(given)
        guest.send(*["click s"] * 100)
    assert guest.game.cursor > 300


def test_the_composed_statements_read_what_the_orm_reads(guest):
    guest.choose(felt="blue")
    request = guest.start().click("5S").click("6S").response.wsgi_request
    found, expected = own_game_or_404(request, guest.game.pk), guest.game
    for field in Game._meta.concrete_fields:
        value = field.value_from_object(found)
        assert repr(value) == repr(field.value_from_object(expected)), field
    assert found.player.settings == {"felt": "blue"}


@pytest.mark.parametrize(
    "end_login",
    [
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="changed"),
    ],
)
def test_they_let_no_ended_login_play(guest, end_login):
    guest.start().sign_up()
    end_login()
    assert guest.post(guest.batch("click t2")).status_code == 403  # which asks for a login
    assert guest.post(guest.batch("click t2")).status_code == 404  # and now it is a guest's
