"""The page for a pasted position with unknown cards."""

import html
import re
from random import Random

import pytest

from games.models import Analysis, Game, Player
from games.players import rate_limits
from games.table import forecasts, forms
from tests.variants.test_unknown_cards import KLONDIKE, SEEN, as_seen
from variants import VARIANTS
from variants.boards import read_with_unknowns, write_board
from variants.rules.unseen import rearranged
from variants.solver import forecasting


@pytest.fixture(autouse=True)
def few_trials(monkeypatch, solver):
    monkeypatch.setattr(forecasting, "TRIALS", 4)


def post(guest, board=SEEN, slug="klondike", **buttons):
    page = guest.client.post(
        f"/play/{slug}/position/", {"board": board, **(buttons or {"check": ""})}
    )
    assert page.status_code == 200
    return html.unescape(re.sub(r'"csrfmiddlewaretoken" value="\w+"', "", page.text))


def typed_in(page):
    return re.search(r"<textarea[^>]*>\n(.*)</textarea>", page, re.DOTALL)[1]


def test_it_marks_the_best_move_gives_an_estimate_and_stores_no_game(guest):
    page = post(guest)
    move = re.search(r'data-hint="(\S+)" data-hint-reason="[a-z-]+"', page)[1]
    assert move in map(str, KLONDIKE.legal_moves(KLONDIKE.deal(1)))
    assert re.search(r"Estimated chance of a win: \d+%.* won \d of 4 trial games", page)
    assert len(re.findall(r' data-card="', page)) == 7
    assert typed_in(page) == SEEN
    assert not Game.objects.exists()
    assert not Player.objects.exists()


@pytest.mark.parametrize("slug", ["klondike-draw-3", "spider", "pyramid", "tripeaks", "canfield"])
def test_nothing_on_the_page_depends_on_the_made_up_cards(guest, monkeypatch, slug):
    def filled_another_way(*given):
        reading = read_with_unknowns(*given)
        return reading._replace(position=rearranged(reading.position, Random(1), knows_stock=False))

    page = post(guest, board := as_seen(VARIANTS[slug]), slug)
    monkeypatch.setattr(forms, "read_with_unknowns", filled_another_way)
    assert post(guest, board, slug) == page
    assert Analysis.objects.count() == 2


def test_the_card_that_turned_up_can_be_filled_in_and_the_question_asked_again(guest):
    played = re.search(r'<form id="played".*?</form>', post(guest), re.DOTALL)[0]
    board, pile = (
        re.search(f'name="{n}" value="([^"]*)"', played)[1] for n in ("board", "turned_up")
    )
    page = post(guest, board, turned_up=pile)
    assert f"in place of its <code>??</code>, in {pile}." in page
    assert typed_in(page) == board
    assert "in place of ??" in post(guest, board)
    filled = re.sub(rf"(?m)^({pile}:.*)\?\?$", r"\1 7H", board)
    assert 'data-card="7H"' in (page := post(guest, filled))
    assert "Estimated chance" in page


def test_boards_that_differ_only_in_what_is_known_are_asked_about_apart(guest, solver):
    position, unknown = read_with_unknowns(KLONDIKE, SEEN)
    for board in SEEN, SEEN, write_board(KLONDIKE, position, unknown[:2]):
        post(guest, board)
    assert solver.searches == 2


def test_it_cannot_be_played(guest):
    page = post(guest, play="")
    assert "can be checked, but not played" in page
    assert typed_in(page) == SEEN
    assert not Game.objects.exists()


def test_a_slow_answer_is_asked_for_again(guest, solver):
    solver.held = []
    assert 'id="waiting"' in post(guest)
    solver.held.pop()()
    assert 'id="waiting"' not in (page := post(guest))
    assert "Estimated chance" in page
    assert solver.searches == 1


def test_searches_are_limited_and_a_refusal_keeps_the_text(guest, stranger, solver, monkeypatch):
    monkeypatch.setattr(forecasts, "FORECASTS", rate_limits.FORECASTS._replace(for_browser=1))
    post(guest)
    page = post(guest, other := as_seen(KLONDIKE, 2))
    assert "Give it a minute" in page
    assert typed_in(page) == other
    assert "Estimated chance" in post(guest)
    assert "Estimated chance" in post(stranger, other)
    solver.is_full = True
    assert "The solver is busy" in post(stranger, as_seen(KLONDIKE, 3))


def test_only_games_with_cards_face_down_mention_unknown_ones(guest):
    assert "<code>??</code>" in guest.client.get("/play/golf/position/").text
    assert "<code>??</code>" not in guest.client.get("/play/gaps/position/").text
