"""The shipped lessons, replayed through the rules and held against a listing of their own."""

import random
from functools import cache
from io import StringIO

import pytest
from django.core.management import call_command

from tests.positions import WINS, position_of
from variants import VARIANTS
from variants.assists.ideas import Idea, idea_for, merits
from variants.assists.move_kinds import kind_of_move
from variants.moves import DEAL, Pair
from variants.seeds import lessons
from variants.seeds.finding_lessons import MOST_DEALS, topics_of
from variants.solver import solve
from variants.stocks import DealRound, DealToReserves, Draw

EXAMPLES = lessons.shipped()
ONLY_PARKED = "calculation", "sir-tommy", "carpet", "sultan", "braid", "napoleons-tomb"
WHOLE_COLUMNS = "canfield", "storehouse", "american-toad", "duchess"
STAY_FULL = "accordion", "windmill"  # whichever card moves


@cache
def steps_of(slug):
    return [example.step(VARIANTS[slug]) for example in EXAMPLES[slug]]


def highest(position):
    return max(len(cards) for pile, cards in position.items() if pile[0] == "f")


def looks_like(variant, position, move):
    """What an onlooker would say of a move, from the cards alone."""
    if move == DEAL:
        return "turn over" if "w" in position and not position["s"] else "stock"
    piles = (move.first, move.second) if isinstance(move, Pair) else (move.source,)
    after, landing = variant.play(position, move), variant.landing(position, move)
    if after.base != position.base:
        return "base"
    if variant.slug == "braid" and highest(position) < highest(after) == 2:
        return "direction"
    if landing[0] == "r":
        return "to r"
    if variant.slug in WHOLE_COLUMNS and landing[0] == "t" and not position[landing]:
        return "space"
    if spare := next((pile[0].replace("s", "w") for pile in piles if pile[0] != "t"), None):
        is_heaped = variant.slug in ONLY_PARKED and landing[0] == "t"
        return "heap" if is_heaped else f"from {spare}"
    if isinstance(move, Pair):
        return "pair"
    if (
        len(position[move.source]) == move.count
        and after[move.source]
        and variant.slug not in STAY_FULL
    ):
        return "refill"
    card, under = position[move.source][-move.count], position.top(landing)
    if variant.slug == "osmosis":
        return "first row" if landing == "f1" else "later row" if under else "new row"
    if variant.slug in ("bisley", "crescent") and landing[0] == "f":
        return "from the Ace" if int(landing[1]) % 2 else "from the King"
    if variant.slug in ("windmill", "napoleons-tomb"):
        return "centre" if landing == "f1" else "corner"
    if variant.slug in ("gaps", "addiction"):
        return "two" if card.rank == 2 else "gap"
    if variant.slug == "accordion":
        return f"jump {int(move.source[1:]) - int(move.target[1:])}"
    is_corner = under and {card.rank, under.rank} == {1, 13}
    if move.target[0] != "t":
        return "corner" if is_corner and variant.description.sole_target else f"to {move.target[0]}"
    if not under or move.count > 1:
        return "several" if under else "space"
    return "corner" if is_corner else f"build {card.rank - under.rank}"


def kinds_met_in_play(variant):
    """Among all the legal moves along a recorded win and a few random games."""
    (deal, line), chance, met = WINS[variant.slug], random.Random(1), set()
    positions = [variant.deal(deal)]
    for move in line:
        positions.append(variant.play(positions[-1], move))
    for deal in range(1, 4):
        positions.append(variant.deal(deal))
        for _ in range(15):
            if moves := variant.legal_moves(positions[-1]):
                positions.append(variant.play(positions[-1], chance.choice(moves)))
    for position in positions:
        met |= {looks_like(variant, position, move) for move in variant.legal_moves(position)[:12]}
    return met


@pytest.mark.parametrize("slug", VARIANTS)
def test_every_kind_of_move_is_shown_once_and_then_an_idea(slug):
    variant, (*steps, _) = VARIANTS[slug], steps_of(slug)
    shown = [looks_like(variant, step.before, step.move) for step in steps]
    assert len(shown) == len(set(shown))
    assert kinds_met_in_play(variant) <= set(shown)
    assert [example.topic for example in EXAMPLES[slug]] == topics_of(variant)
    assert [kind_of_move(variant, step) for step in steps] == topics_of(variant)[:-1]
    assert len({step.before for step in steps_of(slug)}) == len(steps) + 1


@pytest.mark.parametrize(
    ("slug", "topics"),
    [
        ("gaps", "gap row_start deal"),
        ("la-belle-lucie", "home build deal"),
        ("windmill", "home other_home draw from_waste"),
        ("osmosis", "home next_home rank_above draw from_waste turn_over"),
        ("braid", "direction home from_reserve refill draw from_waste park turn_over"),
        ("miss-milligan", "home build group to_reserve from_reserve space deal"),
        ("klondike", "home build group space draw from_waste turn_over take_back"),
        ("canfield", "home build corner group from_reserve refill space draw from_waste turn_over"),
    ],
)
def test_the_order_is_a_teachers(slug, topics):
    assert [example.topic for example in EXAMPLES[slug]] == [*topics.split(), "idea"]


