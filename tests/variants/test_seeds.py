import random
import re
import signal
import subprocess
import sys
from collections import Counter

import pytest
from django.conf import settings
from django.core.management import call_command

from tests.soak import rounds
from variants import VARIANTS, seeds
from variants.moves import parse_move
from variants.rules.safe_cards import forced_move
from variants.seeds import grading
from variants.seeds.deals import usual_deals
from variants.seeds.grading import grade_of
from variants.solver import Answer, solve
from variants.solver.fair.player import play

SEEDED = {slug: variant for slug, variant in VARIANTS.items() if seeds.winnable_deals(slug)}
HIDING = [slug for slug, variant in SEEDED.items() if variant.hides_cards(variant.deal(1))]
POPULAR = (
    "bakers-dozen",
    "freecell",
    "klondike",
    "klondike-draw-3",
    "spider-1-suit",
    "pyramid",
    "tripeaks",
    "yukon",
)


@pytest.mark.soak
@pytest.mark.parametrize("variant", SEEDED.values(), ids=SEEDED)
def test_a_sample_of_the_seeds_can_be_won(variant):
    found = list(seeds.winnable_deals(variant.slug).values())
    assert len(found) >= 400
    for seed in random.Random(variant.slug).sample(found, rounds(2, 20)):
        position = variant.deal(seed.deal)
        answer = Answer.won(variant, position, seed.line) if seed.line else solve(variant, position)
        assert answer.verdict == "winnable"


@pytest.mark.soak
@pytest.mark.parametrize("slug", rounds(["mrs-mop", "spiderette"], SEEDED))
def test_a_stored_win_takes_each_finished_suit_away_at_once_as_the_table_does(slug):
    variant = VARIANTS[slug]
    for seed in seeds.winnable_deals(slug).values():
        position = variant.deal(seed.deal)
        for move in map(parse_move, seed.line):
            assert forced_move(variant, position) in (None, move), seed.deal
            position = variant.play(position, move)


@pytest.mark.soak
@pytest.mark.parametrize("variant", SEEDED.values(), ids=SEEDED)
def test_the_deals_handed_out_are_won_without_peeking_and_their_grades_are_current(variant):
    """After a change to the fair player, run `seeds --grade`."""
    for deal in random.Random(variant.slug).sample(usual_deals(variant.slug), rounds(1, 20)):
        seed = seeds.winnable_deals(variant.slug)[deal]
        assert play(variant, variant.deal(deal))[0]
        assert grade_of(variant, variant.deal(deal)) is seed.grade


@pytest.mark.parametrize("slug", POPULAR)
def test_a_popular_game_has_five_hundred_easy_deals(slug):
    assert Counter(seed.grade for seed in seeds.winnable_deals(slug).values())["easy"] >= 500


@pytest.mark.parametrize("slug", HIDING)
def test_no_deal_that_the_fair_player_lost_is_handed_out(slug):
    for grade in None, *seeds.Grade:
        assert all(seeds.winnable_deals(slug)[deal].grade for deal in usual_deals(slug, grade))


def test_only_a_grade_that_can_be_filled_is_offered(tmp_path, monkeypatch):
    monkeypatch.setattr(seeds.deals, "FOLDER", tmp_path)
    grades = {"few-fair": [None] * 40 + ["hard"], "few-easy": [None, "easy"] + ["hard"] * 30}
    for slug, each in grades.items():
        rows = [seeds.Seed(deal, grade, 1) for deal, grade in enumerate(each)]
        seeds.deals.write(tmp_path / f"{slug}.tsv", rows)
    assert seeds.grades_offered("few-fair") == ()
    assert usual_deals("few-fair") == [*range(41)]
    assert seeds.grades_offered("few-easy") == ("hard",)
    assert usual_deals("few-easy", seeds.Grade.EASY) == [*range(1, 32)]
    assert usual_deals("few-easy", seeds.Grade.HARD) == [*range(2, 32)]


@pytest.mark.parametrize(
    ("results", "grade"),
    [
        ("WWWWWWW", "easy"),
        ("LWWWWWWW", "easy"),
        ("WWWWWWLL", "medium"),
        ("WLWLWLLL", "medium"),
        ("LLL", "hard"),
        ("WLLLL", "hard"),
    ],
)
def test_the_grade_follows_the_casual_players_results(monkeypatch, results, grade):
    monkeypatch.setattr(grading, "casual_wins", lambda *_: (result == "W" for result in results))
    assert grade_of(VARIANTS["golf"], None) == grade


def test_the_command_adds_fair_deals_and_then_easy_ones_and_grades_them_again(tmp_path):
    options = "tripeaks", "--count=6", "--easy=4", "--workers=1"
    variant, path = VARIANTS["tripeaks"], tmp_path / "tripeaks.tsv"
    call_command("seeds", *options, folder=tmp_path)
    found = seeds.deals.read(path)
    assert all(play(variant, variant.deal(seed.deal))[0] for seed in found)
    assert sum(seed.grade == "easy" for seed in found) >= 4
    seeds.deals.write(path, [seed._replace(grade=None) for seed in found])
    call_command("seeds", *options, "--grade", folder=tmp_path)
    assert seeds.deals.read(path) == found


def test_a_variant_with_a_rule_of_its_own_is_graded_by_that_rule():
    class Frozen(type(VARIANTS["westcliff"])):
        def is_covered(self, position, pile):
            return True

    variant = Frozen()
    assert grade_of(variant, variant.deal(usual_deals("westcliff", "easy")[0])) == "hard"


def test_the_folder_is_under_eight_megabytes():
    assert sum(path.stat().st_size for path in seeds.FOLDER.iterdir()) < 8e6


def test_an_interrupted_run_keeps_its_deals_and_resumes_to_the_same_file(tmp_path):
    stopped, whole = tmp_path / "stopped", tmp_path / "whole"
    command = [sys.executable, settings.BASE_DIR / "manage.py", "seeds", "freecell"]
    process = subprocess.Popen(
        [*command, "--folder", stopped],
        stderr=subprocess.PIPE,
        # A shell's background job ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    progress = b""
    while not re.search(rb"[1-9]\d*/5000", progress):
        progress += process.stderr.read1()
        assert process.poll() is None, progress
    process.send_signal(signal.SIGINT)
    assert b"Run it again" in process.communicate(timeout=60)[1]

    count = len(seeds.deals.read(stopped / "freecell.tsv")) + 20
    assert 20 < count < 5000
    for folder, workers in ((stopped, 1), (whole, 2)):
        call_command("seeds", "freecell", f"--count={count}", f"--workers={workers}", folder=folder)
    assert (stopped / "freecell.tsv").read_text() == (whole / "freecell.tsv").read_text()
