import random
from collections import Counter
from hashlib import sha256
from itertools import pairwise

import pytest
from django.core.management import call_command

from tests.benchmarks.puzzles import balance_of, lead
from tests.soak import rounds
from variants import VARIANTS
from variants.assists.best_try import Failure, best_try, late_try
from variants.assists.choices import choices_along, make
from variants.assists.tactics import card_choices
from variants.rules.unseen import rearranged, unseen_cards
from variants.seeds import FOLDER, puzzles
from variants.seeds.puzzles.blind_rules import ALL
from variants.seeds.puzzles.describing import described
from variants.seeds.puzzles.finding_tactics import suits_a_puzzle
from variants.seeds.puzzles.finding_wins import can_go_wrong_at_once
from variants.seeds.puzzles.questions import questions_in
from variants.solver import solve

SHIPPED, SERVED = puzzles.shipped(), list(puzzles.served().values())
COUNTS = Counter(row.slug for row in SERVED)
BIG_THREE = "klondike", "spider", "freecell"
RELEASED_ROWS, RELEASED_DIGEST = 2022, "ae4b80fb902344aa"


def sample(rows, count):
    rows = list(rows)
    return random.Random(1).sample(rows, min(len(rows), rounds(count, len(rows))))


def test_there_are_enough_of_each_kind_and_released_rows_are_as_they_were():
    assert len(COUNTS) >= 25
    assert min(COUNTS[slug] for slug in BIG_THREE) >= 200
    assert sum(row.cards <= puzzles.SMALL for row in SERVED) >= len(SERVED) / 4
    assert sum(len(row.accepted) > 1 for row in SERVED) >= len(SERVED) / 2
    released = (FOLDER / puzzles.FILE).read_text().splitlines()[: RELEASED_ROWS + 1]
    assert sha256("\n".join(released).encode()).hexdigest()[:16] == RELEASED_DIGEST
    assert len(SHIPPED) == len(puzzles.read(FOLDER))


@pytest.mark.soak
def test_no_blind_rule_is_ten_points_above_chance_in_any_game_or_theme():
    """A short run takes those with few puzzles, in which a rule gets ahead most easily."""
    groups = {row: {ALL, row.slug, *row.themes.split()} for row in SERVED}
    sizes = Counter(group for each in groups.values() for group in each)
    checked = {group for group, size in sizes.items() if size <= rounds(40, len(SERVED))}
    checked |= {"hold", "order"}
    rows = [row for row in SERVED if groups[row] & checked]
    for (group, *rule), tally in balance_of(rows).tallies.items():
        assert group not in checked or lead(tally) <= 10, (group, rule)
    for row in (row for row in rows if row.tactic):
        assert suits_a_puzzle(VARIANTS[row.slug], SHIPPED[row[:2]].position, row.tactic), row


@pytest.mark.soak
@pytest.mark.usefixtures("compiled_solver")
def test_a_sample_of_only_wins_is_proved_again():
    for row in sample((row for row in SERVED if not row.tactic), 25):
        puzzle, chance = SHIPPED[row[:2]], random.Random(row.deal)
        variant, is_seen = puzzle.variant, puzzle.knows_stock
        assert described(puzzle, row.asked).served == row
        assert len(unseen_cards(puzzle.position, knows_stock=is_seen)) <= puzzles.MOST_UNKNOWN
        assert can_go_wrong_at_once(next(questions_in(puzzle, row))), row
        for right, wrong in questions_in(puzzle, row):
            assert {solve(variant, choice.after).verdict for choice in right} == {"winnable"}, row
            assert all(solve(variant, c.after).verdict == "unwinnable" for c in wrong), row
            other = rearranged(right[0].before, chance, knows_stock=is_seen)
            after = make(variant, other, right[0].move).after
            assert solve(variant, other).verdict == solve(variant, after).verdict, row


def ways(variant, position, tactic, moves):
    """With nothing remembered and nothing cut short."""
    for choice in card_choices(variant, position) if moves else ():
        if tactic.is_reached_by(variant, choice):
            yield [choice.name]
        else:
            yield from (
                [choice.name, *way] for way in ways(variant, choice.after, tactic, moves - 1)
            )


