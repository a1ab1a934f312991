"""What the rules page says of each declaration, and what it must then not say."""

import pytest

from variants import VARIANTS, from_rules
from variants.words.pile_names import pile_name
from variants.words.rules_page import the_deal, the_goal, the_play, the_score


def page_of(slug, rules):
    based_on = [f'based_on = "{slug}"'] * bool(slug)
    game = from_rules("\n".join([*based_on, *rules.split("; ")])) if rules else VARIANTS[slug]
    play = (sentence for point in the_play(game) for sentence in point)
    return " ".join(map(str, [the_goal(game), *the_deal(game), *play, *the_score(game)]))


# The game, its house rules, and the words that are there | and that are not.
PAGES = [
    ("indian", "", "any suit but its own | of any suit:"),
    ("congress", "", "filled at once from the waste, or from the stock | reserve"),
    ("eagle-wing", "", "13 cards, all face down | top card of the reserve can be played"),
    ("american-toad", "", "20 cards, all face up | only its top card"),
    ("duchess", "", "first move must take the top card of a reserve | Any card of the reserve"),
    ("duchess", "", "moves onto another only as a whole | or the whole column"),
    ("martha", "", "never several together | The lowest cards"),
    ("fan", "", "Only a King may fill | any cards that it carries"),
    ("miss-milligan", "", "only when the stock has run out | reserve"),
    ("deuces", "", "built up from a 2 to an Ace | base rank"),
    ("double-freecell", "", "for 2 rounds in all | The Aces start"),
    ("grandfathers-clock", "", "shows that hour | Ace up to King"),
    ("bisley", "", "may meet at any rank | steps"),
    ("crescent", "", "the bottom card moves to the top | may meet"),
    ("sultan", "", "King of hearts on foundation 5 stays alone | whatever is there"),
    ("braid", "", "corner is filled at once from the braid | built up"),
    ("windmill", "", "built down from a King to an Ace | leave it for later"),
    ("napoleons-tomb", "", "centre foundation is built down from a 6 to an Ace | follows"),
    ("osmosis", "", "already lies in the foundation just before | one rank above or below"),
    ("picture-gallery", "", "row 3 they are 2, 5, 8 and Jack | cannot move a card onto"),
    ("all-in-a-row", "", "very first may be any | starts the foundation"),
    ("baroness", "", "2 cards over, which go one each to the reserves | first 2 columns"),
    ("addiction", "", "gaps may fall anywhere | a gap after each row"),
    ("trefoil", "merci = true", "merci. It is allowed only after the last redeal | own rules"),
    ("fan", "merci = true", "This is the merci | last redeal"),
    ("crescent", 'crossing = "both-ways"', "may cross | Nothing comes back"),
    ("windmill", 'crossing = "to-the-centre"', "must then come from elsewhere | may come back"),
    ("braid", "chooses_direction = false", "built up in one suit | You choose"),
    ("carpet", "refills_from_waste = true", "filled at once from the waste | leave it for later"),
    ("napoleons-tomb", "place_for_rank = 6", "takes only a 6 | The 4 places"),
    ("picture-gallery", "refills_reserves = false", "takes any one card | filled at once"),
    ("miss-milligan", "pocket_returns_whole = true", "only all together | One or more"),
    ("eagle-wing", "builds = false", "cannot build | A card goes on"),
    ("four-seasons", 'spaces_from = "waste"', "must come from the waste | another pile"),
    ("duchess", 'spaces_from = "reserves-at-once"', "before any other move | only when no reserve"),
    ("klondike", 'foundation_build = "any-suit"', "up to King, in any mix | in one suit"),
    ("limited", 'lift = "run"; runs_need_room = true', "doubles for each empty column | cells"),
    ("beleaguered-castle", "cells = 1", "The free cell starts empty | free cells"),
    ("canfield", "face_up = true", "13 cards, all face up | only its top card"),
    ("klondike", "face_up = true", "The stock is face up too | top card lies face up beside it"),
    ("klondike", "face_up = true; hides_stock = true", "are the stock | face up too"),
    (
        "canfield",
        "refills_by_choice = true",
        "click the stock to deal its next card there | filled at once from the waste",
    ),
    ("black-hole", "cells = 1", "which can be played from there | Click a top card"),
    ("giza", 'goal = "columns-cleared"', "no card is left outside the reserves | table is cleared"),
    ("accordion", "jumps_forward = true", "the third after it | own rules"),
    ("klondike", "passes = 1", "never falls below 0 | Turning the waste over"),
    ("", 'depths = 3; stock = "draw"; reserves = 3; reserve_depth = 4', "3 reserves of 4 | all of"),
    ("", 'depths = 3; stock = "draw"; foundations = "both-ends"', "8 foundations start | with a"),
]


@pytest.mark.parametrize(("slug", "rules", "words"), PAGES, ids=[f"{s} {r}" for s, r, _ in PAGES])
def test_a_page_tells_the_rule(slug, rules, words):
    page, (said, unsaid) = page_of(slug, rules), words.split(" | ")
    assert said in page
    assert unsaid not in page


def test_piles_have_the_names_that_their_players_use():
    names = {
        ("miss-milligan", "r1"): "pocket",
        ("braid", "r1"): "braid",
        ("braid", "t4"): "corner 4",
        ("braid", "t5"): "place 5",
        ("windmill", "t3"): "sail 3",
        ("windmill", "f1"): "centre foundation",
        ("picture-gallery", "t17"): "row 3, place 1",
        ("crescent", "t16"): "pile 16",
        ("canfield", "r1"): "reserve",
    }
    assert {key: str(pile_name(VARIANTS[key[0]], key[1])) for key in names} == names
