"""Each worker counts in memory, and adds that to the stored totals once a minute and as it stops.

So a click makes no query for it, and any number of workers and servers can share the totals.
"""

import logging
import math
import threading
from collections import Counter
from datetime import date

from django.db import Error, connection, transaction
from django.db.models import F
from django.utils import timezone

from games.models import Player
from games.usage.models import Total

PLAYERS, GAMES, WINS, HINTS, BUSY = "players", "games", "wins", "hints", "busy"
CLICK_TIMES = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, math.inf)  # at most, in milliseconds
ARRIVED = "patience.arrived"  # in a request's META: time.monotonic() as it joined the queue
STORE_EVERY = 60  # seconds

_lock = threading.Lock()
_counts: Counter[tuple[date, str]] = Counter()
_players: set[tuple[date, int]] = set()


def count(name: str) -> None:
    with _lock:
        _counts[timezone.now().date(), name] += 1


def count_click(player_id: int, seconds: float) -> None:
    count(clicks_within(next(most for most in CLICK_TIMES if seconds * 1000 <= most)))
    with _lock:
        _players.add((timezone.now().date(), player_id))


def clicks_within(milliseconds: float) -> str:
    return f"clicks-{milliseconds}"


def store() -> None:
    """What cannot be stored is kept for the next time."""
    _count_new_players()
    with _lock:
        counts = _counts.copy()
        _counts.clear()
    try:
        if counts:
            _add(counts)
    except Error:
        with _lock:
            _counts.update(counts)
        raise


def _count_new_players() -> None:
    """The day is noted on the player, and only the worker that changes it counts them."""
    with _lock:
        seen = _players.copy()
    for day in sorted({day for day, _ in seen}):
        uncounted = Player.objects.exclude(played_on__gte=day)
        for key in uncounted.only("pk").in_bulk([key for on, key in seen if on == day]):
            is_first = uncounted.filter(pk=key).update(played_on=day)
            with _lock:
                _counts[day, PLAYERS] += is_first
    with _lock:
        _players.difference_update(seen)


@transaction.atomic
def _add(counts: Counter[tuple[date, str]]) -> None:
    keys = sorted(counts)  # so that two workers lock the rows in the same order
    Total.objects.bulk_create([Total(day=d, name=name) for d, name in keys], ignore_conflicts=True)
    for day, name in keys:
        Total.objects.filter(day=day, name=name).update(count=F("count") + counts[day, name])


def keep_storing() -> None:
    threading.Thread(target=_store_until_exit, name="usage", daemon=False).start()


def _store_until_exit() -> None:
    """Waits on the main thread, as a forked worker does not run `atexit`."""
    main = threading.main_thread()
    while main.is_alive():
        main.join(STORE_EVERY)
        try:
            store()
        except Error as error:
            logging.getLogger(__name__).warning("Usage figures not stored yet: %s", error)
        finally:
            connection.close()
