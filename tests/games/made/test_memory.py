"""However many games are made and played, a server keeps only the latest."""

import gc
import sys

import pytest

from games.made.models import MadeRules
from tests.soak import IS_FULL
from variants import from_rules
from variants.caching import MOST_VARIANTS
from variants.rules_text import MadeGame


def games_in_memory():
    gc.collect()
    return sum(type(each) is MadeGame for each in gc.get_objects())


@pytest.mark.soak
@pytest.mark.one_database
def test_memory_stays_flat(guest):
    """Each game's stylesheet is drawn, and in the full run every fourth one's table."""
    count, blocks = 10_000 if IS_FULL else 3 * MOST_VARIANTS, []
    before = games_in_memory()
    for n in range(1, count + 1):
        text = f'name = "Game {n}"\nbased_on = "freecell"\ncells = {1 + n % 3}\n'
        slug = from_rules(text).slug
        MadeRules.objects.create(slug=slug, rules=text)
        if IS_FULL and n % 4 == 0:
            assert guest.client.get(f"/play/{slug}/1/").status_code == 200
        assert guest.client.get(f"/layouts/{slug}.css").status_code == 200
        if n % (count // 4) == 0:
            blocks.append((games_in_memory() - before, sys.getallocatedblocks()))
    print("Games in memory, and allocated blocks, after each quarter:", blocks)
    (games_at_half, blocks_at_half), (games_at_end, blocks_at_end) = blocks[1], blocks[3]
    assert games_at_end <= games_at_half * 1.05
    assert blocks_at_end <= blocks_at_half * 1.02
