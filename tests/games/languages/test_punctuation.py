"""Spanish, French and Japanese are punctuated their own way, also where sentences are composed."""

import re
from html import unescape

import pytest
from django.conf import settings
from django.utils import translation

from games.coach.advice import AdviceText, name_with_purpose
from games.pages.sentence_gaps import close_gaps
from games.templatetags.patience import mid_sentence
from tests.games.languages import catalogues
from tests.games.languages.punctuation import RULES, faults_of
from tests.games.languages.test_pages import win
from tests.representatives import for_each_kind_of_pile
from variants import VARIANTS
from variants.assists.purposes import Aim, Purpose
from variants.cards import Card
from variants.moves import DEAL

pytestmark = pytest.mark.one_database

INLINE = re.compile(r"</?(a|b|strong|span|small|time|em)\b[^>]*>")
NOT_PROSE = re.compile(r"<(head|template|textarea|code|pre)\b.*?</\1>", re.S)


@pytest.mark.parametrize("language", RULES)
def test_the_catalogue(language):
    entries = catalogues.entries_in(catalogues.path_of(language))
    texts = [(entry, text) for entry in entries for text in entry.translations]
    with translation.override(language):
        assert [f"{e}: {fault}" for e, text in texts for fault in faults_of(language, text)] == []


@pytest.mark.parametrize("language", ["es", "fr"])
def test_every_name_of_a_move_can_follow_a_colon(language):
    names = []
    for variant in (VARIANTS[slug] for slug in for_each_kind_of_pile()):
        position = variant.deal(1)
        moves = [*variant.legal_moves(position)[:3], *[DEAL] * bool(variant.stock)]
        names += [name_with_purpose(variant, position, move, None) for move in moves]
    names += [name_with_purpose(variant, position, moves[0], Purpose(a, Card(1, "S"))) for a in Aim]
    with translation.override(language):
        said = [f"{AdviceText.GUESS(move=name)}" for name in names]
        said += [
            translation.gettext("Played: %(move)s.") % {"move": mid_sentence(n)} for n in names
        ]
        assert [fault for text in said for fault in faults_of(language, text)] == []


def test_every_template_asks_for_that_form():
    templates = (settings.BASE_DIR / "templates").rglob("*.html")
    bare = re.compile(r"blocktranslate [^%]*\bmove=[\w.]+ [^}]*%\}[^%]*: \{\{ move")
    assert [path.name for path in templates if bare.search(path.read_text())] == []


@pytest.mark.parametrize("language", RULES)
def test_composed_pages(guest, language):
    guest.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    pages = [win(guest).text, guest.start().send("click t2", "click t4", "undo", "click t1").text]
    for url in ("/", "/rules/klondike/", "/learn/spider/?at=3", "/stats/golf/", "/play/golf/2/"):
        pages.append(guest.client.get(url, follow=True).text)
    marked_up = (INLINE.sub("", NOT_PROSE.sub("x", page)) for page in pages)
    texts = {
        " ".join(filter(None, re.split("[ \n]", unescape(text))))
        for page in marked_up
        for text in re.split("<[^>]*>", page)
    }
    with translation.override(language):
        assert [fault for text in texts for fault in faults_of(language, text)] == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Jugado: Rey de picas a la base."),
        ("es", "Una idea: {move}."),
        ("fr", "Joué\N{NO-BREAK SPACE}: <b>Roi</b>"),
        ("fr", "Gagné !"),
        ("ja", "勝ちました。 次へ"),
    ],
)
def test_the_check_finds_a_fault(language, text):
    assert len(faults_of(language, text)) == 1


def test_gaps_are_closed_but_not_in_what_was_typed():
    typed = '<input value="あ。 い"><textarea>あ。\nい</textarea>'
    page = f'<p><b>あ。</b>\n <a href="/" id="x">い。 う</a> え。 {typed}'
    assert close_gaps(page) == f'<p><b>あ。</b><a href="/" id="x">い。う</a> え。{typed}'
