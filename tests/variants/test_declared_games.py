"""Declarations that no game on offer puts together. Each of these once went wrong."""

from dataclasses import replace
from functools import reduce

import pytest

from tests.positions import position_of, up_to
from tests.variants.test_random_games import assert_one_set_of_rules
from variants import VARIANTS
from variants.building import Build, Lift
from variants.cards import Card
from variants.dealing import Deal, in_rounds, one_each, take_out
from variants.layouts import columns_under_piles
from variants.moves import DEAL
from variants.position import Position
from variants.rules.safe_cards import safe_move
from variants.solver import solve
from variants.solver.solving import BY_REFEREE, search_for
from variants.stocks import Draw, RedealFans, Regather
from variants.words.rules_page import the_play


def changed(slug, columns=None, **declared):
    base = type(VARIANTS[slug])

    def lay_out(self, pack):
        deal = base.lay_out(self, pack)
        return replace(deal, columns=in_rounds(sum(deal.columns, ()), columns=columns))

    return type("Changed", (base,), ({"lay_out": lay_out} if columns else {}) | declared)()


def homes(ranks):
    return {f"f{n}": up_to(r + s) for n, (r, s) in enumerate(zip(ranks, "CDHS", strict=True), 1)}


def on_table(variant, **piles):
    position = position_of(variant.slug, **piles)
    return Position({pile: position[pile] for pile in variant.piles})


def test_a_card_is_not_safe_while_one_taken_back_could_need_it():
    variant = changed("klondike", columns=2, wraps=True)
    position = on_table(variant, t1="qc QH", t2="qs qd KH KD KS", s="kc", **homes("JJJJ"))
    assert safe_move(variant, position) is None
    assert solve(variant, position).verdict == "winnable"


def test_a_card_is_not_safe_while_its_guest_could_carry_a_stranger():
    variant = changed("fortress", lift=Lift.RUN, run_build=Build.ANY_SUIT)
    assert safe_move(variant, on_table(variant, t1="5H", **homes("AA4A"))) is None
    assert safe_move(VARIANTS["fortress"], on_table(variant, t1="5H", **homes("AA4A")))


def ending(variant, base=1, **piles):
    """The piles as given, and every other card at home."""
    table = {p: tuple(map(Card.parse, piles.get(p, "").split())) for p in variant.piles}
    in_play = {card[:2] for cards in table.values() for card in cards}
    for home, suit in zip(variant.foundations, "CDHS", strict=True):
        faces = (((base + n - 1) % 13 + 1, suit) for n in range(13))
        table[home] = tuple(Card(*face) for face in faces if face not in in_play)
    return Position(table, base=base)


def with_reserve(columns, reserves=1):
    def lay_out(self, pack):
        return Deal(in_rounds(pack[reserves:], columns=columns), reserves=one_each(pack[:reserves]))

    return lay_out


def test_a_card_is_not_safe_while_taking_back_could_uncover_a_host():
    declared = {"build": Build.SAME_COLOUR, "kings_only": True, "takes_back": True}
    variant = changed("somerset", lay_out=with_reserve(3), **declared)
    position = ending(variant, base=12, t1="TH JH", t2="TD TC", t3="JS JD", r1="TS JC")
    assert safe_move(variant, position) is None
    assert solve(variant, position).verdict == "winnable"


def test_a_card_is_not_safe_while_its_refill_could_cover_a_pile():
    declared = {"refills_from_reserve": True, "covered_by": {"t3": ["r1", "t2"]}, "refills": False}
    variant = changed("somerset", lay_out=with_reserve(3), **declared)
    position = ending(variant, t1="KH", t2="KC", t3="QD", r1="KD")
    assert solve(variant, variant.play(position, "t2-f")).verdict == "unwinnable"
    assert safe_move(variant, position) is None
    assert solve(variant, position).verdict == "winnable"


def test_the_base_card_is_not_safe_while_the_last_card_could_need_it():
    variant = changed("fortress", either_way=False)
    position = ending(variant, base=7, t1="6H 5H 4H 3H 2H AH KH QH JH TH 9H 8H 7H")
    assert safe_move(variant, position) is None


def test_a_reserve_counts_among_the_hosts_of_a_waste():
    def lay_out(self, pack):
        return Deal([pack[3:]], reserves=[pack[:1]], waste=pack[1:2], stock=pack[2:3])

    variant = changed("golf", lay_out=lay_out, layouts=lambda self: columns_under_piles(self.slots))
    piles = {"t1": "7C", "r1": "6C", "s": "5c", "w": "KC"}
    position = Position({pile: (Card.parse(code),) for pile, code in piles.items()})
    assert solve(variant, position).verdict == "winnable"


@pytest.mark.parametrize("stock", [Regather(), RedealFans(2), RedealFans(2, fan=9)], ids=repr)
@pytest.mark.parametrize("slug", ["freecell", "yukon", "simple-simon"])
def test_a_redeal_keeps_every_card_and_shows_it(slug, stock):
    variant = changed(slug, stock=stock)
    position = variant.play(variant.deal(1), DEAL)
    cards = [card for column in variant.columns for card in position[column]]
    assert len(set(cards)) == 52
    assert all(card.face_up for card in cards)
    assert_one_set_of_rules(variant, position)


def test_the_page_says_when_a_redeal_makes_larger_lots():
    variant = changed("freecell", stock=Regather())
    position = variant.play(variant.deal(1), DEAL)
    assert [len(position[column]) for column in variant.columns] == [7] * 7 + [3]
    assert "If that would leave cards over, each column gets more." in [
        str(sentence) for point in the_play(variant) for sentence in point
    ]


def test_twins_dealt_home_go_to_a_foundation_each():
    def lay_out(self, pack):
        aces, rest = take_out(pack, 1)
        return Deal(in_rounds(rest[:40], columns=10), aces, stock=rest[40:], waste=())

    variant = changed("forty-thieves", lay_out=lay_out)
    assert [variant.deal(1).describe()[home] for home in variant.foundations] == [
        f"A{suit}" for suit in "CCDDHHSS"
    ]


def test_an_inherited_score_counts_the_games_own_stock():
    variant = changed("klondike", stock=Draw(cards=2, passes=None))
    start = variant.deal(1)
    assert not reduce(variant.play, [DEAL] * 12, start)["s"]
    assert variant.scoring.drawn == 2
    assert VARIANTS["klondike"].scoring.drawn == 1


def test_more_moves_than_the_compiled_list_holds_are_left_to_the_referee():
    assert search_for(changed("gypsy", columns=24, lift=Lift.ANY_GROUP)) == BY_REFEREE
    assert BY_REFEREE not in map(search_for, VARIANTS.values())
