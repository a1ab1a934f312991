"""Whatever an author calls a game is shown as it was written."""

import gc
from dataclasses import replace
from html import escape

import pytest
from django.utils import translation

from variants import VARIANTS, IllegalMove
from variants.about import Sibling
from variants.families.free_cells import FreeCell
from variants.language.messages import Listing

TEXTS = ["Mine {x}", "{0} } {", "{name.__class__}", "This|that=other", "100%s %(game)s <b>"]


def game_called(text):
    class Named(FreeCell):
        slug = "named"
        about = replace(
            FreeCell.about,
            name=text,
            summary=f"About {text}",
            also_called=(f"Also {text}",),
            sibling=Sibling(text, text),
        )

        def column_objection(self, position, cards, column):
            return text

    return Named()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("text", TEXTS)
def test_names_summaries_and_reasons_are_no_patterns(text, language):
    variant = game_called(text)
    with translation.override(language):
        words = variant.about.translated
        assert words == (text, f"About {text}", text, text, (f"Also {text}",), text)
        with pytest.raises(IllegalMove) as refusal:
            variant.play(variant.deal(1), "t1-t2")
        listed = Listing.COMMA(first=variant.about.term, last=refusal.value.reason)
        assert str(listed) == f"{text}, {text}"


def test_the_pages_show_it(guest, monkeypatch):
    text = " ".join(TEXTS)
    variant = game_called(text)
    variant.about = replace(variant.about, sibling=None)
    [registry] = gc.get_referents(VARIANTS)  # the dictionary behind the read-only view
    monkeypatch.setitem(registry, "named", variant)
    assert f"<h1>{escape(text)}</h1>" in guest.client.get("/rules/named/").text
    assert escape(text) in guest.client.get("/play/named/1/", follow=True).text
