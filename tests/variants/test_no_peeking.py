"""What `solve --no-peeking` promises. No move is pinned, as a better player may choose another."""

from functools import reduce
from itertools import islice
from random import Random

import pytest

from tests.representatives import for_each_mechanic
from tests.soak import rounds
from tests.variants.test_commands import run
from tests.variants.test_fair_player import KlondikeByHand
from variants import VARIANTS
from variants.boards import read_board, write_board
from variants.solver.fair.player import turns

pytestmark = pytest.mark.usefixtures("compiled_solver")

HIDING = [slug for slug, variant in VARIANTS.items() if variant.hides_cards(variant.deal(1))]
GAMES = [*map(VARIANTS.get, dict.fromkeys([*for_each_mechanic(HIDING), "klondike-draw-3"]))]


def played(slug, *arguments):
    header, *rows = run("solve", slug, *arguments, "--no-peeking", "--tsv").splitlines()
    assert header == "deal\tverdict\tcpu_ms\tline"
    return [(deal, verdict, line) for deal, verdict, _, line in (r.split("\t") for r in rows)]


def moves_from(variant, start):
    return (move for turn in turns(variant, start) for move in turn.line)


def sight(position):
    return {pile: [c.face_up and c[:2] for c in cards] for pile, cards in position.items()}


def differing_later(variant, start, moves, luck):
    """The start, with all that the moves do not show laid another way."""
    position, hidden = start, {c.id: c for cards in start.values() for c in cards if not c.face_up}
    for move in moves:
        position = variant.play(position, move)
        for card in (card for cards in position.values() for card in cards if card.face_up):
            hidden.pop(card.id, None)
    faces = dict(zip(hidden, luck.sample([*hidden.values()], len(hidden)), strict=True))
    piles = {p: tuple(faces.get(c.id, c)._replace(id=c.id) for c in start[p]) for p in start}
    is_unused = start.shuffle and position.shuffle == start.shuffle
    return start.with_piles(piles, shuffle=luck.getrandbits(31) if is_unused else None)


def test_each_line_is_legal_and_ends_as_its_verdict_says():
    verdicts = set()
    for slug, deals in [("klondike", "1-3"), ("golf", "21-23"), ("tripeaks", "1-6")]:
        variant = VARIANTS[slug]
        for deal, verdict, line in played(slug, "--deals", deals):
            end = reduce(variant.play, line.split(), variant.deal(int(deal)))
            assert verdict == ("won" if variant.is_won(end) else "lost")
            verdicts.add(verdict)
    assert verdicts == {"won", "lost"}


@pytest.mark.parametrize("slug", ["klondike-draw-3", "golf"])
def test_play_depends_on_neither_the_clock_nor_the_deals_before(slug, tmp_path):
    both = played(slug, "--deals", "1-2")
    assert played(slug, "--deals", "2,1", "--seconds", "0.001") == both[::-1]
    (board := tmp_path / "board.txt").write_text(run("deal", slug, "2"))
    assert played(slug, "--board", board) == [("-", *both[1][1:])]


def test_in_prose_it_counts_the_games_won_and_lost():
    *games, tally = run("solve", "golf", "--deals", "22,22", "--no-peeking").splitlines()
    assert games[0].startswith("Deal 22 was lost without peeking, after ")
    assert tally == "0 won, 2 lost"


@pytest.mark.parametrize("variant", [*GAMES, KlondikeByHand()], ids=lambda variant: variant.slug)
def test_boards_that_look_alike_get_the_same_moves_until_a_difference_shows(variant):
    luck, most = Random(variant.slug), rounds(16, 400)
    for deal in range(1, rounds(2, 4)):
        start = variant.deal(deal)
        moves = [*islice(moves_from(variant, start), most)]
        for shared in (0, len(moves) // 2):
            # As a board, so that its cards have other ids too.
            other = differing_later(variant, start, moves[:shared], luck)
            one, other = start, read_board(variant, write_board(variant, other))
            assert shared or other.describe() != one.describe() or other.shuffle != one.shuffle
            others = moves_from(variant, other)
            for made, move in enumerate(moves):
                if sight(one) != sight(other):
                    assert made > shared
                    break
                assert next(others, None) == move
                one, other = variant.play(one, move), variant.play(other, move)
