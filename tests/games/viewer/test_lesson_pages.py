"""What a lesson says, frame by frame."""

import re

import pytest
from django.utils import translation

from games.models import Player
from games.viewer.lessons import Lesson
from variants import VARIANTS
from variants.seeds import lessons
from variants.words.lessons import teachings
from variants.words.rules_page.phrases import Played

pytestmark = pytest.mark.one_database

HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("slug", VARIANTS)
def test_each_example_has_its_own_rule_in_every_language(slug, settings):
    variant, examples = VARIANTS[slug], lessons.shipped()[slug]
    taught = teachings(variant, [(example.topic, example.step(variant)) for example in examples])
    messages = [message for teaching in taught for message in (*teaching.rule, *teaching.more)]
    phrases, dealt = {message.phrase for message in messages}, variant.deal(1)
    assert all(teaching.rule for teaching in taught)
    assert Played.OWN_RULES not in phrases
    is_hidden = any(not card.face_up for pile in variant.columns for card in dealt[pile])
    assert Played.TURNS_UP in phrases or not is_hidden
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            texts = [*map(str, messages)]
        sentences = [s for text in texts for s in re.split(r"(?<=\. )|(?<=。)", f"{text} ")]
        sentences = [sentence.strip() for sentence in sentences if sentence.strip()]
        assert len(sentences) == len(set(sentences)), language
        assert language == "en" or not {*texts} & {message.english for message in messages}


def test_a_move_is_drawn_and_then_made():
    variant, examples = VARIANTS["gaps"], lessons.shipped()["gaps"]
    for index, example in enumerate(examples):
        drawn, made = (Lesson(variant, examples, 2 * index + n) for n in (0, 1))
        assert (drawn.better_move, made.better_move) == (example.move, "")
        assert drawn.position_before == drawn.positions[drawn.at]
        assert made.positions[made.at] == variant.play(made.position_before, example.move)


def test_a_card_that_closes_up_is_not_said_to_be_uncovered():
    made = Lesson(VARIANTS["accordion"], lessons.shipped()["accordion"], 1)
    assert [*map(str, made.sentences)] == ["The covered card is discarded, and the line closes up."]


def test_every_game_has_a_lesson_which_stores_nothing(guest):
    for slug in VARIANTS:
        page = guest.client.get(f"/learn/{slug}/?at=99", headers=HTMX).text
        assert 'data-topic="idea"' in page, slug
        assert 'data-status="stuck"' not in page, slug
    assert not Player.objects.exists()


def test_a_game_with_no_lesson_leads_to_its_rules(guest, monkeypatch):
    monkeypatch.setattr(lessons, "shipped", dict)
    response = guest.client.get("/learn/golf/", follow=True)
    assert response.redirect_chain == [("/rules/golf/", 302)]
    assert "Show me how" not in response.text
