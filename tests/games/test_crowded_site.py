"""What other players have stored does not slow a page. tests/benchmarks/pages.py times it."""

import pytest
from django.db import connection

from games.models import Player
from tests.games.public_pages import public_pages
from tests.long_record import add_games, add_winners

WINNERS = 300


def work_of(visitor, url):
    """In steps of SQLite's machine, which do not depend on how busy this one is."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        assert visitor.client.get(url, follow=True).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.one_database
@pytest.mark.soak
def test_no_page_reads_others_games_and_none_reads_a_days_winner_more_than_briefly(guest, solver):
    pages = public_pages(guest)
    for url in pages:
        guest.client.get(url, follow=True)  # which may store a visit, help or a verdict
    alone = {url: work_of(guest, url) for url in pages}
    add_games(Player.objects.create(guest_token="another"), 600)
    assert [url for url in pages if work_of(guest, url) > alone[url] + 500] == []
    add_winners(WINNERS)
    assert [url for url in pages if work_of(guest, url) > alone[url] + 50 * WINNERS] == []


@pytest.mark.one_database
def test_the_home_page_reads_no_more_of_a_longer_record(guest):
    player = guest.start().game.player
    add_games(player, 250)
    player.games.update(is_set_aside=True)
    before = work_of(guest, "/")
    add_games(player, 500)
    player.games.update(is_set_aside=True)
    assert work_of(guest, "/") < before + 500
