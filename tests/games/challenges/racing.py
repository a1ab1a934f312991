"""Making and joining challenges, as a visitor would."""

from datetime import timedelta

from django.test import Client

from games.models import Game
from tests.positions import WINS, inputs_for
from tests.visitor import Visitor

SLUG = "golf"
DEAL, LINE = WINS[SLUG]


def win(visitor, seconds=0):
    Game.objects.filter(pk=visitor.game_id).update(elapsed=timedelta(seconds=seconds))
    return visitor.send(*inputs_for(SLUG, DEAL, LINE))


def challenge_by(visitor):
    return visitor.client.post(f"{visitor.url}challenge/")["Location"]


def join(link, name="", visitor=None):
    visitor = visitor or Visitor(Client())
    return visitor.open(visitor.client.post(link, {"name": name})["Location"])


def results(link, visitor):
    return visitor.client.get(link).context["results"]
