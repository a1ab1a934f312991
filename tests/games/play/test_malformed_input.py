"""Whatever is thrown at the parsers, the answer is a refusal and never an error."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.soak import rounds
from variants import VARIANTS, IllegalMove
from variants.boards import BoardError, read_board, write_board

pytestmark = pytest.mark.soak

many = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=rounds(25, 100)
)

VERBS = "click|move|home|double|rewind|undo|redo|finish|restart"
INPUTS = st.text() | st.from_regex(rf"({VERBS})( [tfcsw]?\d{{0,3}}){{0,3}}", fullmatch=True)
MOVES = st.text() | st.from_regex(r"[tfcsw]\d{0,2}[-+][tfcsw]\d{0,2}(x\d{1,4})?", fullmatch=True)
FREECELL = VARIANTS["freecell"]
BOARD = "Foundations: H-0 C-0\nFreecells: - -\n" + write_board(FREECELL, FREECELL.deal(1))


@st.composite
def boards(draw):
    """A real board, with something spliced over part of it."""
    start = draw(st.integers(0, len(BOARD)))
    patch = draw(st.text(max_size=9) | st.text("AKT10CDHS♥:-, \n\t", max_size=30))
    return BOARD[:start] + patch + BOARD[start + draw(st.integers(0, 9)) :]


@pytest.mark.parametrize("slug", ["freecell", "klondike", "pyramid", "golf", "spider"])
@many
@given(inputs=st.lists(INPUTS, max_size=3))
def test_clicks(guest, slug, inputs):
    if not hasattr(guest, "game_id"):
        guest.start(slug)
    assert guest.post(guest.batch(*inputs)).status_code in (200, 400)


@many
@given(st.dictionaries(st.sampled_from(["game", "batch", "revision", "elapsed"]), st.text()))
def test_the_rest_of_a_batch(guest, fields):
    if not hasattr(guest, "game_id"):
        guest.start()
    assert guest.post(guest.batch("undo", **fields)).status_code in (200, 400)


@settings(max_examples=rounds(200, 500))
@given(st.sampled_from(list(VARIANTS.values())), MOVES)
def test_moves(variant, text):
    position = variant.deal(1)
    with suppress(IllegalMove):
        assert variant.play(position, text) != position


@settings(max_examples=rounds(100, 300))
@given(boards() | st.text())
def test_boards(text):
    with suppress(BoardError):
        assert sum(map(len, read_board(FREECELL, text).values())) == 52


@many
@given(boards() | st.text())
def test_pasted_boards(guest, text):
    reply = guest.client.post("/play/freecell/position/", {"board": text})
    assert reply.status_code in (200, 302)


@many
@given(st.text())
def test_query_strings(guest, text):
    if not hasattr(guest, "game_id"):
        guest.start()
    query = dict.fromkeys(["deal", "page", "variant", "result", "month", "at", "next"], text)
    for url in ("/play/golf/", "/games/", "/daily/golf/calendar/", f"{guest.url}replay/"):
        assert guest.client.get(url, query).status_code < 500
