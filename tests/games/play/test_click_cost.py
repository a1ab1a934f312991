"""What a click costs, where that can be counted. tests/benchmarks/clicks.py times it."""

import gzip
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.middleware.gzip import GZipMiddleware
from django.utils import timezone
from django.utils.text import compress_string

from games.accounts.models import User
from games.models import Game
from games.players.owners import own_game_or_404
from tests.positions import WINS, inputs_for
from tests.representatives import for_each_layout, for_each_mechanic
from tests.soak import rounds
from variants import VARIANTS


@pytest.mark.parametrize(("is_member", "queries"), [(False, 2), (True, 4)])
def test_queries(guest, django_assert_num_queries, is_member, queries):
    if is_member:
        guest.sign_up()
    guest.start()
    for given in ("click t2", "click t4", "undo"):
        with django_assert_num_queries(queries):
            guest.send(given)


@pytest.mark.soak
@pytest.mark.one_database
@pytest.mark.parametrize("slug", sorted({*for_each_mechanic(), *for_each_layout()}))
def test_the_size_of_a_reply(guest, slug):
    deal, line = WINS[slug]
    guest.start(slug, deal)
    headers = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    inputs, stride = inputs_for(slug, deal, line)[:120], rounds(12, 1)
    for start in range(0, len(inputs), stride):
        *skipped, click = inputs[start : start + stride]
        batch = guest.send(*skipped).batch(click)
        guest.response = guest.client.post(guest.url, batch, headers=headers)
        reply = guest.response.content = gzip.decompress(guest.response.content)
        assert f'data-revision="{int(batch["revision"]) + 1}"'.encode() in reply
        # Django pads a reply by chance, so count the most that it can add.
        size = len(compress_string(reply)) + GZipMiddleware.max_random_bytes
        assert size <= {1: 3000, 2: 4000}[VARIANTS[slug].decks]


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
