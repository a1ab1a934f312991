"""However many games are made and opened, a server keeps only the latest."""

import gc
import sys
from base64 import b32encode

import pytest

from games.lookup import variant_for
from games.made.models import MadeRules
from tests.soak import IS_FULL, rounds
from variants.caching import MOST_VARIANTS
from variants.rules_text import MadeGame


def games_in_memory():
    gc.collect()
    return sum(type(each) is MadeGame for each in gc.get_objects())


@pytest.mark.soak
@pytest.mark.one_database
def test_memory_stays_flat(guest):
    """Each is looked up and dealt. The full run also opens every tenth one's table."""
    count, before, measured = rounds(3 * MOST_VARIANTS, 10_000), games_in_memory(), []
    for n in range(1, count + 1):
        slug = "made1-" + b32encode(n.to_bytes(10)).decode().lower()
        text = f'name = "Game {n}"\nbased_on = "freecell"\ncells = {1 + n % 3}\n'
        MadeRules.objects.create(slug=slug, rules=text)
        variant = variant_for(slug)
        assert variant.legal_moves(variant.deal(1))
        if IS_FULL and n % 10 == 0:
            assert guest.client.get(f"/play/{slug}/1/").status_code == 200
        if n % (count // 4) == 0:
            measured.append((games_in_memory() - before, sys.getallocatedblocks()))
            print(f"{n} made; games in memory, and allocated blocks: {measured[-1]}", flush=True)
    (games_earlier, blocks_earlier), (games, blocks) = measured[-2:]
    assert games <= min(games_earlier * 1.05, 3 * MOST_VARIANTS)
    assert blocks <= blocks_earlier * 1.02
