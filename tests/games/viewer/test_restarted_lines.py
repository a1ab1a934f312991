"""A line that Restart left can still be reviewed."""

import pytest

from games.play.history import MOST_RESTARTED_LINES
from tests.games.playing import Play
from tests.positions import LOST_AT_THIRD

pytestmark = pytest.mark.usefixtures("solver")
LOST = ["t3-c", "t2-c", "t5-c", "t2-c", "c2-t2", "t7-c", "t5-t2", "t8-t7", "t1-t8"]


@pytest.mark.parametrize("then", [[], ["t1-c"]])
def test_the_review_opens_on_the_lost_line(guest, then):
    guest.start("freecell", 1).play(*LOST).send("restart").play(*then)
    assert f"{guest.url}review/" in guest.client.get("/games/").text
    page = guest.client.get(f"{guest.url}review/")
    assert page.context["review"].steps == LOST
    assert "lost it</a>" in page.text


def test_each_try_has_its_review_and_can_be_played_on_from(lost):
    line = LOST_AT_THIRD[2]
    lost.send("restart").play(line[0]).send("restart").play(*line[:2])
    reviews = [lost.client.get(f"{lost.url}review/{number}") for number in ("1/", "2/", "3/", "")]
    assert [len(page.context["review"].steps) for page in reviews] == [4, 1, 2, 2]
    assert "Move 3 lost it" in reviews[0].text
    assert f'href="{lost.url}review/1/"' in reviews[-1].text
    assert lost.client.get(f"{lost.url}review/4/").status_code == 404
    branch = lost.client.post(f"{lost.url}branch/", {"line": 1, "at": 3})["Location"]
    assert lost.open(branch).game.played_steps == list(line[:3])


def test_only_the_latest_lines_are_kept():
    play = Play("golf")
    for length in range(1, MOST_RESTARTED_LINES + 2):
        for _ in range(length):
            play.send("click s")
        play.send("restart")
    assert [*map(len, play.game.restarted_lines)] == [*range(2, MOST_RESTARTED_LINES + 2)]
