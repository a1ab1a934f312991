"""A word after a number agrees with it, in languages with any number of plural forms."""

import re
from datetime import timedelta

import pytest
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import timezone, translation

from games.table.labels import Fact
from tests.games.languages.catalogues import Entry, entries_in, faults_in, path_of
from variants import VARIANTS
from variants.language.messages import PileWord, wording
from variants.words.rules_page import the_deal, the_play, the_score


@pytest.mark.parametrize(
    ("language", "days", "text"),
    [
        ("de", 1, "vor 1 Tag"),
        ("de", 2, "vor 2 Tagen"),
        ("de", 8, "vor 1 Woche, 1 Tag"),
        ("en", 1, "1 day ago"),
        ("es", 1, "hace 1 día"),
        ("fr", 2, "il y a 2 jours"),
        ("ja", 1, "1日前"),
    ],
)
def test_how_long_ago_a_game_was_played(language, days, text):
    with translation.override(language):
        assert " ".join(naturaltime(timezone.now() - timedelta(days)).split()) == text


def test_every_phrase_with_a_count_is_a_plural_in_the_catalogue():
    counted = [entry for entry in entries_in(path_of("de")) if "{count" in entry.english]
    assert Fact.FACE_DOWN.term() in [entry.key for entry in counted]
    assert [entry.english for entry in counted if not entry.plural] == []


def test_every_count_before_a_noun_in_a_template_is_a_plural():
    number = r"%\((?!game|name|user|deal|day\b)\w+\)s(</b>)?"
    counts = re.compile(rf"{number} (other |more )?(?!is|was|has|as)[a-z]+s\b")
    found = [
        entry for entry in entries_in(path_of("de")) if counts.search(entry.plural or entry.english)
    ]
    assert found
    assert [entry.english for entry in found if not entry.plural] == []


def test_no_rules_page_puts_a_plural_after_one():
    for variant in VARIANTS.values():
        points = [the_deal(variant), the_score(variant), *the_play(variant)]
        for sentence in (sentence for point in points for sentence in point):
            assert not re.search(r"\b1 (?!is\b)[a-z]+s\b", str(sentence)), variant.slug


@pytest.mark.parametrize(
    ("language", "texts"), [("en", ["b", "a", "b"]), ("fr", ["a", "a", "b"]), ("ja", ["a"] * 3)]
)
def test_any_number_can_choose_a_word(language, texts):
    with translation.override(language):
        assert [wording().format("{:a/b}", number) for number in range(3)] == texts


def test_a_number_can_choose_a_names_form():
    pattern, row = "{piles} {word:{piles:/plural}}", PileWord("row")
    assert [wording().format(pattern, piles=n, word=row) for n in (1, 2)] == ["1 row", "2 rows"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{piles} {word:{piles:/few/many}}", None),
        ("{piles} {piles:a/b/c} {word}", None),
        ("{piles} {piles:a/b} {word}", "each of the 3 plural forms"),
        ("{piles} {word:{piles:/few/lots}}", "does not exist"),
        ("{piles} {word:a/b/c}", "cannot choose"),
    ],
)
def test_the_check_reads_a_numbers_choices(text, fault):
    entries = [
        Entry("pile word", "row|plural=rows", "", ["rząd|few=rzędy|many=rzędów"], False),
        Entry("Fact.CARDS", "{count} card", "{count} cards", ["{count}"] * 3, False),
        Entry("Dealt.X", "{piles} {word:plural}", "", [text], False),
    ]
    assert [fault in line for line in faults_in(entries)] == [True] * bool(fault)
