"""Finding a game by what players call it."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from games.catalogue.search import search
from variants import VARIANTS

pytestmark = pytest.mark.one_database

LANGUAGES = [code for code, _ in settings.LANGUAGES]
SPIDERS = ["spider-1-suit", "spider-2-suits", "spider"]
DRAW_1, DRAW_3 = ["klondike", "klondike-vegas"], ["klondike-draw-3", "klondike-vegas-draw-3"]
SEARCHES = {
    "spider solitaire|Spider Solitär|spidersolitär|spider solitaer|solitario spider": SPIDERS,
    "solitario araña|réussite araignée|spider patience card game|spider sol": SPIDERS,
    "すぱいだー|スパイダーソリティア|すぱいだーそりてぃあ|ｽﾊﾟｲﾀﾞｰ": SPIDERS,
    "spider two suits|2 suit spider solitaire|spider zwei farben|araña dos palos": SPIDERS[1:2],
    "spider deux couleurs|スパイダー2色|spider 2": SPIDERS[1:2],
    "spider four suits|spider solitaire 4 colours|すぱいだー 四色": ["spider"],
    "40 thieves|forty thieves solitaire|40 räuber|40 ladrones|les 40 voleurs": ["forty-thieves"],
    "40人の盗賊|四十人の盗賊|よんじゅうにんのとうぞく|とうぞく": ["forty-thieves"],
    "turn 3|draw three|flip 3|draw3|solitaire turn three|3 card klondike|turn-3": DRAW_3,
    "drei karten ziehen|robar tres|tirage trois cartes|三枚めくり|さんまいめくり": DRAW_3,
    "くろんだいく３まい|klondike by threes": DRAW_3,
    "turn 1|draw one|solitaire flip one|eine karte|1枚めくり": DRAW_1,
    "vegas turn 3": DRAW_3[1:],
    "vegas draw 1": DRAW_1[1:],
    "classic solitaire": ["klondike"],
    "8 off": ["eight-off"],
    "14 out": ["fourteen-out"],
    "3 peaks|tri peaks solitaire": ["tripeaks"],
    "ふりーせる|freecell solitaire": ["freecell", "double-freecell"],
    "carta blanca": ["freecell"],
    "russian solitaire": ["russian-solitaire"],
    "spyder|spyder solitaire": SPIDERS,
    "klondyke|solitare": ["klondike"],
    "pyramids|piramid solitaire": ["pyramid"],
    "spider 3 suits|turn 5|tetris solitaire": [],
}


def links(visitor, query, language="en", **more):
    headers = {"HX-Request": "true", "Accept-Language": language}
    return visitor.client.get("/catalogue/", {"q": query, **more}, headers=headers).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_switcher_leads_with_the_right_games_in_every_language(guest, language):
    for queries, slugs in SEARCHES.items():
        for query in queries.split("|"):
            found = re.findall('href="/play/(.*?)/"', links(guest, query, language, brief=""))
            is_broad = slugs in (SPIDERS, ["klondike"], ["freecell"])  # others may follow these
            assert (found[: len(slugs)] if is_broad else found) == slugs, query


def test_the_home_page_offers_the_sibling_that_was_asked_for_and_stars_its_entry(guest):
    page = links(guest, "turn 3")
    assert re.findall('class="tile-link" href="/play/(.*?)/"', page) == DRAW_3[:1]
    assert set(re.findall('href="/play/(.*?)/"', page)) == set(DRAW_3)
    assert "/favourites/klondike/" in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_is_found_by_its_name_with_or_without_the_word_for_solitaire(language):
    with translation.override(language):
        for variant in VARIANTS.values():
            for name in (variant.about.name, variant.about.translated.name):
                assert search(name)[variant] == 0
                assert variant in search(f"{name} solitaire")
