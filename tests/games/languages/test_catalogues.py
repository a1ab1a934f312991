import shutil

import pytest
from django.conf import settings

from tests.games.languages import catalogues
from tests.games.languages.catalogues import Entry, faults_in
from tests.server import missing

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def gettext():
    if not shutil.which("msgfmt"):
        missing("GNU gettext is needed: apt-get install gettext")


def test_the_catalogues_hold_the_messages_of_the_source(gettext):
    wanted = catalogues.in_the_source()
    assert [fault for code in TRANSLATED for fault in catalogues.staleness(code, wanted)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_it_is_compiled(gettext, language):
    assert list(catalogues.compilation(language)) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_soundly(language):
    assert list(faults_in(catalogues.entries_in(catalogues.path_of(language))))[:20] == []


@pytest.mark.parametrize(
    ("context", "english", "text", "fault"),
    [
        ("", "Undo", "", "not translated"),
        ("", "Deal %(number)s", "Spiel %(nummer)s", "parameters"),
        ("", "<b>Won</b>", "Gewonnen", "tags"),
        ("", "Menu", '"Menü"', "bare"),
        ("Refusal.X", "The {card} stays", "Sie bleibt", "parameters"),
        ("Refusal.X", "The {card} stays", "{card bleibt", "expected"),
        ("Refusal.X", "On {rank:a}", "Auf {rank:gen}", "does not exist"),
        ("Refusal.X", "On {card}", "Auf {card:dat}", "does not exist"),
        ("rank", "King", "König|Könige", "forms are written"),
        ("Refusal.X", "On {ranks:a,or}", "{ranks:dat,or,capital}", None),
    ],
)
def test_the_check_finds_a_fault(context, english, text, fault):
    jack = Entry("rank", "Jack|a=a Jack", "", ["Bube|dat=Buben"], is_fuzzy=False)
    found = list(faults_in([jack, Entry(context, english, "", [text], is_fuzzy=False)]))
    assert [fault in line for line in found] == [True] * bool(fault)


def test_the_check_finds_a_fuzzy_message():
    assert list(faults_in([Entry("", "Undo", "", ["Zurück"], is_fuzzy=True)])) == ["'Undo': fuzzy"]