@pytest.mark.soak
def test_a_sample_of_tactics_has_no_other_way_however_the_unseen_cards_lie():
    for row in sample((row for row in SERVED if row.tactic and len(row.accepted) < 4), 15):
        puzzle = SHIPPED[row[:2]]
        assert described(puzzle, row.asked, row.tactic).served == row
        other = rearranged(puzzle.position, random.Random(row.deal), knows_stock=puzzle.knows_stock)
        found = list(ways(puzzle.variant, other, row.tactic, len(row.accepted)))
        assert [sorted(set(names)) for names in zip(*found, strict=True)] == row.accepted, row


def test_a_theme_is_true_of_its_puzzles():
    def having(theme):
        for row in sample((row for row in SERVED if theme in row.themes.split()), 5):
            puzzle = SHIPPED[row[:2]]
            yield puzzle.variant, puzzle, list(questions_in(puzzle, row))

    for variant, _, questions in having("space"):
        moved = [question.right[0] for question in questions]
        assert any(c.before[pile] and not c.after[pile] for c in moved for pile in variant.columns)
    for _, puzzle, (first, *_) in having("hold"):
        assert puzzle.answer == "deal" or any(choice.name.endswith("-f") for choice in first.wrong)
    for variant, puzzle, (first, *_) in having("order"):
        names = [c.name for c in choices_along(variant, puzzle.position, puzzle.win) if c.lifted]
        assert names[1] in [choice.name for choice in first.wrong]
    for variant, puzzle, _ in having("endgame"):
        assert variant.cards_left(puzzle.position) <= 20


@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize("slug", ["golf", "scorpion"])
def test_mining_resumes_to_the_same_files(tmp_path, slug):
    for folder, counts in (("stopped", (1, 2)), ("whole", (2,))):
        for count in counts:
            call_command("puzzles", slug, count=count, workers=1, folder=tmp_path / folder)
    for read in (puzzles.read, puzzles.read_served):
        assert read(tmp_path / "stopped") == read(tmp_path / "whole")
        assert len(read(tmp_path / "whole")) == 2


def test_what_is_said_of_a_lost_position_holds_however_play_goes_on():
    said = Counter()
    for slug in ("black-hole", "beleaguered-castle"):
        for row in sample((row for row in SERVED if row.slug == slug), 5):
            variant = VARIANTS[slug]
            for choice in next(questions_in(SHIPPED[row[:2]], row)).wrong:
                line, failure = best_try(variant, choice.after)
                assert bool(line) == bool(variant.legal_moves(choice.after))
                facts, position, chance = dict(failure.parameters), choice.after, random.Random(1)
                for _ in range(30):
                    if moves := variant.legal_moves(position):
                        position = variant.play(position, chance.choice(moves))
                columns = [position[pile] for pile in variant.columns]
                if failure.phrase is Failure.BURIED:
                    assert any(
                        facts["other"] in c and facts["card"] in c[: c.index(facts["other"])]
                        for c in columns
                    )
                elif failure.phrase is Failure.STRANDED:
                    assert any(facts["card"] in column for column in columns)
                elif failure.phrase is Failure.AT_BEST:
                    assert variant.cards_left(position) >= facts["count"]
                assert all(one.after == other.before for one, other in pairwise(line))
                said[failure.phrase] += 1
    assert said[Failure.BURIED]
    assert said[Failure.STRANDED]


def test_what_is_said_of_a_missed_tactic_is_so_on_the_table_that_is_shown():
    said = Counter()
    for row in sample((row for row in SERVED if row.slug == "spider"), 12):
        variant, questions = VARIANTS[row.slug], list(questions_in(SHIPPED[row[:2]], row))
        for choice in questions[0].wrong:
            line, failure = late_try(variant, row.tactic, [choice], [q.right for q in questions])
            facts, end = dict(failure.parameters), (choice, *line)[-1].after
            columns = [end[pile] for pile in variant.columns]
            if failure.phrase is Failure.TOO_SLOW:
                assert row.tactic.is_reached_by(variant, line[-1])
                assert facts["taken"] == 1 + len(line) > facts["allowed"] == len(questions)
            elif failure.phrase is Failure.COVERED:
                [column] = (column for column in columns if facts["card"] in column)
                assert facts["other"] in column[column.index(facts["card"]) + 1 :]
            elif failure.phrase is Failure.PLACE_COVERED:
                assert any(facts["other"] in column[:-1] for column in columns)
                assert [f"{facts['card']}-{facts['other']}"] in row.accepted
            elif failure.phrase is Failure.NO_SPACE:
                assert all(columns)
            said[failure.phrase] += 1
    assert {Failure.TOO_SLOW, Failure.COVERED, Failure.PLACE_COVERED} <= set(said)
