"""Under a pseudo-translation, in which any Latin word is one that was left unmarked."""

import re
from html.parser import HTMLParser

import pytest
from django.core import mail
from django.utils import translation

from games.models import Game
from tests.games.languages.conftest import PSEUDO
from tests.games.languages.samples import samples
from tests.games.test_routes import ROUTES, address
from tests.positions import WINS, inputs_for
from variants import VARIANTS, IllegalMove
from variants.moves import parse_move

pytestmark = pytest.mark.one_database

SPOKEN = ("aria-label", "aria-valuetext", "title", "placeholder", "alt")
NOT_WORDS = re.compile(r"Patience|English|Deutsch|Español|Français|UTC|ada|http\S+|\{.*?\}|\|\w+=")


class Words(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.texts, self.is_notation = [], False
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.is_notation = tag in ("code", "textarea") or "/" in given.get("value", "")
        if not self.is_notation:
            self.texts += [given.get(name) or "" for name in SPOKEN]
        if given.get("name") == "description":
            self.texts.append(given["content"])

    def handle_endtag(self, tag):
        self.is_notation = False

    def handle_data(self, text):
        if not self.is_notation:
            self.texts.append(text)


def english_in(page):
    return [text for text in Words(page).texts if re.search("[a-z]{2}", NOT_WORDS.sub("", text))]


def win(visitor, slug="golf"):
    deal, line = WINS[slug]
    return visitor.start(slug, deal).send(*inputs_for(slug, deal, line))


@pytest.mark.parametrize("is_member", [False, True])
def test_no_page_has_english_left(foreigner, solver, is_member):
    if is_member:
        foreigner.sign_up()
    found = {"won": english_in(win(foreigner).response.text)}
    for given in ("click t2", "click t3", "hint", "check", "restart"):
        found[given] = english_in(foreigner.start().send(given).response.text)
    foreigner.start().play("t2-t4").client.post(f"{foreigner.url}share/")
    foreigner.client.post(f"{foreigner.url}challenge/")
    for url in (*(address(route, foreigner.game) for route in ROUTES), "/play/x/"):
        response = foreigner.client.get(url, follow=True)
        if response["Content-Type"].startswith("text/html"):
            found[url] = english_in(response.text)
    assert {where: texts for where, texts in found.items() if texts} == {}


def test_no_rules_page_has_english_left(foreigner):
    pages = (foreigner.client.get(f"/rules/{slug}/").text for slug in VARIANTS)
    assert [text for page in pages for text in english_in(page)] == []


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("/accounts/signup/", {"username": "?", "password1": "1", "password2": "1"}),
        ("/accounts/login/", {"username": "1", "password": "1"}),
        ("/play/freecell/position/", {"board": "AS AS"}),
        ("/play/golf/position/", {"board": "t1: AS"}),
    ],
)
def test_no_complaint_has_english_left(foreigner, url, fields):
    page = foreigner.client.post(url, fields).text
    assert "errorlist" in page
    assert english_in(page) == []


def test_no_sample_has_english_left(foreigner):
    with translation.override(PSEUDO):
        assert english_in("<p>".join(map(str, set(samples())))) == []


def test_mail_is_in_the_language_of_its_request(foreigner, settings):
    settings.SENDS_EMAIL = True
    foreigner.sign_up(email="ada@example.org")
    foreigner.client.post("/accounts/password_reset/", {"email": "ada@example.org"})
    [sent] = mail.outbox
    assert english_in(f"{sent.subject}<p>{sent.body}<p>") == []


def test_a_game_is_found_by_its_english_and_its_translated_name(foreigner):
    for query in ("golf", "жжжж"):
        assert 'href="/play/golf/"' in foreigner.client.get("/", {"q": query}).text
    assert 'href="/play/golf/"' not in foreigner.client.get("/", {"q": "ю"}).text


@pytest.mark.parametrize("slug", ["beleaguered-castle", "klondike", "gaps", "calculation"])
def test_players_in_two_languages_share_no_words_and_every_code(foreigner, stranger, slug):
    def codes(page):
        found = re.findall(r' (data-[\w-]+|value)="(.*?)"', page)
        own = ("data-id", "data-url")
        return [pair for pair in found if pair[0] not in own and not re.match(r"\w{16}", pair[1])]

    stranger.start(slug, 1234)
    foreigner.start(slug, 1234)
    for given in ("click t2", "click t3", "click t1", "undo"):
        english, other = (visitor.send(given).response.text for visitor in (stranger, foreigner))
        assert "ж" not in english
        assert english_in(other) == []
        assert codes(english) == codes(other)


def test_an_export_is_the_same_in_any_language(foreigner):
    win(foreigner)
    one, other = (
        foreigner.client.get("/accounts/export/", headers={"Accept-Language": code}).json()
        for code in ("en", PSEUDO)
    )
    assert one | {"exported_at": ""} == other | {"exported_at": ""}
    assert "ж" not in str(Game.objects.values().get())


def test_the_rules_speak_english_to_a_program(foreigner):
    variant = VARIANTS["golf"]
    with translation.override(PSEUDO):
        with pytest.raises(IllegalMove) as refused:
            variant.play(variant.deal(1), parse_move("t1-t2"))
        assert "ж" in str(refused.value.reason)
        assert str(refused.value).isascii()
        assert variant.about.name == "Golf"
