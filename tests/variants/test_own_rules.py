"""Games written as docs/adding-a-game.md allows, which no tuned search was written for."""

import pytest

from tests.positions import WINS
from variants import VARIANTS, IllegalMove
from variants.assists.gestures import options_by_card
from variants.building import Build, Builder, Lift
from variants.dealing import Deal, in_rounds
from variants.families import pairing
from variants.families.adjacent_ranks import Golf, WasteBuilder
from variants.families.pairing import PairingGame
from variants.rules.safe_cards import safe_move
from variants.solver import solve
from variants.words.rules_page import the_play


class FortressByHand(Builder):
    slug, build = "by-hand", Build.SAME_SUIT

    def lay_out(self, pack):
        return Deal(columns=in_rounds(pack, columns=10))

    def column_objection(self, position, cards, column):
        card, target_card = cards[0], position.top(column)
        if target_card and (
            target_card.suit != card.suit or abs(target_card.rank - card.rank) != 1
        ):
            return "Build up or down in suit"
        return None


class RunsWithNoCells(Builder):
    slug, build, lift = "runs", Build.OTHER_COLOUR, Lift.RUN

    def lay_out(self, pack):
        return Deal(columns=in_rounds(pack, columns=8))


class FourteenOut(PairingGame):
    slug, layouts = "fourteen", pairing.FourteenOut.layouts

    def lay_out(self, pack):
        return Deal(columns=in_rounds(pack, columns=12))

    def match_objection(self, one, other, first, second):
        return None if first.rank + second.rank == 14 else "They must add up to 14"


class OnlyUpwards(WasteBuilder):
    slug, lay_out, layouts = "upwards", Golf.lay_out, Golf.layouts

    def followers(self, rank):
        return [rank % 13 + 1]


def test_an_overridden_objection_decides_what_is_listed_and_played():
    own, declared = FortressByHand(), VARIANTS["fortress"]
    deal, line = WINS["fortress"]
    position = own.deal(deal)
    for move in line[:40]:
        assert own.legal_moves(position) == declared.legal_moves(position)
        offered = {o.move for options in options_by_card(own, position).values() for o in options}
        assert offered == set(own.legal_moves(position))
        position = own.play(position, move)
    with pytest.raises(IllegalMove, match=r"^Build up or down in suit$"):
        own.play(own.deal(1), "t1-t2")


def test_nothing_that_reads_only_the_description_is_trusted_with_it():
    own, declared = FortressByHand(), VARIANTS["fortress"]
    verdicts = [
        (solve(own, own.deal(n), states=40).verdict, solve(declared, own.deal(n)).verdict)
        for n in range(1, 13)
    ]
    assert all(by_hand in ("unknown", truth) for by_hand, truth in verdicts)
    assert {"unwinnable", "winnable"} <= {truth for _, truth in verdicts}
    deal, line = WINS["fortress"]
    late = own.deal(deal)
    for move in line[:-25]:
        late = own.play(late, move)
    assert solve(own, late).verdict == "winnable"
    assert (safe_move(own, late), len(the_play(own))) == (None, 1)


@pytest.mark.parametrize("deal", [11, 38])
def test_runs_are_not_assumed_to_need_cells(deal):
    assert solve(RunsWithNoCells(), RunsWithNoCells().deal(deal)).verdict == "winnable"


def test_a_pairing_game_may_give_its_own_match():
    variant = FourteenOut()
    position = variant.deal(1)
    totals = {
        position.top(m.first).rank + position.top(m.second).rank
        for m in variant.legal_moves(position)
    }
    assert totals == {14}


def test_a_waste_builder_may_give_its_own_followers():
    variant = OnlyUpwards()
    for deal in range(1, 20):
        position = variant.deal(deal)
        wanted = position.top("w").rank % 13 + 1
        expected = [f"{c}-w" for c in variant.columns if position.top(c).rank == wanted]
        assert list(map(str, variant.legal_moves(position))) == [*expected, "deal"]
