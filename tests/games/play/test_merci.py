"""Drawing out a buried card, by each kind of input."""

import re

import pytest

from games.models import Game
from games.models.preferences import Preferences
from games.play.clicks import InputHandler
from games.play.inputs import parse_input
from games.table.board import Board
from tests.positions import card_ids
from variants import VARIANTS
from variants.building import Lift


class Dozen(type(VARIANTS["bakers-dozen"])):
    slug, merci = "with-a-merci", True


class InGroups(Dozen):
    slug, lift = "in-groups", Lift.ANY_GROUP


@pytest.fixture(autouse=True)
def known(monkeypatch):
    variants = {kind.slug: kind() for kind in (Dozen, InGroups)}
    monkeypatch.setattr("games.lookup.VARIANTS", variants)


def after(*inputs, kind=Dozen, **settings):
    """In deal 1. {AS} stands for that card's id."""
    game = Game.dealt(kind(), 1)
    handler, ids = InputHandler(game, Preferences(**settings)), card_ids(game.current)
    names = {f"_{code}": number for code, number in ids.items()}
    for text in inputs:
        handler.apply(parse_input(text.replace("{", "{_").format(**names), game.variant))
    return handler


@pytest.mark.parametrize(
    ("inputs", "step"),
    [
        (["click t4 {AH}", "click t4 {6S}"], "t4^2"),
        (["tap t4 {TH}", "click t4"], "t4^3"),
        (["move {TH} t4"], "t4^3"),
        (["tap t4 {TH}", "tap t13 {JD}"], "t4^3 t4-t13"),
        (["move {TH} t10"], "t4^3 t4-t10"),
        (["click t4 {AH}", "double t4 {AH}"], "t4^2 t4-f"),
        (["home {AH}"], "t4^2 t4-f"),
    ],
)
def test_each_kind_of_input_draws_the_card_out(inputs, step):
    assert after(*inputs).game.steps == [step]


@pytest.mark.parametrize(
    "inputs",
    [
        ["tap t4 {AH}"],
        ["click t4 {TH}", "click t4 {TH}"],
        ["click t4 {TH}", "double t4 {TH}"],
        ["click t4 {TH}", "click t4 {AH}"],
        ["move {TH} t2"],
        ["home {TH}"],
    ],
)
def test_it_is_not_spent_by_one_tap_or_by_a_move_that_fails(inputs):
    assert after(*inputs, one_tap=True).game.steps == []


def test_a_card_that_can_be_lifted_is_drawn_out_only_by_the_button():
    for slip in (["click t4 {AH}", "click t4"], ["home {AH}"], ["move {AH} f1"]):
        assert after(*slip, kind=InGroups).game.steps == []
    game = after("click t4 {AH}", kind=InGroups).game
    board = Board(game.variant, game.current, Preferences(), status="", selection=game.selection)
    assert after(board.merci_input, kind=InGroups).game.steps == ["t4^2"]


def test_it_is_told_marked_and_undone_and_there_is_only_one():
    made = after("move {TH} t4")
    ten = card_ids(made.game.current)["TH"]
    assert [*map(str, made.narration)] == ["10 of hearts drawn out of column 4, as the merci."]
    assert made.game.moved == after("move {TH} t4", "undo").game.moved == [ten]
    assert after("move {TH} t4", "home {AS}").game.steps == ["t4^3"]
    assert after("move {TH} t4", "undo", "home {AS}").game.steps == ["t5^2 t5-f"]

    board = Board(Dozen(), made.game.opening, Preferences(), status="", hint="t4^3", selection=ten)
    assert board.hinted == board.selected == {ten}
    assert board.destinations == {"t4", "t10", "t13"}
    assert board.arrows == [("hint", (f"card-{ten}", f"card-{made.game.opening['t4'][-1].id}"))]
    assert len(re.findall(" data-merci", board.cards())) == 39
