"""Boards with ?? for the cards that are not known: reading them, and estimating."""

import re
from functools import reduce
from random import Random

import pytest

from tests.variants.test_commands import run
from tests.variants.test_fair_player import KlondikeByHand
from tests.variants.test_no_peeking import GAMES, HIDING
from variants import VARIANTS
from variants.boards import BoardError, read_board, read_with_unknowns, write_board
from variants.dealing import ONE_DECK
from variants.moves import DEAL
from variants.rules.unseen import rearranged
from variants.solver import forecasting
from variants.solver.answers import Forecast
from variants.solver.fair.player import fair_line
from variants.solver.forecasting import forecast
from variants.words.forecasts import Odds, chance_in_words

KLONDIKE = VARIANTS["klondike"]
WITH_CARDS_DOWN = [game for game in GAMES if not game.will_shuffle(game.deal(1))]


def as_seen(variant, deal=1):
    return re.sub(r"\b[2-9atjqk][cdhs]\b", "??", write_board(variant, variant.deal(deal)))


def reread(variant, text):
    return write_board(variant, *read_with_unknowns(variant, text))


SEEN = as_seen(KLONDIKE)
STOCK = " ".join(["??"] * 24)
COLUMNS = "\n".join(line[4:] for line in SEEN.splitlines()[:7])
ROWS = """\
QH ?? ?? ?? ?? ?? ??
   TS ?? ?? ?? ?? ??
      {} ?? ?? ?? ??
         {} ?? ?? ??
            {} ?? ??
               {} ??
                  {}
""".format(*(KLONDIKE.deal(1).top(f"t{n}") for n in range(3, 8)))


@pytest.fixture
def few_trials(monkeypatch, compiled_solver):
    monkeypatch.setattr(forecasting, "TRIALS", 4)
    monkeypatch.setattr(forecasting, "TRIALS_BY_REFEREE", 0)


@pytest.mark.parametrize("slug", HIDING)
def test_the_cards_that_are_not_listed_are_the_unknown_ones(slug):
    variant, deal = VARIANTS[slug], VARIANTS[slug].deal(1)
    position, unknown = read_with_unknowns(variant, text := as_seen(variant))
    assert write_board(variant, position, unknown) == text
    filled = sorted(c[:2] for cards in position.values() for c in cards if c.id in unknown)
    assert filled == sorted(c[:2] for cards in deal.values() for c in cards if not c.face_up)


@pytest.mark.parametrize(
    "typed",
    [
        *(SEEN.replace("??", mark) for mark in ["<??>", "?", "[??]", "(?)", "XX", "xx", "¿?"]),
        SEEN.replace("?", "\uff1f").replace(" ", "\u3000"),
        SEEN.replace(" ??", ",??"),
        SEEN.lower(),
        *(SEEN.replace(STOCK, many) for many in ["??x24", "?? \u00d7 24", "24x??", "?*20 ??x4"]),
        f"My game\nStock: {STOCK}\n{COLUMNS}\nWhat now??",
        f"Talon:??x24\n{COLUMNS.replace('??', '<??>')}\nAny ideas ?",
        f"Stock: ??x24\n{ROWS}",
    ],
    ids=lambda typed: "",
)
def test_unknown_cards_may_be_typed_in_many_ways(typed):
    assert reread(KLONDIKE, typed) == SEEN


@pytest.mark.parametrize("written", ["7h", "<7H>"])
def test_a_face_down_card_that_is_known_keeps_its_place(written):
    typed = SEEN.replace("t2: ??", f"t2: {written}")
    assert reread(KLONDIKE, typed) == SEEN.replace("t2: ??", "t2: 7h")


def test_the_end_of_a_partly_known_stock_that_comes_next_is_named():
    remarks = []
    read_with_unknowns(KLONDIKE, SEEN.replace("s: ??", "Stock: 4H"), remarks.append)
    read_with_unknowns(KLONDIKE, SEEN.replace("s: ", "Stock: "), remarks.append)
    assert remarks == ["The stock was read with an unknown card on top, to be dealt next."]


@pytest.mark.parametrize(
    ("slug", "old", "new", "message"),
    [
        ("klondike", "?? TS", "?? ??", "Line 2: nothing covers the top card of t2"),
        ("klondike", "?? TS", "TS ??", "Line 2: nothing covers the top card of t2"),
        ("klondike", "t3: ??", "t3: 7H", r"Line 3: \?\? is a face-down card, .* one in t3"),
        ("klondike", r" \?\?\nw:", "\nw: ??", "Line 13: these cards lie face up"),
        ("klondike", "f1:", "f1: ??", "Line 8: these cards lie face up"),
        ("klondike", "s: ??", "s:", r"not listed: 45\. Cards given as \?\?: 44"),
        ("klondike", "s: ??", "s: ??x2", r"not listed: 45\. Cards given as \?\?: 46"),
        ("klondike", "TS", "QH", "Line 2: the Queen of hearts .* appears twice"),
        ("klondike", "TS", "T?", r'Line 2: "T\?" is not a card'),
        ("klondike", "s: ??", "s:" + " ??x999" * 30, "too large"),
        ("freecell", "JD", "??", "Line 1: these cards lie face up"),
        ("golf", r"t1: \w\w", "t1: ??", "Line 1: these cards lie face up"),
        ("tripeaks", r"t28: \w\w", "t28: ??", "nothing covers the top card of t28"),
        ("canfield", r"\?\? \w\w\n", "?? ??\n", "nothing covers the top card of r1"),
        ("pyramid", r"\?\? \w\w\n", "?? ??\n", "nothing covers the top card of s"),
    ],
    ids=lambda value: value[:20],
)
def test_a_misplaced_or_miscounted_unknown_card_is_explained(slug, old, new, message):
    pattern = old if "\\" in old else re.escape(old)
    with pytest.raises(BoardError, match=message):
        read_with_unknowns(VARIANTS[slug], re.sub(pattern, new, as_seen(VARIANTS[slug]), count=1))


