"""From estimates, trials and proofs to a game's chances, mistakes and accuracy."""

import pytest

from tests.positions import position_of, up_to
from variants import VARIANTS, from_rules
from variants.assists.assessment import MOST_SUSPECT_MOVES, Assessment, Level
from variants.assists.faults import Fault, Tip, fault_of
from variants.moves import parse_move
from variants.solver.comparing import Comparison
from variants.solver.reviewing import Estimate

WORSE, AS_GOOD = Comparison(40, 10, 30, 10, 0, 20, "deal"), Comparison(40, 20, 20, 15, 5, 5, "deal")


def game(*chances, is_all_seen=False, shows=(), wasted=()):
    """Each chance is that of a step, or a pair of the best and the one played."""
    pairs = [each if isinstance(each, tuple) else (each, each) for each in chances]
    return [
        Estimate(at, *pair, is_all_seen, at < len(pairs) - 1, at in wasted, at in shows)
        for at, pair in enumerate(pairs)
    ]


def test_a_drop_is_a_mistake_only_once_trials_confirm_it():
    found = Assessment(game(*[0.8] * 20, (0.8, 0.2), 0.2), -1, 22)
    assert (found.suspect_moves, found.mistakes) == ([20], [])
    unconfirmed = found.accuracy
    found.moves[20] = AS_GOOD
    assert (found.mistakes, found.accuracy) == ([], 100)
    found.moves[20] = WORSE
    assert found.mistakes == [20]
    assert found.accuracy < unconfirmed < 100
    assert found.levels == [Level(0, 20, 80, False), Level(21, 21, 20, False)]


def test_a_drop_when_a_card_is_shown_is_luck_and_costs_no_accuracy():
    found = Assessment(game(*[0.8] * 6, 0.2, 0.2, shows=[5]), -1, 8)
    assert (found.suspect_moves, found.suspect_cards, found.unlucky_cards) == ([], [5], [])
    found.cards[5] = WORSE
    assert (found.unlucky_cards, found.mistakes, found.accuracy) == ([5], [], 100)


def test_noise_between_new_cards_is_levelled():
    found = Assessment(game((0.55, 0.5), 0.45, 0.55, 0.45, 0.5, 0.5), -1, 6)
    assert (found.levels, found.accuracy) == ([Level(0, 5, 50, False)], 100)


def test_with_every_card_seen_the_proofs_overrule_the_estimates():
    found = Assessment(game((0.9, 0.1), 0.1, 0.1, 0.9, 0.9, is_all_seen=True), 2, 3)
    assert found.levels == [Level(0, 2, 100, True), Level(3, 4, 0, True)]
    assert (found.suspect_moves, found.mistakes) == ([], [2])


def test_a_proof_that_needs_unseen_cards_changes_no_chance_and_blames_nobody():
    found = Assessment(game(*[0.6] * 8), 2, 3)
    assert (found.levels, found.mistakes, found.accuracy) == ([Level(0, 7, 60, False)], [], 100)


@pytest.mark.parametrize("ending", [0, 1])
def test_only_a_proof_is_certain(ending):
    levels = Assessment(game(ending, ending), -1, 2, ending).levels
    assert [level.percent for level in levels] == [[1, 0], [99, 100]][ending]


def test_a_deal_that_was_never_winnable_has_no_accuracy():
    assert Assessment(game(*[0.5] * 9, is_all_seen=True), -1, 0).accuracy is None


def test_a_game_that_is_mostly_undecided_has_no_accuracy():
    assert Assessment(game(*[0.5] * 30, is_all_seen=True), 8, 30).accuracy is None


def test_moving_cards_to_and_fro_lowers_the_accuracy():
    assert Assessment(game(*[0.5] * 9, wasted=range(2, 8)), 8, 9).accuracy < 50


def test_trials_are_bounded():
    assert len(Assessment(game(*[(0.8, 0.1)] * 99), -1, 99).suspect_moves) == MOST_SUSPECT_MOVES


@pytest.mark.parametrize(
    ("slug", "piles", "played", "better", "fault"),
    [
        ("golf", {"t1": "5C", "w": "6D", "s": "9H"}, "deal", "t1-w", Fault.DEALT_EARLY),
        ("golf", {"t1": "KC 5C", "w": "6D", "s": "9H"}, "t1-w", "deal", Fault.PLAYED_EARLY),
        ("golf", {"t1": "7C", "t2": "4C 5C", "w": "6D"}, "t1-w", "t2-w", Fault.SHORT_CHAIN),
        ("golf", {"t1": "7C", "t2": "5C", "w": "6D"}, "t1-w", "t2-w", None),
        (
            "yukon",
            {"t1": "2d 5C", "t2": "6D", "t3": "9H 5S"},
            "t3-t2",
            "t1-t2",
            Fault.MISSED_TURN_UP,
        ),
        (
            "yukon",
            {"t1": "2d 3d 5C", "t2": "6D", "t3": "9h 5S"},
            "t3-t2",
            "t1-t2",
            Fault.SHALLOW_DIG,
        ),
        ("freecell", {"t1": "3C", "t2": "2D", "f1": "AC 2C"}, "t1-f", "t2-t1", Fault.HOME_EARLY),
        ("freecell", {"t1": "3C", "t2": "2D"}, "t2-c", "t2-t1", Fault.FILLED_CELL),
        ("freecell", {"t1": "3C", "t2": "9H 2D"}, "t2-t3", "t2-t1", Fault.FILLED_SPACE),
        ("spider", {"t1": "6C 5C", "t2": "6D", "t3": "5D"}, "t1-t2", "t3-t2", Fault.BROKE_RUN),
        ("miss-milligan", {"t1": "9H 5C", "t2": "6D"}, "t1-r1", "t1-t2", Fault.FILLED_RESERVE),
        (
            "windmill",
            {"t1": "QC", "f1": up_to("JC"), "f2": "KD"},
            "t1-f2",
            "t1-f1",
            Fault.WRONG_HOME,
        ),
        ("braid", {"t5": "2C", "t6": "KC", "f1": "AC"}, "t5-f", "t6-f", Fault.WRONG_WAY),
        ("braid", {"t5": "2C", "t6": "2C", "f1": "AC"}, "t5-f", "t6-f", None),
        ("picture-gallery", {"t1": "AC", "t2": "4D", "r1": "7D"}, "t1-f", "r1-t2", None),
    ],
)
def test_a_fault_is_what_the_move_did(slug, piles, played, better, fault):
    position, moves = position_of(slug, **piles), [*map(parse_move, (played, better))]
    assert fault_of(VARIANTS[slug], position, moves[0], moves[1:], knows_stock=False) is fault


def test_a_choice_that_is_made_once_can_be_a_fault():
    def fault(variant, played, better):
        moves = parse_move(played), [parse_move(better)]
        return fault_of(variant, variant.deal(1), *moves, knows_stock=False)

    assert fault(VARIANTS["duchess"], "r1-f", "r3-f") is Fault.POOR_BASE
    assert fault(from_rules('based_on = "fan"\nmerci = true'), "t1^2", "t2^2") is Fault.SPENT_MERCI


def test_every_fault_has_a_tip():
    assert [*Fault.__members__] == [*Tip.__members__]
