"""A page of each kind that anyone can ask for, by a player who has won today's Golf."""

from tests.games.puzzles.solving import PUZZLE, url_of
from tests.games.stats.winning import win_daily


def public_pages(visitor):
    won = win_daily(visitor, seconds=500).url
    visitor.client.post(f"{won}share/")
    link = visitor.client.post(f"{won}challenge/")["Location"]
    return [
        *("/", "/random/", "/games/", "/stats/", "/stats/golf/", "/settings/", "/accounts/"),
        *("/daily/", "/daily/golf/", "/daily/golf/calendar/", "/daily/golf/board/"),
        *("/play/golf/", "/play/klondike-vegas/1/", "/rules/golf/", "/learn/golf/"),
        *("/puzzles/", "/puzzles/daily/", "/puzzles/mistakes/", url_of(PUZZLE)),
        *("/progress/", "/make/", "/made/"),
        *("/challenges/", link, f"{link}results/", f"{link}race/1/"),
        *(won, f"{won}review/", f"{won}delete/", f"/replay/{visitor.game.replay_link.token}/?at=1"),
        *("/accounts/export/", "/sitemap.xml", "/healthz"),
    ]
