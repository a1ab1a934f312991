"""Pasted positions."""

import pytest

from games.models import Game
from tests.server import ROOT
from variants import VARIANTS
from variants.boards import write_board

pytestmark = [pytest.mark.one_database, pytest.mark.usefixtures("solver")]


def test_a_pasted_position_can_be_checked_or_played(guest):
    variant = VARIANTS["freecell"]
    board = write_board(variant, variant.deal(617)).lower().replace("\n", "\r\n")
    checked = guest.client.post("/play/freecell/position/", {"board": board, "check": ""})
    assert guest.open(checked["Location"]).notice == "This can still be won."
    played = guest.client.post("/play/freecell/position/", {"board": board, "play": ""})
    assert guest.open(played["Location"]).game.current.describe() == variant.deal(617).describe()
    guest.follow_hints_to_a_win()


def test_a_board_in_rows_is_played_as_it_looks_and_the_table_says_so(guest):
    board = (ROOT / "tests/data/freecell-11982-in-rows.txt").read_text()
    page = guest.client.post("/play/freecell/position/", {"board": board, "play": ""}, follow=True)
    assert "The board was read in rows" in page.text
    assert Game.objects.get().current.describe() == VARIANTS["freecell"].deal(11982).describe()


def test_a_layout_from_another_program_is_played_and_the_page_says_how_to_write_one(guest):
    page = guest.client.get("/play/klondike/position/").text
    assert "<code>Talon:</code>" in page
    assert "<code>Rows:</code>" in page
    board = (ROOT / "tests/data/layouts/klondike.txt").read_text().replace("Talon", "Stock")
    page = guest.client.post("/play/klondike/position/", {"board": board, "play": ""}, follow=True)
    assert "on top, to be dealt next" in page.text
    assert Game.objects.get().current.describe() == VARIANTS["klondike"].deal(617).describe()


@pytest.mark.parametrize(
    ("board", "message"),
    [("AS AS", "Line 1: the Ace of spades"), ("x" * 70_000, "64 KB")],
    ids=[1, 2],
)
def test_a_faulty_position_is_explained_and_its_text_kept(guest, board, message):
    page = guest.client.post("/play/freecell/position/", {"board": board}).text
    assert message in page
    assert board in page
    assert not Game.objects.exists()


def test_a_position_with_hidden_cards_can_be_pasted_and_checked(guest):
    board = write_board(VARIANTS["golf"], VARIANTS["golf"].deal(22))
    assert "t1: " in guest.client.get("/play/golf/position/").text
    checked = guest.client.post("/play/golf/position/", {"board": board, "check": ""})
    assert "could not be won even from the start" in guest.open(checked["Location"]).notice
