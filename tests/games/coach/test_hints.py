"""Hints in games that hide cards: which move, and what is said of it."""

import re
from itertools import takewhile

import pytest

from games.coach import solver_client
from games.coach.lines import stored_line
from games.models import CoachLines
from tests.positions import WINS, inputs_for
from variants import VARIANTS
from variants.rules.unseen import knows_stock, unseen_cards
from variants.solver import FAIR_VERSION, solve
from variants.solver.fair.player import fair_line, play

pytestmark = [pytest.mark.usefixtures("solver"), pytest.mark.one_database]


def reason(guest):
    return re.search(r'id="board"[^>]* data-hint-reason="([a-z-]+)"', guest.text)[1]


def followed(guest, most=1000):
    """Yields each hint before it is played. No position may come twice."""
    seen = set()
    while len(seen) < most and guest.game.status != "won" and guest.send("hint").hint:
        assert guest.game.current not in seen
        seen.add(guest.game.current)
        yield guest.hint
        guest.play(guest.hint)


def first_deal(slug, *, is_won_fairly):
    variant = VARIANTS[slug]
    return next(
        deal
        for deal in range(1, 1000)
        if play(variant, variant.deal(deal))[0] == is_won_fairly
        and solve(variant, variant.deal(deal)).line
    )


def test_on_a_deal_that_the_fair_player_wins_the_hints_are_its_game(guest, solver):
    variant, deal = VARIANTS["tripeaks"], first_deal("tripeaks", is_won_fairly=True)
    given = {reason(guest) for _ in followed(guest.start("tripeaks", deal))}
    assert guest.game.played_steps == [*map(str, play(variant, variant.deal(deal))[1])]
    assert ("hidden-cards" in given, solver.searches) == (False, 1)


def test_on_a_deal_that_it_loses_hints_win_and_say_where_they_leave_its_play(guest):
    guest.start("golf", first_deal("golf", is_won_fairly=False))
    said = [(reason(guest), guest.notice) for _ in followed(guest)]
    assert guest.game.status == "won"
    assert any(code == "hidden-cards" for code, _ in said)
    assert all((code == "hidden-cards") == ("only the hidden" in text) for code, text in said)


@pytest.mark.soak
def test_a_first_hint_is_the_best_visible_move_or_says_that_it_is_not(guest):
    variant, kinds = VARIANTS["golf-relaxed"], set()
    for deal in takewhile(lambda _: len(kinds) < 3, range(1, 200)):
        if 'data-verdict="winnable"' in guest.start(variant.slug, deal).send("hint").text:
            best = fair_line(variant, variant.deal(deal), knows_stock=False)[0]
            said = reason(guest) == "hidden-cards", "visible cards alone" in guest.notice
            assert sum(said) == (guest.hint != str(best))
            kinds.add(said)
    assert len(kinds) == 3


@pytest.mark.parametrize(("slug", "deal"), [("klondike-draw-3", 2), ("spider-2-suits", 5)])
def test_no_hint_names_a_card_that_has_not_been_seen(guest, solver, slug, deal):
    solver.states = 40_000
    for _ in followed(guest.start(slug, deal), most=12):
        game = guest.game
        knows = knows_stock(game.variant, game.opening, game.played_steps)
        unseen = unseen_cards(game.current, knows_stock=knows)
        seen = {card.name for pile in game.current.values() for card in pile if card not in unseen}
        assert not [name for name in {card.name for card in unseen} - seen if name in guest.text]
    assert guest.game.cursor == 12


def test_a_hint_that_does_not_peek_is_the_best_visible_move_and_claims_no_more(guest):
    guest.start("golf", 22).choose(fair_hints=True)  # which cannot be won
    best = fair_line(VARIANTS["golf"], guest.game.current, knows_stock=False)[0]
    assert (guest.send("hint").hint, reason(guest) == "hidden-cards") == (str(best), False)
    assert not re.search("won|solver|hidden", guest.notice)


def test_in_a_game_played_for_score_hints_go_on_when_the_win_has_gone(guest):
    guest.start("klondike-vegas", 12)
    assert guest.send("hint").hint == "t5-f"
    assert guest.notice.startswith("This can no longer be won. For the best score in sight: ")
    assert ('data-verdict="unwinnable"' in guest.text, reason(guest)) == (True, "turn-up")
    list(followed(guest))
    assert (guest.game.current["s"], guest.game.score > -47) == ((), True)
    assert "could not be won even from the start" in guest.send("check").notice


@pytest.mark.parametrize("trouble", ["is_full", "is_compiling"])
def test_a_known_win_gives_hints_while_the_solver_cannot(guest, solver, trouble):
    guest.start("golf", WINS["golf"].deal).send("check")
    setattr(solver, trouble, True)
    guest.follow_hints_to_a_win()


def test_another_fair_players_answer_is_sought_again(guest, stranger, solver, monkeypatch):
    guest.start("golf", 22).choose(fair_hints=True)
    guest.send("hint")
    monkeypatch.setattr(solver_client, "FAIR_VERSION", FAIR_VERSION + 1)
    stranger.start("golf", 22).choose(fair_hints=True)
    assert (stranger.send("hint").hint, solver.searches) == (guest.hint, 2)


def test_advice_and_lines_of_the_last_release_still_serve(guest):
    deal, line = WINS["golf"]
    game = guest.start("golf", deal).game
    old = stored_line(game.opening, line)
    CoachLines.objects.create(game=game, plan=old | {"fair": old})
    game.advice = {"code": "HINT", "move": line[0], "purpose": ["TURN_UP"], "verdict": "winnable"}
    game.save()
    assert (guest.open(guest.url).hint, reason(guest)) == (line[0], "turn-up")
    guest.follow_hints_to_a_win()


def test_a_guess_and_a_finishing_move_have_a_reason_too(guest, solver):
    deal, line = WINS["golf"]
    guest.start("golf", deal).send(*inputs_for("golf", deal, line[:-1])).send("hint")
    assert reason(guest) == "win"
    solver.states = 50
    assert "A guess" in guest.start("freecell", 11982).send("hint").notice
    assert reason(guest)
