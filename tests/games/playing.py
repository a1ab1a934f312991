"""Playing a game in memory, by the names of its cards."""

from games.models import Game
from games.models.preferences import Preferences
from games.play.clicks import InputHandler
from games.play.inputs import parse_input
from tests.positions import card_ids, position_of
from variants import VARIANTS


class Play:
    def __init__(self, slug, settings=None, deal=1, **piles):
        self.game = Game.dealt(VARIANTS[slug], deal)
        if piles:
            self.game.start = self.game.position = position_of(slug, **piles).to_json()
        self.handler = InputHandler(self.game, Preferences(**settings or {}))

    def send(self, text):
        self.handler.apply(parse_input(text, self.game.variant))
        return self

    def id_of(self, code):
        return card_ids(self.game.current)[code]

    def click(self, code, verb="click"):
        pile, _ = self.game.current.locate(self.id_of(code))
        return self.send(f"{verb} {pile} {self.id_of(code)}")

    @property
    def notice(self):
        return str(self.handler.notice or "")

    @property
    def narration(self):
        return [str(sentence) for sentence in self.handler.narration]

    @property
    def steps(self):
        return self.game.steps[: self.game.cursor]

    @property
    def piles(self):
        return self.game.current.describe()

    @property
    def selected(self):
        codes = {id: code for code, id in card_ids(self.game.current).items()}
        return codes.get(self.game.selection)
