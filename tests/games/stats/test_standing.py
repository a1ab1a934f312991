"""A win beside the other winners of its deal."""

from django.test import Client

from games.models import Win
from games.stats.standing import standing_of
from tests.long_record import add_winners
from tests.positions import WINS, inputs_for
from tests.visitor import Visitor

DEAL, LINE = WINS["golf"]


def win(visitor):
    return visitor.start("golf", DEAL).send(*inputs_for("golf", DEAL, LINE)).game


def test_it_is_exact_in_a_crowd_and_takes_one_query(db, django_assert_num_queries):
    add_winners(5200)
    own = Win.objects.select_related("game").first()
    seconds = sorted(Win.objects.exclude(pk=own.pk).values_list("seconds", flat=True))
    with django_assert_num_queries(1):
        found = standing_of(own)
    assert found == (5199, 0, sum(n > own.seconds for n in seconds), 50, seconds[2599])


def test_a_second_win_is_a_repeat(guest):
    assert [win(guest).win.is_repeat for _ in range(2)] == [False, True]


def test_a_win_becomes_a_repeat_at_login(guest):
    earlier, later = win(other := Visitor(Client())), win(guest)
    guest.game.player.absorb(other.game.player)
    assert dict(Win.objects.values_list("pk", "is_repeat")) == {earlier.pk: False, later.pk: True}
