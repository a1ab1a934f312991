import random
from itertools import islice

import pytest

from tests.positions import position_of
from tests.representatives import for_each_mechanic
from tests.soak import only_in_full, rounds
from tests.variants.test_own_rules import FortressByHand, FourteenOut
from variants import VARIANTS
from variants.families.classic_builders import KlondikeDrawThree
from variants.families.two_decks import OneSuitSpider
from variants.moves import DEAL
from variants.rules.safe_cards import forced_move
from variants.rules.unseen import knows_stock, rearranged, unseen_cards
from variants.solver.fair.player import fair_line, play, turns


class OwnRule:
    def is_covered(self, position, pile):
        return False


class KlondikeByHand(OwnRule, KlondikeDrawThree):
    slug = "klondike-by-hand"


class SpiderByHand(OwnRule, OneSuitSpider):
    slug = "spider-by-hand"


BY_HAND = [FortressByHand(), FourteenOut(), KlondikeByHand()]
GAMES = [*map(VARIANTS.get, dict.fromkeys([*for_each_mechanic(), "klondike-draw-3"])), *BY_HAND]
# A network knows only positions like those of play, so this one has no space and a stock.
SPIDER = {f"t{n}": "K" + suit for n, suit in enumerate("SSHHCCD", 4)} | {
    "s": " ".join(rank + suit for rank in "a234569tjq" for suit in "shcd")
}
each_kind_of_game = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.slug)


def line_in(slug, *, knows_stock=True, **piles):
    line = fair_line(VARIANTS[slug], position_of(slug, **piles), knows_stock=knows_stock)
    return " ".join(map(str, line))


@each_kind_of_game
@pytest.mark.soak
@only_in_full
def test_its_lines_are_legal_and_never_circle(variant):
    for deal in range(1, rounds(2, 21)):
        asked = [turn[:2] for turn in islice(turns(variant, variant.deal(deal)), 1000)]
        assert len(set(asked)) == len(asked) < 1000


@each_kind_of_game
@pytest.mark.soak
def test_it_cannot_see_unseen_cards_and_stops_when_one_shows(variant):
    chance = random.Random(variant.slug)
    for position, knows, _ in islice(turns(variant, variant.deal(3)), 0, 60, 4):
        line = fair_line(variant, position, knows_stock=knows)
        alike = rearranged(position, chance, knows_stock=knows)
        assert fair_line(variant, alike, knows_stock=knows) == line
        cards, shuffle = unseen_cards(position, knows_stock=knows), position.shuffle
        is_last = len({card[:2] for card in cards}) == 1  # so it can be told from the others
        unseen = set() if is_last else {card.id for card in cards}
        for move in line[:-1]:
            position = variant.play(position, move)
            assert not any(c.face_up and c.id in unseen for p in position.values() for c in p)
            assert position.shuffle == shuffle
            assert not forced_move(variant, position)


@pytest.mark.parametrize(
    ("slug", "deals", "at_least"),
    [
        ("klondike", 10, 5),
        ("klondike-draw-3", 10, 2),
        ("spider-1-suit", 4, 3),
        ("yukon", 30, 10),
        ("freecell", 2, 1),
    ],
)
@pytest.mark.soak
def test_it_wins(slug, deals, at_least):
    variant = VARIANTS[slug]
    assert sum(play(variant, variant.deal(n + 1))[0] for n in range(deals)) >= at_least


@pytest.mark.parametrize(
    ("slug", "piles", "line"),
    [
        ("klondike", {"t1": "8S", "t2": "2c 3c 7H", "w": "7D"}, "t2-t1"),  # turns up a card
        ("klondike", {"t1": "2c 8S 7H", "t2": "3c 8C"}, ""),  # a mere shuffle
        ("klondike", {"t1": "2c 8S", "t2": "3c 6S", "w": "7H 4C"}, "deal deal w-t1 t2-t1"),
        ("klondike", {"t1": "2c 8S", "w": "7C 4C"}, ""),  # the next pass has nothing
        ("spider", SPIDER | {"t1": "2c 7H", "t2": "3c 8S", "t3": "4c 8H"}, "t1-t3"),  # in suit
        ("golf", {"t1": "KC 6H", "t2": "9C 8H", "w": "7S", "s": "2c"}, "t2-w t2-w deal"),
    ],
)
def test_it_prefers_useful_moves(slug, piles, line):
    assert line_in(slug, knows_stock=slug == "klondike", **piles) == line


def test_it_turns_a_stock_that_it_has_not_seen_through():
    piles = {"t1": "2c 8S", "s": "9c 4c"}
    assert line_in("klondike", knows_stock=False, **piles) == "deal"
    assert line_in("klondike", knows_stock=True, **piles) == ""


@pytest.mark.parametrize(
    "variant", [VARIANTS["spider-1-suit"], SpiderByHand()], ids=["compiled", "own"]
)
def test_it_splits_runs_to_fill_the_spaces_and_then_deals(variant):
    run, stock = "KS QS JS TS 9S 8S 7S", " ".join(["2s"] * 10)
    position = position_of("spider-1-suit", t1=run, t2=run, s=stock)
    *starters, last = fair_line(variant, position, knows_stock=False)
    for move in starters:
        position = variant.play(position, move)
    assert last == DEAL
    assert all(position[column] for column in variant.columns)


def test_a_card_played_from_the_stock_counts_as_seen():
    variant = VARIANTS["pyramid"]
    turns = ["deal"] * 22
    assert not knows_stock(variant, variant.deal(1), [*turns, "t22+s"])
    assert knows_stock(variant, variant.deal(1), [*turns, "t22+s", "s-f"])