def test_a_reader_that_needs_every_card_is_given_none_that_is_made_up():
    with pytest.raises(BoardError, match="checked, but not played"):
        read_board(KLONDIKE, SEEN)


@pytest.mark.usefixtures("few_trials")
@pytest.mark.parametrize(
    "variant", [*WITH_CARDS_DOWN, KlondikeByHand()], ids=lambda variant: variant.slug
)
def test_the_answer_ignores_the_filling_and_stops_at_the_first_unknown_card(variant):
    position, unknown = read_with_unknowns(variant, as_seen(variant, 3))
    found = forecast(variant, position, unknown)
    other = rearranged(position, Random(1), knows_stock=False)
    assert forecast(variant, other, unknown) == found
    for made, move in enumerate(found.line, 1):
        other = variant.play(other, move)
        is_shown = any(c.face_up and c.id in unknown for cards in other.values() for c in cards)
        if is_shown:
            assert made == len(found.line)
            return
    assert not fair_line(variant, other, knows_stock=False)


@pytest.mark.usefixtures("compiled_solver")
@pytest.mark.parametrize(
    ("stock", "line", "wins", "trials"),
    [
        ("?? ?? ??", "deal", 3, 6),
        ("?? ?? kd", "deal deal", 1, 2),
        ("?? ?? 8h", "deal deal", 0, 2),
    ],
)
def test_trials_move_only_the_unknown_cards(stock, line, wins, trials):
    """If the 4 of hearts is dealt before the 8, playing every card that fits wins."""
    golf = VARIANTS["golf"]
    waste = [code for code in map(str, ONE_DECK) if code not in ("7S", "5S", "4H", "8H", "KD")]
    board = f"t1: 7S 5S\ns: {stock}\nw: {' '.join(waste)}"
    found = forecast(golf, *read_with_unknowns(golf, board))
    assert found == Forecast.from_stored(f"{wins} {trials} {line}".split())


def test_a_game_with_a_rule_of_its_own_is_estimated_too():
    variant, deal = KlondikeByHand(), KLONDIKE.deal(1)
    home = "Foundations: C-K D-K H-K S-9\n"
    found = forecast(variant, *read_with_unknowns(variant, home + "t1: ?? TS\nt2: ?? JS"))
    assert (found.wins, found.trials) == (2, 2)
    hurried = forecast(variant, *read_with_unknowns(variant, SEEN), seconds=0)
    assert variant.play(deal, hurried.line[0])
    assert chance_in_words(hurried) == [Odds.NO_TIME()]


@pytest.mark.usefixtures("few_trials")
def test_a_listed_stock_is_known_and_an_unknown_one_is_turned_once():
    variant = VARIANTS["klondike"]
    deal = next(n for n in range(1, 500) if variant.legal_moves(variant.deal(n)) == [DEAL])
    seen = as_seen(variant, deal)
    assert forecast(variant, *read_with_unknowns(variant, seen)).line == (DEAL,)
    listed = seen.replace(STOCK, variant.deal(deal).describe()["s"])
    line = forecast(variant, *read_with_unknowns(variant, listed)).line
    assert any(str(move).startswith("w-") for move in line)


@pytest.mark.usefixtures("few_trials")
@pytest.mark.parametrize("flags", [[], ["--no-peeking"], ["--seconds", "0.001"]], ids=str)
def test_the_command_gives_the_best_move_and_an_estimate_but_no_verdict(flags, tmp_path, capsys):
    (board := tmp_path / "board.txt").write_text(SEEN)
    header, row = run("solve", "klondike", "--board", board, "--tsv", *flags).splitlines()
    name, verdict, _, line = row.split("\t")
    assert (header, name, verdict) == ("deal\tverdict\tcpu_ms\tline", "-", "unknown")
    reduce(KLONDIKE.play, line.split(), KLONDIKE.deal(1))
    chance = capsys.readouterr().err
    assert re.match(r"Estimated chance of a win: \d+%\.\n.* won \d of 4 trial games", chance)
    prose = run("solve", "klondike", "--board", board, *flags)
    assert prose.startswith(f"Best move: {line.split()[0]} ")
    assert prose.endswith(chance)
    assert "winnable" not in prose


@pytest.mark.parametrize(("wins", "percent"), [(0, 0), (1, 1), (124, 62), (199, 99), (200, 100)])
def test_a_chance_is_never_rounded_to_a_certainty(wins, percent):
    assert str(chance_in_words(Forecast((), wins, 200))[0]).endswith(f" {percent}%.")
