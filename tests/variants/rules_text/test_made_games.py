"""What a text makes."""

import gc
import io
import pickle
import re
import weakref
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from tests.variants.rules_text.pinning import fingerprint, pinned, unpinned
from tests.variants.rules_text.random_texts import restated
from variants import VARIANTS, from_rules
from variants.boards import read_board, write_board
from variants.boards.errors import Fault
from variants.layouts import Fan
from variants.registry import pickled, unpickled
from variants.rules.variant import Variant
from variants.rules_text import KEYS, Kind, MadeGame, is_made_slug, values_of, write_rules
from variants.rules_text.deals import SHAPE_KEYS
from variants.rules_text.writing import written
from variants.solver.solving import OPEN_GAMES, search_for

GRANDMA = 'name = "Grandma\'s FreeCell"\nbased_on = "freecell"\ncells = 3\nkings_only = true\n'
DOCS = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text("utf-8")


def made(parent=None, **changes):
    return from_rules(write_rules({"based_on": parent, **changes}))


def faces(position):
    return {pile: text.upper() for pile, text in position.describe().items() if text}


def test_a_stored_text_keeps_its_slug_cards_and_rules():
    assert from_rules(GRANDMA).slug == "made1-qq4cd7g5h3lgwwag"
    assert not unpinned()
    for _, slug, mark, text in pinned():
        game = from_rules(text, is_stored=True)
        assert (game.slug, fingerprint(game)) == (slug, mark), text


def test_every_game_can_be_restated():
    for slug, parent in VARIANTS.items():
        game = from_rules(restated(parent))
        assert (game.rules_text, game.parent) == (f'based_on = "{slug}"\n', parent)
        assert (game.rules_key, game.deal(617)) == (parent.rules_key, parent.deal(617)), slug
        assert (game.layouts(), game.scoring) == (parent.layouts(), parent.scoring), slug
        assert not is_made_slug(slug)


@pytest.mark.parametrize(
    ("parent", "changes", "built_in"),
    [
        ("klondike", {"draw": 3}, "klondike-draw-3"),
        ("freecell", {"build": "same-suit"}, "bakers-game"),
        ("beleaguered-castle", {"refills": True}, "beleaguered-castle-traditional"),
        ("spider", {"needs_full_columns": False}, "spider-relaxed"),
        ("spider", {"suits": 2}, "spider-2-suits"),
        ("golf", {"wraps": True}, "golf-relaxed"),
        ("forty-thieves", {"columns": 12, "depths": 3}, "limited"),
        ("streets", {"lift": "run", "face_down": 2}, "number-ten"),
        (None, {"cells": 4, "lift": "run", "runs_need_room": True}, "freecell"),
        (None, {"columns": 13, "build": "any-suit"}, "spanish-patience"),
    ],
)
def test_a_text_says_what_a_class_says(parent, changes, built_in):
    game, other = made(parent, **changes), VARIANTS[built_in]
    assert (game.rules_key, game.pack) == (other.rules_key, other.pack)
    assert game.deal(617) == other.deal(617) or "suits" in changes


def test_house_rules_keep_the_parents_deal_numbers():
    for parent, changes in [
        ("klondike", {"face_up": True, "passes": 3, "stock": "draw"}),
        ("klondike", {"stock": "deal-round", "face_down": 1, "cells": 1}),
        ("canfield", {"face_up": True}),
        ("nestor", {"face_down": 2}),
        ("calculation", {"columns": 3}),
        ("crescent", {"face_down": "all-but-top"}),
    ]:
        assert faces(made(parent, **changes).deal(617)) == faces(VARIANTS[parent].deal(617))
    cells = made("eight-off", cells=5).deal(1).describe()
    assert [cells[f"c{n}"] for n in range(1, 6)] == ["6S", "9C", "2H", "6H", ""]


def test_a_game_from_scratch_is_dealt_as_it_says():
    game = from_rules(re.findall(r"```toml\n(.*?)```", DOCS, re.S)[1])
    dealt = game.deal(1)
    assert [len(dealt[column]) for column in game.columns] == [*range(1, 10)]
    assert [card.face_up for card in dealt["t3"] + dealt["r1"][-2:]] == [0, 0, 1, 0, 1]
    assert (len(dealt["r1"]), len(dealt["s"]), len(game.foundations)) == (10, 49, 8)
    assert (game.parent, game.about.name) == (None, "Home-made solitaire")


