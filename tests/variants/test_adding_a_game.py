"""The example in docs/adding-a-game.md, with no seeds, daily row or rules page of its own."""

import gc
import re

import pytest
from django.conf import settings

from tests.games.conftest import solver  # noqa: F401
from variants import VARIANTS
from variants.solver import solve


@pytest.fixture
def canister(monkeypatch):
    page = (settings.BASE_DIR / "docs" / "adding-a-game.md").read_text()
    namespace = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], namespace)
    [registry] = gc.get_referents(VARIANTS)  # the dictionary behind the read-only view
    monkeypatch.setitem(registry, "canister", namespace["Canister"]())
    return VARIANTS["canister"]


def test_it_has_the_moves_that_it_declares(canister):
    position = canister.deal(617)
    assert sorted(map(str, canister.legal_moves(position))) == ["t5-t8", "t8-t2", "t8-t3"]
    assert canister.play(position, "t5-t8").top("t8").name == "Jack of clubs"


@pytest.mark.usefixtures("solver")
def test_it_is_served_solved_and_won(canister, guest):
    for page in ("/", "/daily/", "/stats/", "/games/", "/layouts/canister.css"):
        assert guest.client.get(page).status_code == 200
    assert "a red 7 on a black 8" in guest.client.get("/rules/canister/").text
    assert "Not checked" in guest.open("/play/canister/").text
    verdicts = [solve(canister, canister.deal(deal)).verdict for deal in (1, 164)]
    assert verdicts == ["unwinnable", "winnable"]
    guest.start("canister", 164).follow_hints_to_a_win()
    assert 'data-status="won"' in guest.text