@pytest.mark.parametrize("slug", VARIANTS)
def test_no_redeal_is_shown_while_a_card_can_move(slug):
    variant = VARIANTS[slug]
    redeals = [s for s in steps_of(slug) if s.move == DEAL]
    is_redeal = not isinstance(variant.stock, Draw | DealRound | DealToReserves)
    assert not (is_redeal and any(variant.card_moves(step.before) for step in redeals))


@pytest.mark.parametrize("slug", VARIANTS)
def test_the_idea_is_shown_on_a_move_that_follows_it_better_than_another(slug):
    step = steps_of(slug)[-1]
    found = merits(VARIANTS[slug], step.before)
    assert found[step.move] == max(found.values()) > min(found.values())


@pytest.mark.parametrize(
    ("slug", "idea", "piles", "expected"),
    [
        ("spider", "IN_SUIT", {"t1": "2C 7H", "t2": "8H", "t3": "8S"}, {"t1-t2": 1, "t1-t3": 0}),
        ("golf", "CHAIN", {"w": "5C", "t1": "7D 6H", "t2": "4S"}, {"t1-w": 2, "t2-w": 1}),
        (
            "gaps",
            "LIVE_GAP",
            {"t2": "5C", "t3": "2H", "t5": "KC", "t6": "2S"},
            {"t3-t1": 1, "t6-t1": 0},
        ),
        ("sir-tommy", "IN_REVERSE", {"w": "5C", "t1": "6H", "t2": "4S"}, {"w-t1": 1, "w-t2": 0}),
        ("canfield", "RESERVE", {"r1": "5C", "w": "5S", "t1": "6H"}, {"r1-t1": 1, "w-t1": 0}),
        ("yukon", "DIG", {"t1": "2c 3c 5C", "t2": "4c 5S", "t3": "6H"}, {"t1-t3": 2, "t2-t3": 1}),
        (
            "pyramid",
            "UNCOVER",
            {"t16": "2C", "t22": "6C", "t23": "7C", "t28": "7H"},
            {"t22+t23": 1, "t22+t28": 0},
        ),
        ("freecell", "SPACE", {"t1": "5C", "t2": "9D 5S", "t3": "6H"}, {"t1-t3": 1, "t2-t3": 0}),
        (
            "cruel",
            "NEXT_HOME",
            {"t1": "AC 5C", "t2": "6C", "t3": "3H 8S", "t4": "9S"},
            {"t1-t2": 1, "t3-t4": 0},
        ),
        ("carpet", "MAKE_ROOM", {"t1": "AC", "w": "AH"}, {"t1-f": 1, "w-f": 0}),
        ("congress", "REFILL", {"t1": "AC", "t2": "5C AH", "w": "9S"}, {"t1-f": 1, "t2-f": 0}),
        ("picture-gallery", "CLEAR_WRONG", {"t1": "3C", "t2": "4C"}, {"t1-t9": 1, "t2-t3": 0}),
        ("nestor", "LEVEL", {"t1": "2C 5C", "t2": "3C 5S", "t3": "5H"}, {"t1+t2": 1, "t1+t3": 0}),
        ("accordion", "CHOICES", {"t1": "5H", "t2": "5C", "t3": "9C"}, {"t2-t1": 1, "t3-t2": 0}),
    ],
)
def test_an_idea_measures_what_it_says(slug, idea, piles, expected):
    found = merits(VARIANTS[slug], position_of(slug, **piles))
    assert idea_for(VARIANTS[slug]) is Idea[idea]
    assert expected.items() <= {str(move): merit for move, merit in found.items()}.items()


def test_every_example_is_from_a_deal_that_the_command_tries():
    assert max(example.deal for lesson in EXAMPLES.values() for example in lesson) <= MOST_DEALS


@pytest.mark.usefixtures("compiled_solver")
def test_the_command_renews_one_lesson_from_wins_and_keeps_the_rest(tmp_path):
    path, variant = tmp_path / lessons.FILE, VARIANTS["la-belle-lucie"]
    lessons.write(path, {"golf": EXAMPLES["golf"]})
    call_command("lessons", variant.slug, folder=tmp_path, stderr=StringIO())
    made = lessons.read(path)
    assert made["golf"] == EXAMPLES["golf"]
    assert [example.topic for example in made[variant.slug]] == ["home", "build", "deal", "idea"]
    for example in made[variant.slug]:
        assert solve(variant, example.step(variant).after, states=10**6).line
