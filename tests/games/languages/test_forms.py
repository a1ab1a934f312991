from variants.cards import Card
from variants.language.messages import Rank, Wording
from variants.language.translation import ENGLISH
from variants.rules.refusals import Refusal

GERMAN = {
    "Jack|a=a Jack": "Bube|dat=Buben|einen=einen Buben",
    "Queen|a=a Queen": "Dame|einen=eine Dame",
    "hearts": "Herz",
    "{rank} of {suit}": "{suit}-{rank}|dat={suit}-{rank:dat}",
    "{first} or {last}": "{first} oder {last}",
    ",": ".",
}
WORDS = Wording(ENGLISH._replace(text=lambda context, text: GERMAN.get(text, text)))


def test_forms_nest_and_fall_back_on_the_plain_one():
    jack, queen = Card.parse("JH"), Card.parse("QH")
    assert WORDS.format("{0} {0:dat} {1:dat}", jack, queen) == "Herz-Bube Herz-Buben Herz-Dame"


def test_a_list_gives_the_form_to_its_items():
    ranks = Rank(11), Rank(12), Rank(11)
    assert WORDS.format("{:einen,or,capital}", ranks) == "Einen Buben, eine Dame oder einen Buben"


def test_thousands_are_separated_in_the_languages_way():
    assert WORDS.format("{:,}", 20000) == "20.000"


def test_english_uses_the_same_forms():
    needs = Refusal.FOUNDATIONS_NEED(ranks=(Rank(1), Rank(8), Rank(12)))
    assert needs.english == "The foundations need an Ace, an 8 or a Queen"
