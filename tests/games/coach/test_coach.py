"""Hints, verdicts and solutions."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.coach import solver_client
from games.coach.solver_client import SolverClient
from games.models import Analysis, Help
from tests.positions import WINS, inputs_for, position_of
from tests.soak import rounds
from variants import VARIANTS, seeds
from variants.solver import VERSION

pytestmark = [pytest.mark.one_database, pytest.mark.usefixtures("solver")]
# The game of each family whose recorded win is shortest.
_BY_LENGTH = sorted(WINS, key=lambda slug: -len(WINS[slug].line))
ONE_OF_EACH_FAMILY = rounds([*{VARIANTS[s].about.family: s for s in _BY_LENGTH}.values()], [*WINS])


def help_given():
    return sorted(Help.objects.values_list("slug", "deal", "kind"))


def test_following_hints_wins_a_fresh_deal_with_one_search(guest, solver):
    guest.start().follow_hints_to_a_win()
    assert solver.searches == 1


@pytest.mark.soak
@pytest.mark.parametrize("slug", ONE_OF_EACH_FAMILY)
def test_following_hints_wins_from_the_middle_of_a_game_even_with_autoplay(guest, solver, slug):
    deal, line = WINS[slug]
    guest.start(slug, deal).send(*inputs_for(slug, deal, line[: len(line) // 2])[:100])
    guest.choose(autoplay=True)
    guest.follow_hints_to_a_win()
    assert solver.searches <= 1


def test_a_seed_is_coached_to_its_win_while_the_solver_compiles(guest, solver):
    solver.is_compiling = True
    guest.start("tripeaks", next(iter(seeds.winnable_deals("tripeaks")))).follow_hints_to_a_win()
    assert solver.searches == 0
    assert guest.start("golf", 22).send("hint").notice.startswith("The solver is warming up.")


def test_a_hint_is_shown_in_words_and_on_the_table_until_the_position_changes(guest):
    move = guest.start().send("hint").hint
    assert guest.game.current.top(move.split("-")[0]).name in guest.notice
    assert guest.text.count("data-hinted") == guest.text.count("data-hint-target") == 1
    assert f'data-start="card-{guest.game.current.top(move.split("-")[0]).id}"' in guest.text
    assert "looked" not in guest.notice
    assert guest.click("9S").hint == move
    assert (guest.play(move).hint, guest.notice) == (None, "")
    assert 'id="arrows"' not in guest.text


def test_a_lost_position_offers_the_last_winnable_one(lost):
    assert lost.send("hint").hint is None
    assert lost.notice == "This can no longer be won. Go back to the last winnable position"
    assert 'value="rewind 2"' in lost.text
    lost.send("rewind 2").follow_hints_to_a_win()


def test_a_deal_that_was_always_lost_says_so(guest):
    assert "even from the start" in guest.start("beleaguered-castle", 1).send("check").notice


def test_a_search_that_cannot_tell_says_so_and_labels_its_guess(guest, solver):
    solver.states = 50
    assert guest.start("freecell", 11982).send("hint").hint
    assert guest.notice.startswith("The solver cannot tell whether this can be won. A guess: ")


@pytest.mark.parametrize(
    ("slug", "admission"),
    [("klondike", "looked under the cards"), ("la-belle-lucie", "looked at the shuffles to come")],
)
def test_the_solver_says_when_it_has_peeked(guest, slug, admission):
    guest.start(slug, WINS[slug].deal)
    for question in ("hint", "check"):
        assert admission in guest.send(question).notice
        assert 'data-verdict="winnable"' in guest.text


def test_a_fair_hint_gives_no_verdict_and_keeps_to_its_line(guest, solver):
    guest.start("klondike").choose(fair_hints=True)
    assert guest.send("hint").hint
    assert ("data-verdict" in guest.text, "looked" in guest.notice) == (False, False)
    for _ in range(40):  # through the stock once, after which it can plan
        guest.play(guest.hint).send("hint")
    assert (solver.searches < 40, help_given()) == (True, [("klondike", 1, "hint")])


def test_a_fair_hint_wins_where_nothing_is_hidden(guest):
    guest.start().choose(fair_hints=True)
    assert 'data-verdict="winnable"' in guest.send("hint").text


def test_a_verdict_belongs_to_the_passes_that_are_left(solver, guest):
    game, piles = guest.start("pyramid").game, {"t22": "6C", "w": "7D 2H"}
    verdicts = [
        SolverClient(game).decide(position_of("pyramid", n, **piles)).verdict for n in (0, 2)
    ]
    assert verdicts == ["winnable", "unwinnable"]


def test_a_check_searches_again_where_a_hurried_hint_could_not_tell(guest, solver):
    solver.states = 1
    assert 5000 not in seeds.winnable_deals("klondike")
    assert "A guess" in guest.start("klondike", 5000).send("hint").notice
    solver.states, searches = None, solver.searches
    assert "A guess" in guest.send("hint").notice
    assert solver.searches == searches
    assert "can still be won" in guest.send("check").notice
    assert guest.send("hint").hint
    assert "A guess" not in guest.notice


def test_a_search_that_could_not_tell_is_made_again_a_day_later(guest, solver):
    solver.states = 1
    assert "cannot tell" in guest.start().send("check").notice
    solver.states = None
    assert "cannot tell" in guest.send("check").notice
    Analysis.objects.update(asked_at=timezone.now() - timedelta(hours=25))
    assert guest.send("check").notice == "This can still be won."


@pytest.mark.parametrize("was_compiling", [False, True])
def test_a_deal_proved_unwinnable_is_no_loss_in_a_game_with_hidden_cards(
    guest, solver, was_compiling
):
    solver.is_compiling = was_compiling
    guest.start("golf", 22).play("deal").client.post("/play/golf/new/", {"game": guest.game_id})
    solver.is_compiling = False
    overall = guest.client.get("/stats/").context["overall"]
    assert (bool(guest.game.given_up_at), overall.played, overall.results) == (True, 1, [])


def test_the_live_signal_comes_after_the_move(guest, solver):
    assert "data-thinking" not in guest.start().play("t1-f").text
    guest.choose(live_signal=True)
    assert "data-thinking" in guest.play("t12-f").text
    assert solver.searches == 0
    assert guest.poll().notice == "This can still be won."


def test_a_slow_answer_shows_progress_and_is_never_shown_on_another_position(guest, solver):
    solver.held = []
    assert "data-thinking" in guest.start().send("hint").poll().text
    guest.play("t1-f")
    solver.held.pop()()
    assert (guest.poll().hint, guest.notice, help_given()) == (None, "", [])
    assert guest.send("undo").send("hint").hint
    assert solver.searches == 1


def test_answers_are_shared_between_players(guest, stranger, solver):
    assert guest.start().send("hint").hint == stranger.start().send("hint").hint
    assert solver.searches == 1


def test_a_search_whose_server_died_is_started_again(guest, solver):
    solver.held = []
    guest.start().send("hint")
    solver.held = None
    Analysis.objects.update(asked_at=timezone.now() - timedelta(minutes=1))
    assert guest.poll().hint


def test_a_search_that_waits_through_a_long_compile_is_queued_once(guest, solver):
    solver.held = []
    guest.start().send("hint")
    Analysis.objects.update(asked_at=timezone.now() - timedelta(minutes=1))
    assert "data-thinking" in guest.poll().text
    assert solver.searches == 1
    solver.held.pop()()
    assert guest.poll().hint


def test_an_overloaded_solver_says_busy_and_play_goes_on(guest, solver):
    solver.is_full = True
    assert guest.start().send("hint").notice == "The solver is busy. Try again in a moment."
    assert guest.play("t1-f").game.cursor == 1


def test_each_player_has_a_rate_limit(guest, stranger, monkeypatch):
    monkeypatch.setattr(
        solver_client, "SEARCHES", solver_client.SEARCHES._replace(most=2, minutes=10)
    )
    hints = [guest.start(deal=deal).send("hint").hint for deal in (1, 2, 3)]
    assert [bool(hint) for hint in hints] == [True, True, False]
    assert "busy with your other questions" in guest.notice
    assert stranger.start(deal=3).send("hint").hint


@pytest.mark.parametrize("slug", ["freecell", "klondike"])
def test_watching_a_win_is_help_and_no_win(guest, slug):
    deal = next(iter(seeds.winnable_deals(slug)))
    variant = VARIANTS[slug]
    guest.start(slug, deal).play(str(variant.legal_moves(variant.deal(deal))[0]))
    url = f"{guest.url}solution/"
    assert guest.client.get(url).status_code == 302  # not before it is asked for
    assert url in guest.send("solution").text
    viewer = guest.client.get(f"{url}?at=999").context["viewer"]
    assert viewer.positions[0] == guest.game.current
    assert variant.is_won(viewer.positions[viewer.at])
    assert (guest.game.won_at, help_given()) == (None, [(slug, deal, "solution")])


def test_help_stays_with_the_player_and_the_deal(guest):
    guest.start().send("hint").send("hint").send("check").client.get(f"{guest.url}review/")
    guest.client.post(f"{guest.url}delete/")
    guest.sign_up()
    assert help_given() == [("bakers-dozen", 1, kind) for kind in ("check", "hint", "review")]
    assert {help.player.user.username for help in Help.objects.all()} == {"ada"}


def test_another_solvers_verdict_is_sought_again(guest, solver):
    game = guest.start("bakers-dozen", WINS["bakers-dozen"].deal).game
    keys = {"key": game.start_key, "position_key": game.start_key}  # as 0.2.0's are once migrated
    Analysis.objects.create(**keys, verdict="unwinnable", solver_version=VERSION - 1)
    assert (guest.send("check").notice, solver.searches) == ("This can still be won.", 1)
    stored = Analysis.objects.values_list("verdict", "solver_version").get()
    assert stored == ("winnable", VERSION)
