"""The offline search for wins."""

from functools import cache

import numpy as np
import pytest

from tests.positions import position_of
from variants import VARIANTS
from variants.autoplay import forced_move
from variants.cards import KING
from variants.moves import DEAL, Transfer
from variants.solver.wins import encoding, find_win, records, small_beam
from variants.solver.wins.tactics import tactics_for
from variants.solver.wins.trimming import trimmed, without_cycles

SPIDERS = ["spider-1-suit", "spider-2-suits", "spider"]
QUICK = ["pyramid", "monte-carlo", "golf", "tripeaks"]
GAMES = ["klondike", "klondike-draw-3", "yukon", "forty-thieves", *SPIDERS, *QUICK]


@cache
def wins(slug):
    """The first three wins, by deal."""
    rules, found = VARIANTS[slug], {}
    for deal in range(1, 31):
        if len(found) < 3 and (win := find_win(rules, rules.deal(deal))):
            found[deal] = win
    assert len(found) == 3
    return found


def positions_along(rules, deal, line):
    positions = [rules.deal(deal)]
    for move in line:
        positions.append(rules.play(positions[-1], str(move)))
    return positions


@pytest.mark.parametrize("slug", GAMES)
def test_a_line_wins_at_its_last_move_and_repeats_no_position(slug):
    rules = VARIANTS[slug]
    for deal, win in wins(slug).items():
        positions = positions_along(rules, deal, win.line)
        assert rules.is_won(positions[-1])
        assert not rules.is_won(positions[-2])
        assert len(set(positions)) == len(positions)


@pytest.mark.parametrize("slug", GAMES)
def test_the_search_repeats_exactly(slug):
    rules = VARIANTS[slug]
    deal = min(wins(slug))
    assert find_win(rules, rules.deal(deal)) == wins(slug)[deal]


@pytest.mark.parametrize("slug", GAMES)
def test_states_tell_deals_apart(slug):
    assert len({win.states for win in wins(slug).values()}) > 1


@pytest.mark.parametrize("slug", SPIDERS)
def test_a_finished_suit_leaves_at_once(slug):
    rules = VARIANTS[slug]
    for deal, win in wins(slug).items():
        for position, move in zip(positions_along(rules, deal, win.line), win.line, strict=False):
            assert forced_move(rules, position) in (None, move)
        assert sum(str(move).endswith(f"-fx{KING}") for move in win.line) == 8


@pytest.mark.parametrize(
    ("slug", "piles"),
    [
        ("golf", {"t1": "QH", "w": "KS"}),
        ("monte-carlo", {"t1": "2H", "t2": "3H", "t3": "2S", "t4": "3S"}),
    ],
)
def test_a_lost_position_has_no_win(slug, piles):
    rules = VARIANTS[slug]
    assert find_win(rules, position_of(slug, **piles)) is None


def test_a_line_that_does_not_win_is_never_returned(monkeypatch):
    monkeypatch.setattr(small_beam, "search", lambda puzzle: ([], 1))
    with pytest.raises(AssertionError, match="does not win"):
        find_win(VARIANTS["pyramid"], VARIANTS["pyramid"].deal(1))


def test_a_game_with_cells_is_refused():
    with pytest.raises(ValueError, match="No search for wins fits freecell"):
        find_win(VARIANTS["freecell"], VARIANTS["freecell"].deal(1))


def test_trimming_drops_a_move_there_and_back():
    rules = VARIANTS["yukon"]
    deal, win = next(iter(wins("yukon").items()))
    positions = positions_along(rules, deal, win.line)
    # With few cards left, a King can wander to an empty column and return.
    source = win.line[-1].source
    space = next(column for column in rules.columns if column != source)
    line = [*win.line[:-1], Transfer(source, space), Transfer(space, source), win.line[-1]]

    ids = encoding.card_ids(rules, positions[0])
    targets = {"f": records.HOME} | {column: n for n, column in enumerate(rules.columns)}
    moves = [
        (ids.index(position[move.source][-move.count].id), targets[move.target], 0)
        for position, move in zip(positions_along(rules, deal, line), line, strict=False)
    ]
    games = encoding.encode_game(rules, tactics_for(rules))
    start = encoding.encode_position(rules, games, positions[0])
    kept = trimmed(games, start, np.array(moves, records.MOVE))
    assert encoding.decode_line(rules, positions[0], kept) == win.line


def test_an_idle_pass_through_the_stock_is_cut():
    rules = VARIANTS["klondike"]
    deal, win = next(iter(wins("klondike").items()))
    position = rules.deal(deal)
    idle_pass = [DEAL] * (len(position["s"]) + 1)
    assert without_cycles(rules, position, idle_pass + win.line) == win.line