def test_only_the_content_decides_the_slug():
    game = from_rules(GRANDMA)
    same = "# ours\nkings_only=true\n\n  cells = 3 # !\nlift = \"run\"\nbased_on = 'freecell'\n"
    assert from_rules(same + 'name = " Grandma\'s  FreeCell"').rules_text == GRANDMA
    assert is_made_slug(game.slug)
    assert len({game.slug, from_rules(same).slug, made("freecell", cells=3).slug}) == 3
    assert not made("klondike", depths=[*range(1, 8)], face_down=[*range(7)]).changes
    assert not made("freecell", face_up=True).changes
    assert not made("pyramid", draw=1).changes
    assert made("klondike", face_down=0).changes == {"face_up": True, "hides_stock": True}
    assert not made("golf", face_up=True, hides_stock=True).changes
    assert made("yukon", face_down=0).changes == {"face_up": True}
    assert not made("forty-thieves", runs_need_room=True).changes
    assert not made("klondike", run_build="other-colour").changes
    assert not made("canfield", kings_sink=True).changes
    assert made("klondike", refills=False, kings_only=False).changes == {"refills": False}
    assert made(depths=[4] * 13).slug == made(columns=13).slug


def test_a_name_stays_the_players_text():
    for name in ("Golf", "Patience {0} {game} %s|a=b <i>", 'a "b" \\ #c', "祖母の🂡"):
        game = from_rules(made("freecell", name=name).rules_text)
        with translation.override("ja"):
            assert game.about.translated.name == name
            assert name in str(Fault.REDEALS(game=game.about.term, count=2))
    nameless = made("freecell", cells=2).about
    assert nameless.translated.name == nameless.name == "FreeCell, house rules"
    with translation.override("de"):
        assert nameless.translated.name == "FreeCell, Hausregeln"


def test_games_are_sent_to_workers_and_leave_nothing_behind():
    game = from_rules(GRANDMA)
    sent = unpickled(pickled(game))
    assert (type(sent), sent, sent.deal(1)) == (MadeGame, game, game.deal(1))
    assert sent is pickle.loads(pickle.dumps(from_rules(GRANDMA)))
    assert search_for(sent) == OPEN_GAMES

    def make(number):
        return weakref.ref(made("golf", name=f"Game {number}", passes=2))

    classes, games = len(Variant.__subclasses__()), [*map(make, range(140))]
    gc.collect()
    assert not any(game() for game in games[:10])
    assert len(Variant.__subclasses__()) <= classes


def test_the_table_and_the_score_suit_the_piles():
    for draw in range(1, 6):
        game = made("klondike", draw=draw)
        fans = {layout.spots["w"].fan for layout in game.layouts()}
        assert fans == {Fan.TOP_THREE if draw > 1 else Fan.SQUARED}
        assert game.scoring.drawn == draw
    castle = made("beleaguered-castle", cells=1).layouts().wide.spots
    assert castle["t1"].fan is Fan.LEFT
    assert castle["c1"].x == 0
    assert made("klondike", cells=1).scoring is None
    shown = made(reserves=1, reserve_depth=12, reserves_face_up=True)
    assert all(layout.spots["r1"].fan.grows for layout in shown.layouts())


def test_a_board_keeps_the_base_rank_when_its_card_is_taken_back():
    game = made("canfield", takes_back=True)
    dealt = game.deal(1)
    position = dealt.moved(next(filter(dealt.get, game.foundations)), "t1")
    assert read_board(game, write_board(game, position)).base == dealt.base == 11


def test_the_commands_take_a_file(tmp_path):
    def run(*arguments):
        call_command(*map(str, arguments), stdout=(output := io.StringIO()))
        return output.getvalue()

    path = tmp_path / "Grandma.TOML"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        path.write_text(GRANDMA, encoding, newline="\r\n")
        assert run("deal", path, 617) == run("deal", "freecell", 617)
    assert run("solve", path, "--deals", 1, "--tsv").splitlines()[1].startswith("1\twinnable")
    path.write_text('name = "Mémé"', "cp1252")
    with pytest.raises(CommandError, match=r"Line 1: .* Save the file as UTF-8"):
        run("deal", path, 1)
    with pytest.raises(CommandError, match="cannot read"):
        run("deal", tmp_path / "lost.toml", 1)


def takes(key):
    if key.kind in (Kind.TEXT, Kind.GAME, Kind.FLAG):
        return {Kind.TEXT: "text", Kind.GAME: "a slug", Kind.FLAG: "`true`, `false`"}[key.kind]
    is_range = isinstance(key.numbers, range)
    numbers = [f"{key.numbers[0]} to {key.numbers[-1]}"] if is_range else map(str, key.numbers)
    words = (f"`{written(word)}`" for word in key.words)
    return ", ".join([*numbers, *["a list"] * (key.kind is Kind.NUMBERS), *words])


def documented(key):
    usual = values_of(None).get(key.name, "")
    star = " *" * (key.name in SHAPE_KEYS)
    return f"| `{key.name}`{star} | {takes(key)} | {f'`{written(usual)}`' * (usual != '')} |"


def test_the_docs_have_the_vocabularys_table():
    assert re.findall(r"^\| `(?:[^|]*\|){3}", DOCS, re.M) == [*map(documented, KEYS.values())]
    assert all(str(key.label) and all(map(str, key.choices.values())) for key in KEYS.values())
