"""Hints, verdicts, reviews, solutions and pasted positions."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from games.coach import oracle
from games.coach.oracle import Finding
from games.coach.turning_point import TurningPoint
from games.limits import Limit
from games.models import Analysis, Game, Help
from tests.positions import LOST_AT_THIRD, WINS
from variants import VARIANTS, seeds
from variants.boards import write_board
from variants.solver import Verdict, is_open

pytestmark = pytest.mark.usefixtures("solver")
OPEN = [slug for slug, rules in VARIANTS.items() if is_open(rules)]


def follow_hints_to_a_win(guest):
    seen = set()
    while guest.game.status != "won":
        assert guest.game.current not in seen
        seen.add(guest.game.current)
        guest.play(guest.send("hint").hint)


def help_given():
    return sorted(Help.objects.values_list("variant", "deal", "kind"))


@pytest.fixture
def lost(guest):
    slug, deal, line = LOST_AT_THIRD
    return guest.start(slug, deal).play(*line)


@pytest.mark.parametrize("slug", OPEN)
def test_following_hints_wins_a_fresh_deal_with_one_search(guest, solver, slug):
    follow_hints_to_a_win(guest.start(slug, next(iter(seeds.winnable_deals(slug)))))
    assert solver.searches == 1


@pytest.mark.parametrize("slug", OPEN)
def test_following_hints_wins_from_the_middle_of_a_game_even_with_autoplay(guest, slug):
    deal, line = WINS[slug]
    guest.start(slug, deal).play(*line[: len(line) // 2]).choose(autoplay=True)
    follow_hints_to_a_win(guest)


def test_a_hint_is_shown_in_words_and_on_the_table_until_the_position_changes(guest):
    move = guest.start().send("hint").hint
    assert guest.game.current.top(move.split("-")[0]).name in guest.notice
    assert guest.text.count("data-hinted") == guest.text.count("data-hint-target") == 1
    assert guest.click("9S").hint == move
    assert (guest.play(move).hint, guest.notice) == (None, "")


def test_a_lost_position_offers_the_last_winnable_one(lost):
    assert lost.send("hint").hint is None
    assert lost.notice == "This can no longer be won. Go back to the last winnable position"
    assert 'value="rewind 2"' in lost.text
    follow_hints_to_a_win(lost.send("rewind 2"))


def test_a_deal_that_was_always_lost_says_so(guest):
    assert "even from the start" in guest.start("beleaguered-castle", 1).send("check").notice


def test_a_search_that_cannot_tell_says_so_and_labels_its_guess(guest, solver):
    solver.states = 50
    assert guest.start("freecell", 11982).send("hint").hint
    assert guest.notice.startswith("The solver cannot tell whether this can be won. A guess: ")


def test_a_game_with_hidden_cards_gets_a_fair_hint_and_no_verdict(guest, solver):
    assert guest.start("klondike").send("hint").hint in ("t6-f", "t7-f")
    assert "data-verdict" not in guest.send("check").text
    assert solver.searches == 0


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


def test_an_overloaded_solver_says_busy_and_play_goes_on(guest, solver):
    solver.is_full = True
    assert guest.start().send("hint").notice == "The solver is busy. Try again in a moment."
    assert guest.play("t1-f").game.cursor == 1


def test_each_player_has_a_rate_limit(guest, stranger, monkeypatch):
    monkeypatch.setattr(oracle, "SEARCHES", Limit("searches", most=2, minutes=10))
    hints = [guest.start(deal=deal).send("hint").hint for deal in (1, 2, 3)]
    assert [bool(hint) for hint in hints] == [True, True, False]
    assert "busy with your other questions" in guest.notice
    assert stranger.start(deal=3).send("hint").hint


def test_a_review_names_the_losing_move_and_shows_a_better_one(lost):
    lost.response = lost.client.get(f"{lost.url}review/")
    verdicts = [moment.verdict for moment in lost.response.context["review"].timeline]
    assert verdicts == ["winnable", "winnable", "unwinnable", "unwinnable"]
    assert "Move 3 lost it" in lost.text
    assert lost.response.context["viewer"].at == 2
    assert lost.hint not in (None, LOST_AT_THIRD[2][2])


def test_a_review_remembers_a_losing_move_that_was_taken_back(lost):
    page = lost.send("restart").client.get(f"{lost.url}review/").text
    assert "Move 3 lost it" in page
    assert "and have taken it back" in page


def test_playing_on_from_a_review_keeps_the_original(lost):
    Game.objects.update(elapsed=timedelta(seconds=60))
    original, url = lost.game, lost.url
    lost.open(lost.client.post(f"{url}branch/", {"at": 2})["Location"])
    assert (lost.game.steps, lost.game.elapsed.seconds) == (original.steps[:2], 30)
    assert Game.objects.get(pk=original.pk).played_steps == original.steps
    assert lost.client.post(f"{url}branch/", {"at": 99}).status_code == 400


def test_a_review_of_a_win_compares_its_length(guest):
    deal, line = WINS["freecell"]
    page = guest.client.get(guest.start("freecell", deal).play(*line).url + "review/?at=x").text
    assert f"Won in {len(line)} moves" in page
    assert "The solver takes " in page
    assert "Play on from here" not in guest.client.get(f"{guest.url}review/").text


def test_a_review_that_could_say_nothing_is_no_help(guest, solver):
    solver.is_full = True
    assert "busy" in guest.client.get(guest.start().play("t2-t4").url + "review/").text
    assert not guest.game.player.help.exists()


def test_the_turning_point_is_exact_unless_unknown_positions_hide_it():
    chance = random.Random(1)
    for _ in range(300):
        size = chance.randint(1, 60)
        first_lost, unknown = chance.randint(0, size), {chance.randrange(size) for _ in range(3)}

        def ask(n, first_lost=first_lost, unknown=unknown):
            truth = Verdict.WINNABLE if n < first_lost else Verdict.UNWINNABLE
            return Finding(Verdict.UNKNOWN if n in unknown else truth, [])

        turn = TurningPoint(range(size))
        turn.narrow(ask)
        assert turn.last_winnable < first_lost <= turn.first_lost
        assert set(range(turn.last_winnable + 1, turn.first_lost)) <= unknown


@pytest.mark.parametrize(("slug", "made"), [("freecell", 1), ("golf", 0)])
def test_watching_a_win_is_help_and_no_win(guest, slug, made):
    deal = next(iter(seeds.winnable_deals(slug)))
    rules = VARIANTS[slug]
    guest.start(slug, deal).play(str(rules.legal_moves(rules.deal(deal))[0]))
    url = f"{guest.url}solution/"
    assert guest.client.get(url).status_code == 302  # not before it is asked for
    assert url in guest.send("solution").text
    viewer = guest.client.get(f"{url}?at=999").context["viewer"]
    assert viewer.positions[0] == (guest.game.current if made else rules.deal(deal))
    assert rules.is_won(viewer.positions[viewer.at])
    assert (guest.game.won_at, help_given()) == (None, [(slug, deal, "solution")])


def test_help_stays_with_the_player_and_the_deal(guest):
    guest.start().send("hint").send("hint").send("check").client.get(f"{guest.url}review/")
    guest.client.post(f"{guest.url}delete/")
    guest.sign_up()
    assert help_given() == [("bakers-dozen", 1, kind) for kind in ("check", "hint", "review")]
    assert {help.player.user.username for help in Help.objects.all()} == {"ada"}


def test_a_pasted_position_can_be_checked_or_played(guest):
    rules = VARIANTS["freecell"]
    board = write_board(rules, rules.deal(617)).lower().replace("\n", "\r\n")
    checked = guest.client.post("/play/freecell/position/", {"board": board, "check": ""})
    assert guest.open(checked["Location"]).notice == "This can still be won."
    played = guest.client.post("/play/freecell/position/", {"board": board, "play": ""})
    assert guest.open(played["Location"]).game.current.describe() == rules.deal(617).describe()
    follow_hints_to_a_win(guest)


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
