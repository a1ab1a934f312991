import pytest

from variants import VARIANTS
from variants.seeds.finding_deals import try_deal


@pytest.mark.parametrize("slug", ["freecell", "klondike"])
def test_the_limit_on_states_holds_whether_or_not_cards_are_hidden(slug):
    assert try_deal(VARIANTS[slug], 1, states=None)
    assert not try_deal(VARIANTS[slug], 1, states=1)
