"""A player who talks to the site as the table's script does, without a browser."""

import html
import re
import uuid

from games.models import Game
from tests.positions import card_ids, input_for
from tests.server import PASSWORD


class Visitor:
    def __init__(self, client):
        self.client = client

    def open(self, url):
        self.response = self.client.get(url, follow=True)
        self.game_id = self.field("game")
        return self

    @property
    def text(self):
        return html.unescape(self.response.text)

    @property
    def game(self):
        return Game.objects.get(pk=self.game_id)

    @property
    def url(self):
        return re.search(r'data-url="([^"]*)"', self.text)[1]

    @property
    def notice(self):
        return " ".join(
            re.sub("<.*?>", "", re.search(r'id="notice">(.*?)</p>', self.text, re.S)[1]).split()
        )

    def field(self, name):
        return re.search(rf'name="{name}" value="([^"]*)"', self.text)[1]

    def batch(self, *inputs, **changes):
        values = {"game": self.game_id, "batch": uuid.uuid4().hex, "input": list(inputs)}
        return values | {"revision": self.field("revision"), "elapsed": 0} | changes

    def post(self, batch, url=None):
        response = self.client.post(url or self.url, batch, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self.response = response
            self.game_id = re.search(r'data-id="(.*?)"', self.text)[1]
        return response

    def send(self, *inputs):
        assert self.post(self.batch(*inputs)).status_code == 200
        return self

    def click(self, code):
        return self.send(re.search(rf'value="([^"]*)"[^>]*data-card="{code}"', self.text)[1])

    def play(self, *moves):
        """Makes moves given in notation, by dragging."""
        for move in moves:
            self.send(input_for(self.game.variant, self.game.current, move))
        return self

    @property
    def hint(self):
        found = re.search(r'data-hint="([^"]*)"', self.text)
        return found and found[1]

    def follow_hints_to_a_win(self):
        seen = set()
        while self.game.status != "won":
            assert self.game.current not in seen
            seen.add(self.game.current)
            self.play(self.send("hint").hint)

    def poll(self):
        self.post({}, f"{self.url}advice/")
        return self

    def choose(self, url="/settings/", **changes):
        current = self.client.get("/settings/").context["form"].initial
        return self.client.post(url, {k: v for k, v in (current | changes).items() if v})

    def start(self, slug="bakers-dozen", deal=1):
        """Stores a game, with nothing moved."""
        return self.open(f"/play/{slug}/{deal}/").send("release")

    def id_of(self, code):
        return card_ids(self.game.current)[code]

    def sign_up(self, username="ada", **fields):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        return self.client.post("/accounts/signup/", {"username": username} | passwords | fields)

    def log_in(self, username="ada", password=PASSWORD, url="/accounts/login/"):
        return self.client.post(url, {"username": username, "password": password})

    def listed_games(self):
        return [game.pk for game in self.client.get("/games/").context["page"]]
