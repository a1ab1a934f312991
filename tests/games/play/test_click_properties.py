"""Any sequence of inputs, in any game, with any settings."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from games.play.checkpoints import replay
from games.table.board import Board
from tests.games.playing import Play
from tests.representatives import for_each_mechanic
from tests.soak import rounds
from variants.assists.gestures import options_by_card
from variants.dealing import LAST_DEAL
from variants.position import Position


def random_inputs(chance, play):
    """One gesture. Half are aimed at a legal move, or play would never get far."""
    variant, position = play.game.variant, play.game.current
    card, pile = chance.randrange(variant.description.size), chance.choice(variant.slots)
    legal = [
        (c, o.pile) for c, options in options_by_card(variant, position).items() for o in options
    ]
    if legal and chance.random() < 0.5:
        card, pile = chance.choice(legal)
    source = position.locate(card)[0]
    return chance.choice(
        [
            *[[f"click {source} {card}", f"click {pile}"]] * 3,
            *[[f"move {card} {pile}"]] * 3,
            *[["click s" if variant.stock else f"click {pile}"]] * 2,
            [f"click {source} {card}", f"double {source} {card}"],
            [f"click {pile} {card}"],
            [f"double {pile} {card}"],
            [f"home {card}"],
            [chance.choice(["undo"] * 6 + ["redo"] * 6 + ["restart", "finish", "release"])],
        ]
    )


def cards_of(position):
    return sorted((c.id, c.rank, c.suit) for cards in position.values() for c in cards)


@pytest.mark.soak
@pytest.mark.parametrize("slug", for_each_mechanic())
@settings(max_examples=rounds(4, 12), phases=[Phase.generate])  # a deal has no simpler form
@given(deal=st.integers(1, LAST_DEAL), autoplay=st.booleans(), one_tap=st.booleans())
def test_any_clicks_conserve_cards_undo_exactly_and_replay(slug, deal, autoplay, one_tap):
    play = Play(slug, {"autoplay": autoplay, "one_tap": one_tap}, deal)
    game, chance = play.game, random.Random(deal)
    start = Position.from_json(game.start)
    at_cursor = {0: start}
    for _ in range(70):
        for text in random_inputs(chance, play):
            cursor = game.cursor
            play.send(text)
            if text == "restart" and cursor:
                before_restart = dict(at_cursor)
            elif text == "undo" and game.cursor > cursor:
                at_cursor = before_restart | (at_cursor if len(game.steps) > game.cursor else {})
            elif game.cursor > cursor and text != "redo":
                at_cursor[game.cursor] = game.current
            assert game.current == at_cursor[game.cursor]
        assert cards_of(game.current) == cards_of(start)
    assert replay(game.variant, start, play.steps) == game.current
    assert (
        Board(game.variant, game.current, play.handler.preferences, status=game.status)
        .cards()
        .count("<button")
        == game.variant.description.size
    )
