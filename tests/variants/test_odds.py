from tests.benchmarks import odds
from variants import VARIANTS, seeds
from variants.seeds.odds import all_odds


def test_every_seeded_game_has_odds_and_the_docs_give_the_same():
    assert {slug for slug in VARIANTS if seeds.winnable_deals(slug)} <= all_odds().keys()
    assert odds.PAGE.read_text().endswith(odds.table(all_odds()))


def test_the_docs_list_every_game_under_its_family():
    rows = (line.strip("| ").split(" | ") for line in odds.PAGE.read_text().splitlines())
    listed = {(row[0], name) for row in rows if len(row) == 2 for name in row[1].split("; ")}
    assert {(game.about.family.value, game.about.name) for game in VARIANTS.values()} <= listed
