"""A review's graph and accuracy, and the faults that recur over many."""

import gzip
import json
import re

import pytest
from django.core.management import call_command

from games.accounts.export import gzipped_export
from games.models import Game, Player, ReviewResult
from tests.benchmarks.review import careless_line
from tests.positions import WINS, inputs_for
from variants import VARIANTS
from variants.families.adjacent_ranks import Golf
from variants.solver.fair import player

pytestmark = [pytest.mark.usefixtures("solver"), pytest.mark.one_database]

FILLING_CELLS, DEALS_IT_LOSES = ["t1-c", "t2-c", "t3-c", "t4-c"], (1, 9)


class GolfByHand(Golf):
    slug = "golf-by-hand"

    def column_objection(self, position, cards, column):
        return "Nothing goes on a column"


def review_of(visitor, slug, deal, line):
    inputs = inputs_for(slug, deal, [*map(str, line)])
    visitor.start(slug, deal)
    for start in range(0, len(inputs), 100):
        visitor.send(*inputs[start : start + 100])
    return visitor.client.get(f"{visitor.url}review/")


def accuracy_in(page):
    return int(re.search(r'data-accuracy="(\d+)"', page.text)[1])


def test_the_graph_of_an_open_game_is_the_proof(lost):
    pages = [lost.client.get(f"{lost.url}review/", {"at": at}).text for at in range(5)]
    chances = [re.search(r'id="chance".*?<b>(.*?)<', page)[1] for page in pages]
    assert chances == ["100%, proved"] * 3 + ["0%, proved"] * 2
    assert '<path class="line" d="M0 0H2L3 100H4"/>' in pages[0]
    assert ["Every card had been seen" in page for page in pages] == [0, 0, 1, 0, 0]


def test_a_win_in_an_open_game_has_no_mistake(guest):
    page = review_of(guest, "freecell", *WINS["freecell"])
    assert accuracy_in(page) > 90
    assert "The review found no mistake." in page.text


def test_the_fair_player_is_rated_far_above_a_careless_one(guest, stranger):
    variant = VARIANTS["tripeaks"]
    start = variant.deal(3)
    good = review_of(guest, variant.slug, 3, player.play(variant, start)[1])
    careless = review_of(stranger, variant.slug, 3, careless_line(variant, start))
    assert accuracy_in(good) >= 90 > 60 >= accuracy_in(careless)
    assert 'data-kind="mistake"' not in good.text
    moments = careless.context["review"].moments
    mistake = next(moment for moment in moments if moment.kind == "mistake")
    page = stranger.client.get(f"{stranger.url}review/", {"at": mistake.frame}).text
    assert re.findall(r'<path class="(mistake|hint)"', page) == ["mistake", "hint"]
    assert "with the unseen cards shuffled" in page
    assert "%, by the cards seen" in page


def test_a_game_with_a_rule_of_its_own_is_reviewed_without_estimates(guest, solver, monkeypatch):
    monkeypatch.setattr(Game, "variant", GolfByHand())
    solver.states = 5
    page = review_of(guest, "golf", *WINS["golf"])
    assert "Won in" in page.text
    assert 'id="timeline"' in page.text
    assert "by the cards seen" not in page.text
    assert "data-accuracy" not in page.text


def test_a_fault_recurs_in_a_second_deal_and_links_to_an_example(guest):
    for deal in DEALS_IT_LOSES:
        assert "Filled a cell badly" not in guest.client.get("/stats/").text
        page = review_of(guest, "freecell", deal, FILLING_CELLS)
    assert "You have done this in 2 deals." in page.text
    example = f"{guest.url}review/1/?at=3"
    for url in ("/stats/", "/stats/freecell/"):
        stats = guest.client.get(url).text
        assert "<h3>Filled a cell badly</h3>" in stats
        assert "Times: 2. Deals: 2." in stats
        assert f'href="{example}"' in stats
    assert "Filled a cell badly" in guest.client.get(example).text
    guest.send("undo").play("t8-c")
    assert example not in guest.client.get("/stats/").text


def test_the_same_mistake_in_a_branch_counts_once(guest):
    review_of(guest, "freecell", DEALS_IT_LOSES[0], FILLING_CELLS)
    branch = guest.client.post(f"{guest.url}branch/", {"at": 4})["Location"]
    guest.client.get(f"{branch}review/")
    assert ReviewResult.objects.count() == 2
    assert "No fault has recurred" in guest.client.get("/stats/").text


def test_a_result_follows_its_game(lost):
    lost.client.get(f"{lost.url}review/")
    lost.sign_up()
    assert lost.client.get("/stats/").context["reviews"].results
    exported = json.loads(gzip.decompress(gzipped_export(None, Player.objects.get())))
    (result,) = exported["games"][0]["reviews"]
    assert [(each["step"], each["move"]) for each in result["mistakes"]] == [(2, "t8-t3")]
    stored = ReviewResult.objects.get()
    Player.objects.get().user.delete()
    assert not ReviewResult.objects.exists()
    stored.save()  # as by a review that crossed with the deletion
    call_command("prune", verbosity=0)
    assert not ReviewResult.objects.exists()
