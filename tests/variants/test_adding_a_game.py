import re

from django.conf import settings

from games.table.stylesheet import stylesheet


def test_the_example_in_the_docs_is_a_playable_game():
    page = (settings.BASE_DIR / "docs" / "adding-a-game.md").read_text()
    namespace = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], namespace)
    rules = namespace["Canister"]()
    position = rules.deal(617)
    assert sorted(map(str, rules.legal_moves(position))) == ["t5-t8", "t8-t2", "t8-t3"]
    assert rules.play(position, "t5-t8").top("t8").name == "Jack of clubs"
    assert "[data-pile=t8]" in stylesheet(rules)
