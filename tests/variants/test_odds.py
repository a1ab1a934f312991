from tests.benchmarks import odds
from variants import VARIANTS, seeds
from variants.seeds.odds import all_odds


def test_every_seeded_game_has_odds_and_the_docs_give_the_same():
    assert {slug for slug in VARIANTS if seeds.winnable_deals(slug)} <= all_odds().keys()
    assert odds.PAGE.read_text().endswith(odds.table(all_odds()))
