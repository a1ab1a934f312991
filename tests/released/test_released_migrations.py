"""Released migrations are never edited, and the two that import live modules keep their results."""

import hashlib
import json
import shutil
from datetime import date

import pytest
from django.conf import settings

from games.stats.daily import deal_on
from tests.released import FOLDER, SECRET_KEY
from tests.server import Server
from variants import VARIANTS

DIGESTS = {
    "games/accounts/migrations/0001_initial.py": "04de664be6805230",
    "games/accounts/migrations/0002_signed_up_from.py": "344c22f0d041ddd6",
    "games/challenges/migrations/0001_initial.py": "2555bce33f50ff05",
    "games/migrations/0001_initial.py": "d65c3aaf32a612a0",
    "games/migrations/0002_checkpoints_and_kept_lines.py": "aefd7be290803bda",
    "games/migrations/0003_days_of_old_wins.py": "7717886530e951b8",
    "games/migrations/0004_keep_shown_solutions_and_undone_wins.py": "48be25030534fdf7",
    "games/migrations/0005_score.py": "1354a60f74ea66ec",
    "games/puzzles/migrations/0001_initial.py": "fec03bb3223bb9c6",
}
ZONES = ["", "America/New_York", "America/Los_Angeles", "No/Such_Zone"]  # of the four players
OLD_WINS = [  # the day in June whose deal it is, when it was won, the setting, the day it gets
    (10, "06-11 04:30", "", 10),  # an evening in Los Angeles
    (10, "06-11 04:30", "America/New_York", 10),  # by a player who has since moved
    (10, "06-09 10:30", "", 10),  # just after midnight on Kiritimati
    (10, "06-11 12:30", "", 11),  # the 10th was over everywhere
    (1, "06-11 04:30", "America/Los_Angeles", 10),
    (1, "06-11 04:30", "No/Such_Zone", 11),
]
SCORES = {  # as release 0.2.0 gives them to the games of 0.1.0
    ("golf", 79),
    ("klondike", 270),
    ("klondike-draw-3", 225),
    ("spider", 440),
    ("spider-1-suit", 648),
    ("spider-2-suits", 440),
    ("tripeaks", 33),
    ("tripeaks", 63),
}


def add_golf(site, key, **fields):
    """A copy of a stored row, made into an unwon game of Golf."""
    start = json.dumps(VARIANTS["golf"].deal(5).to_json())
    fields = {"variant": "golf", "deal": 5, "start": start, "won_at": None} | fields
    fields |= {"id": f"{key:032}", "share_token": None}
    columns = [name for _, name, *_ in site.query("PRAGMA table_info(games_game)")]
    values = ", ".join("?" if name in fields else f'"{name}"' for name in columns)
    given = [fields[name] for name in columns if name in fields]
    site.query(f"INSERT INTO games_game SELECT {values} FROM games_game LIMIT 1", *given)


def stored(site, column, key):
    return site.query(f"SELECT {column} FROM games_game WHERE id = ?", f"{key:032}")[0][0]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("released"), SECRET_KEY=SECRET_KEY)
    shutil.copy(FOLDER / "0.1.0.sqlite3", site.folder / "patience.sqlite3")
    for player, zone in enumerate(ZONES, 1):
        chosen = json.dumps({"time_zone": zone})
        site.query("UPDATE games_player SET settings = ? WHERE id = ?", chosen, player)
    for key, (deal_of, won_at, zone, _) in enumerate(OLD_WINS):
        deal, player = deal_on("golf", date(2026, 6, deal_of)), ZONES.index(zone) + 1
        add_golf(site, key, deal=deal, won_at=f"2026-{won_at}:00", player_id=player)
    add_golf(site, 10, steps='["t7-w", "t7-w"]', cursor=2)
    add_golf(site, 11, steps='["nonsense"]', cursor=1)
    site.manage("migrate", "games", "0005", check=True)
    return site


@pytest.mark.parametrize("name", DIGESTS)
def test_a_released_migration_is_unchanged(name):
    text = (settings.BASE_DIR / name).read_text(encoding="utf-8")  # whatever Git did to line ends
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[name]


def test_old_wins_are_dated(site):
    days = [stored(site, "won_on", key) for key in range(len(OLD_WINS))]
    assert days == [f"2026-06-{day}" for *_, day in OLD_WINS]
    assert stored(site, "won_on", 10) is None


def test_old_games_are_scored_and_damaged_ones_passed_over(site):
    assert (stored(site, "score", 10), stored(site, "score", 11)) == (3, None)
    released = "SELECT variant, score FROM games_game WHERE score NOT NULL AND id NOT LIKE '0000%'"
    assert set(site.query(released)) == SCORES
