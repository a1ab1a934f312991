"""The deal numbers known to be winnable. `seeds/README.md` has the format."""

import csv
import random
from collections.abc import Collection
from functools import cache
from pathlib import Path

from variants.dealing import LAST_DEAL

_ROOT = Path(__file__).resolve().parent.parent
_IN_WHEEL = _ROOT / "site_config" / "seeds"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _ROOT / "seeds"


@cache
def winnable_deals(slug: str) -> frozenset[int]:
    path = FOLDER / f"{slug}.tsv"
    if not path.exists():
        return frozenset()
    with path.open(newline="") as file:
        return frozenset(int(row["deal"]) for row in csv.DictReader(file, delimiter="\t"))


def pick_deal(slug: str, seen: Collection[int] = ()) -> int:
    """A winnable deal, unseen while any is; or any deal at all, for a game without seeds."""
    if deals := winnable_deals(slug):
        return random.choice(list(deals.difference(seen) or deals))
    return random.randint(1, LAST_DEAL)
