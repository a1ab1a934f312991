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
from variants.seeds import finding_deals
from variants.seeds.finding_deals import EASY_DEALS, is_won_fairly, usual_count
from variants.solver import Answer, solve

SEEDED = {slug: variant for slug, variant in VARIANTS.items() if seeds.winnable_deals(slug)}
# A thousand would take more than three minutes.
SLOW_TO_SEED = {
    "klondike-vegas",
    "klondike-vegas-draw-3",
    "sir-tommy",
    "agnes-sorel",
    "accordion",
}


@pytest.mark.soak
@pytest.mark.parametrize("variant", SEEDED.values(), ids=SEEDED)
def test_a_seeded_game_has_enough_graded_seeds_and_a_sample_can_be_won(variant):
    found = list(seeds.winnable_deals(variant.slug).values())
    assert len(found) >= (400 if variant.slug in SLOW_TO_SEED else usual_count(variant))
    assert min(Counter(seed.grade for seed in found)[grade] for grade in seeds.Grade) >= EASY_DEALS
    for seed in random.Random(variant.slug).sample(found, rounds(2, 20)):
        position = variant.deal(seed.deal)
        answer = Answer.won(variant, position, seed.line) if seed.line else solve(variant, position)
        assert answer.verdict == "winnable"


@pytest.mark.parametrize("slug", ["klondike", "klondike-draw-3", "spider-1-suit", "pyramid"])
def test_where_cards_are_hidden_an_easy_deal_is_won_without_peeking(slug):
    easy = (seed.deal for seed in seeds.winnable_deals(slug).values() if seed.grade == "easy")
    assert is_won_fairly(VARIANTS[slug], next(easy))


def test_without_enough_fair_wins_the_grades_are_thirds(tmp_path, monkeypatch):
    monkeypatch.setattr(finding_deals, "FIRST_LOSSES", 1)
    call_command("seeds", "golf", "--count=6", "--workers=1", folder=tmp_path)
    assert set(
        Counter(seed.grade for seed in seeds.deals.read(tmp_path / "golf.tsv")).values()
    ) == {2}


def test_the_usual_counts():
    slugs = (
        "bakers-dozen",
        "fortress",
        "klondike",
        "spider-1-suit",
        "spider-2-suits",
        "forty-thieves",
    )
    assert [usual_count(VARIANTS[slug]) for slug in slugs] == [5000, 1000, 1000, 1000, 400, 400]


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
