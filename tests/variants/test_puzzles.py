import random
from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from tests.soak import rounds
from variants import VARIANTS
from variants.assists.best_try import best_try
from variants.moves import goes_home
from variants.seeds import puzzles
from variants.solver import Answer, solve

pytestmark = pytest.mark.usefixtures("compiled_solver")

SHIPPED = list(puzzles.shipped().values())
COUNTS = Counter(puzzle.slug for puzzle in SHIPPED)


def test_there_are_enough_and_the_house_games_are_best_served():
    assert len(SHIPPED) >= 2000
    assert len(COUNTS) >= 8
    assert {slug for slug, _ in COUNTS.most_common(3)} == {
        "bakers-dozen",
        "beleaguered-castle",
        "beleaguered-castle-traditional",
    }


@pytest.mark.soak
@pytest.mark.parametrize("slug", COUNTS)
def test_a_sample_is_proved_again(slug):
    own = [puzzle for puzzle in SHIPPED if puzzle.slug == slug]
    for puzzle in random.Random(slug).sample(own, rounds(6, len(own))):
        variant, position = puzzle.variant, puzzle.position
        after = {str(move): variant.play(position, move) for move in variant.legal_moves(position)}
        verdicts = {move: solve(variant, result).verdict for move, result in after.items()}
        assert verdicts == dict.fromkeys(after, "unwinnable") | {puzzle.answer: "winnable"}
        assert len({puzzles.without_pile_order(variant, result) for result in after.values()}) >= 3
        assert not variant.hides_cards(position)
        assert [str(m) for m in variant.legal_moves(position) if goes_home(m)] != [puzzle.answer]
        for move in [puzzle.answer, *puzzle.then.split()]:
            position = variant.play(position, move)
        assert Answer.won(variant, position, solve(variant, position).line).verdict == "winnable"


def test_mining_resumes_to_the_same_file(tmp_path):
    for folder, counts in (("stopped", (1, 3)), ("whole", (3,))):
        for count in counts:
            call_command("puzzles", "nestor", count=count, workers=1, folder=tmp_path / folder)
    stopped, whole = (puzzles.read(tmp_path / name / puzzles.FILE) for name in ("stopped", "whole"))
    assert stopped == whole
    assert len(whole) == 3


def test_a_game_with_hidden_cards_has_none():
    with pytest.raises(CommandError, match="hidden cards"):
        call_command("puzzles", "klondike")


def test_a_best_try_that_is_called_exhaustive_cannot_be_bettered():
    variant, checked = VARIANTS["black-hole"], 0

    def fewest_left(position):
        results = (variant.play(position, move) for move in variant.legal_moves(position))
        return min(map(fewest_left, results), default=variant.cards_left(position))

    for puzzle in [puzzle for puzzle in SHIPPED if puzzle.variant is variant][:40]:
        for move in variant.legal_moves(puzzle.position):
            position = start = variant.play(puzzle.position, move)
            if (found := best_try(variant, start)).is_exhaustive:
                for later in found.line:
                    position = variant.play(position, later)
                assert variant.cards_left(position) == fewest_left(start)
                checked += 1
    assert checked
