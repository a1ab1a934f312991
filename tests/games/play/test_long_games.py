"""Nothing replays a long game from its start. Moves played are counted, in place of time."""

from itertools import islice

import pytest
from django.core.management import call_command

from games.models import Checkpoint, Game
from games.play.checkpoints import STRIDE, replay
from tests.positions import after, endless_inputs
from variants import VARIANTS, seeds
from variants.assists.finishing import finishing_moves
from variants.rules.referee import Referee

pytestmark = pytest.mark.one_database

STEPS = 1000


@pytest.fixture
def long_game(guest, solver):
    guest.start("freecell", 1)
    inputs = endless_inputs()
    for _ in range(STEPS // 100):
        guest.send(*islice(inputs, 100))
    return guest


@pytest.fixture
def plays(monkeypatch):
    made, play = [], Referee.play
    monkeypatch.setattr(Referee, "play", lambda *given: made.append(given) or play(*given))
    return made


def test_undo_replays_less_than_a_stride(long_game, plays):
    long_game.send("undo")
    assert len(plays) < STRIDE
    long_game.send(*["undo"] * 99, "rewind 700")
    assert len(plays) < 5 * STRIDE
    game = long_game.game
    assert game.current == replay(game.variant, game.opening, game.steps[:700])


@pytest.mark.parametrize("page", ["replay", "review"])
@pytest.mark.parametrize("at", [0, STEPS - 1])
def test_a_frame_is_as_cheap_and_as_small_as_in_a_short_game(long_game, stranger, plays, page, at):
    def frame(visitor):
        url = f"{visitor.url}{page}/"
        return visitor.client.get(url, {"at": at}, headers={"HX-Request": "true"}).text

    short = frame(stranger.start("freecell", 1).send(*islice(endless_inputs(), 9)))
    frame(long_game)  # so that the solver has answered
    plays.clear()
    assert len(frame(long_game)) < len(short) * 1.03
    assert len(plays) < 2 * STRIDE


def test_a_branch_shares_the_checkpoints(long_game, plays):
    branch = long_game.client.post(f"{long_game.url}branch/", {"at": 900})["Location"]
    assert long_game.open(branch).send("undo").game.cursor == 899
    assert len(plays) < 2 * STRIDE


def test_missing_checkpoints_are_made_once(long_game, plays):
    Checkpoint.objects.all().delete()
    long_game.send("undo")
    plays.clear()
    long_game.send("undo")
    assert len(plays) < STRIDE


def test_a_checkpoint_of_other_moves_is_not_used(long_game):
    first_line = long_game.game.current
    long_game.send("restart").play("t2-c").send("undo", "undo")
    Checkpoint.objects.update(digest="of another line", position=long_game.game.start)
    assert long_game.send("undo", "redo").game.current == first_line


def test_checkpoints_go_with_their_game(long_game):
    stray = Checkpoint.objects.first()
    Game.objects.all().delete()
    assert not Checkpoint.objects.exists()
    stray.save()
    call_command("prune")
    assert not Checkpoint.objects.exists()


def test_the_search_for_finish_is_bounded(plays):
    variant, line = VARIANTS["forty-thieves"], seeds.winnable_deals("forty-thieves")[484].line
    position = after(variant.slug, 484, line[:210])
    plays.clear()
    assert (finishing_moves(variant, position), plays) == (None, [])

    first = next(
        n
        for n in range(211, len(line))
        if finishing_moves(variant, after(variant.slug, 484, line[:n]))
    )
    position = after(variant.slug, 484, line[:first])
    assert variant.is_won(replay(variant, position, map(str, finishing_moves(variant, position))))
