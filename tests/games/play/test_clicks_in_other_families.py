"""Each game plays as its players expect."""

import re

import pytest

from tests.games.playing import Play
from tests.positions import up_to
from tests.representatives import for_each_mechanic
from variants import VARIANTS

pytestmark = pytest.mark.one_database


def test_a_click_inside_a_run_lifts_the_run():
    play = Play("freecell", t1="KC 8H 7S 6D", t2="9S")
    assert play.click("6D").click("8H").selected == "8H"
    assert play.click("9S").steps == ["t1-t2x3"]


def test_the_chosen_cell_takes_a_card_and_a_full_one_offers_its_own():
    play = Play("freecell", t1="8H", t2="9H", c1="KS").click("8H").send("click c4")
    assert (play.piles["c4"], play.steps) == ("8H", ["t1-c4"])
    assert play.click("9H").click("KS").selected == "KS"


def test_the_stock_deals_whatever_is_selected_and_turns_over_when_empty():
    play = Play("klondike-draw-3", t1="8H", s="2c 3c 4c 5c").click("8H").send("click s")
    assert (play.piles["w"], play.selected) == ("5C 4C 3C", None)
    assert play.send("click s").send("click s").piles["s"] == "2c 3c 4c 5c"


def test_autoplay_never_resends_a_card_taken_back():
    play = Play("klondike", {"autoplay": True}, t1="2S", f3="AH", s="9c")
    assert play.click("AH").click("2S").send("click s").steps == ["f3-t1", "deal"]


@pytest.mark.parametrize(("slug", "pile"), [("golf", "t1"), ("tripeaks", "t28")])
def test_one_click_plays_a_card_onto_the_waste(slug, pile):
    assert Play(slug, w="7S", **{pile: "8H"}).click("8H").steps == [f"{pile}-w"]


def test_two_clicks_make_a_pair_in_either_order_and_one_removes_a_king():
    play = Play("pyramid", t22="6H", t23="KS", t24="2C", s="4c 7D")
    assert play.click("7D").click("6H").click("2C").click("KS").steps == ["t22+s", "t23-f"]
    assert play.send("click s").piles["w"] == "4C"
    assert Play("monte-carlo", t1="6H", t7="6S").click("6S").click("6H").steps == ["t1+t7"]


@pytest.mark.parametrize(("waste", "step"), [("", "deal"), ("2C", "deal"), ("6C", "w+s")])
def test_the_stocks_card_dropped_on_the_waste_pairs_or_else_is_discarded(waste, step):
    play = Play("pyramid", t1="3C", s="4c 7D", w=waste)
    assert play.send(f"move {play.id_of('4c')} w").steps == []
    assert play.send(f"move {play.id_of('7D')} w").steps == [step]


@pytest.mark.parametrize(("waste", "steps"), [("", ["deal"]), ("2C", []), ("6C", ["w+s"])])
def test_the_stocks_card_is_discarded_by_clicks_only_to_an_empty_waste(waste, steps):
    assert Play("pyramid", t1="3C", s="4c 7D", w=waste).click("7D").send("click w").steps == steps


def test_sending_a_card_home_plays_it_where_home_is_the_waste():
    play = Play("golf", w="7S", t1="6C 8H")
    assert play.send(f"home {play.id_of('6C')}").steps == []
    assert play.send(f"home {play.id_of('8H')}").steps == ["t1-w"]


def test_one_click_plays_a_card_that_has_one_use():
    assert Play("black-hole", f1="AS", t1="KH").click("KH").steps == ["t1-f"]
    play = Play("aces-up", t1="9C 5H", t2="AH")
    assert play.click("AH").selected == "AH"
    assert play.send("release").click("5H").steps == ["t1-f"]


def test_a_click_on_a_gap_fetches_its_card_or_says_why_not():
    play = Play("gaps", t1="2C", t3="KH", t5="3C", t6="2H")
    assert play.send("click t4").notice == "Nothing fits this gap."
    assert play.send("click t14").notice == "Several cards fit this gap. Pick one up first."
    assert play.send("click t2").steps == ["t5-t2"]


def test_a_card_goes_to_the_foundation_named_or_else_to_the_first_that_needs_it():
    piles = {"f1": "AC 2C 3C", "f2": "2D", "f3": "3D", "f4": "4D", "w": "4H"}
    assert Play("calculation", **piles).click("4H").send("click f2").steps == ["w-f2"]
    assert Play("calculation", **piles).click("4H").click("4H", "double").steps == ["w-f1"]


@pytest.mark.parametrize(
    ("slug", "shown"),
    [
        ("calculation", "(?s)needs an 8.*<b>next 8</b>"),
        ("canfield", r"empty, starts with a Jack\">J<"),
        ("gaps", r"data-mark=.closed. data-empty data-gap"),
        ("la-belle-lucie", "<small>2 redeals"),
        ("forecell", "This deal has no move at all"),
        ("simple-simon", "data-dimmed"),
    ],
)
def test_what_the_table_shows(guest, slug, shown):
    assert re.search(shown, guest.open(f"/play/{slug}/1/").text)


def test_no_page_gives_away_a_coming_shuffle(guest):
    state = str(guest.start("la-belle-lucie").play("deal").game.current.shuffle)
    for url in (guest.url, f"{guest.url}replay/?at=1", "/accounts/export/"):
        assert state.encode() not in b"".join(guest.client.get(url))


def test_a_finished_spider_suit_leaves_in_the_same_step():
    king_to_two = " ".join(up_to("KS").split()[:0:-1])
    play = Play("spider", t1=f"9h {king_to_two}", t2="AS")
    before = play.piles
    assert play.click("AS").click("2S").steps == ["t2-t1 t1-fx13"]
    assert play.piles["t1"] == "9H"
    assert play.send("undo").piles == before


@pytest.mark.parametrize(
    ("slug", "label"),
    [
        ("klondike", "Stock, 24 cards, no limit on redeals, Turn a card"),
        ("spider", "Stock, 50 cards, 5 deals left, Deal a card to every column"),
        ("pyramid", "24 cards, 2 redeals left, Turn a card"),
    ],
)
def test_the_stock_shows_what_is_left(guest, slug, label):
    assert label in guest.open(f"/play/{slug}/1/").text


@pytest.mark.soak
@pytest.mark.parametrize("slug", for_each_mechanic())
def test_no_markup_identifies_a_face_down_card(guest, slug):
    def face_down_buttons(deal):
        buttons = re.findall("<button id=.card.*?>", guest.open(f"/play/{slug}/{deal}/").text)
        return [button for button in buttons if "data-card=" not in button]

    hidden = [c for cards in VARIANTS[slug].deal(1).values() for c in cards if not c.face_up]
    assert len(face_down_buttons(1)) == len(hidden)
    assert face_down_buttons(1) == face_down_buttons(2)
    shown = {c.name for cards in VARIANTS[slug].deal(1).values() for c in cards if c.face_up}
    page = guest.open(f"/play/{slug}/1/").text
    assert [card.name for card in hidden if card.name not in shown and card.name in page] == []
