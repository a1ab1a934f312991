"""Each game's known win, click by click."""

import pytest

from games.table.arrows import arrow_for
from tests.games.playing import Play
from tests.positions import WINS
from variants import VARIANTS
from variants.assists.gestures import single_click
from variants.moves import DEAL, Pair, parse_move
from variants.rules.safe_cards import forced_move


def clicks_for(variant, position, move):
    def on(pile, lifted=1):
        cards = position[pile]
        return f"click {pile} {cards[-lifted].id}" if cards else f"click {pile}"

    if move == DEAL:
        return ["click s"]
    if isinstance(move, Pair):
        return [on(move.first), on(move.second)]
    if move == single_click(variant, position, move.source):
        return [on(move.source)]
    return [on(move.source, move.count), on(variant.landing(position, move))]


def button_of(click):
    _, pile, *card = click.split()
    return f"card-{card[0]}" if card else f"slot-{pile}"


@pytest.mark.soak
def test_every_game_is_won_by_clicks_on_the_ends_of_the_hints_arrows():
    for slug, (deal, line) in WINS.items():
        variant, play = VARIANTS[slug], Play(slug, {"autoplay": False}, deal)
        position = variant.deal(deal)
        for move in map(parse_move, line):
            if move != forced_move(variant, position):
                clicks = clicks_for(variant, position, move)
                if len(clicks) == 2:
                    assert [*arrow_for(variant, position, move)] == [*map(button_of, clicks)]
                for click in clicks:
                    assert play.send(click).notice == "", (slug, move)
            position = variant.play(position, move)
        assert (" ".join(play.steps).split(), play.game.status) == (line, "won"), slug
