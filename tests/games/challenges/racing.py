"""Making and joining challenges, as a visitor would."""

from datetime import timedelta
from types import SimpleNamespace

from django.test import Client
from django.utils import timezone

from games.challenges.models import Challenge, Round
from games.models import Game
from tests.positions import WINS, inputs_for
from tests.visitor import Visitor

SLUG = "golf"
DEAL, LINE = WINS[SLUG]


def win(visitor, seconds=0):
    Game.objects.filter(pk=visitor.game_id).update(elapsed=timedelta(seconds=seconds))
    slug = visitor.game.slug
    return visitor.send(*inputs_for(slug, *WINS[slug]))


def challenge_by(visitor):
    return visitor.client.post(f"{visitor.url}challenge/")["Location"]


def join(link, name="", visitor=None):
    visitor = visitor or Visitor(Client())
    return visitor.open(visitor.client.post(link, {"name": name})["Location"])


def tournament_by(visitor, *slugs):
    """It closes in two hours. The deals that were drawn give way to those that `win` knows."""
    fields = {f"game_{number}": slug for number, slug in enumerate(slugs, 1)}
    fields["closes_at"] = (timezone.now() + timedelta(hours=2)).isoformat()
    link = visitor.client.post("/challenges/new/", fields)["Location"]
    for slug in slugs:
        Round.objects.filter(challenge=challenge_at(link), slug=slug).update(deal=WINS[slug][0])
    return link


def challenge_at(link):
    return Challenge.objects.get(token=link.split("/")[2])


def standings(link, visitor):
    return visitor.client.get(link).context["standings"]


def results(link, visitor):
    """Of the first deal, each with its player's name and number."""
    return [
        SimpleNamespace(name=s.name, number=s.number, **s.results[0]._asdict())
        for s in standings(link, visitor)
    ]
