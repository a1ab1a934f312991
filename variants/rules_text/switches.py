"""The few house rules that a game offers at its table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from variants.language.messages import Message, Phrase
from variants.position import STOCK
from variants.rules.variant import Variant
from variants.rules_text.deals import starts_empty
from variants.rules_text.game import MadeGame, text_for, values_of
from variants.rules_text.labels import HouseRule, RuleLabel
from variants.rules_text.traditions import TRADITIONS
from variants.rules_text.vocabulary import KEYS, UNLIMITED, Value, Values
from variants.stocks import DealRound, Draw, Redeal

OFF, ON, TABLE = "off", "on", "table"


class Option(NamedTuple):
    code: str  # what a form posts
    label: Message | str
    values: Values


@dataclass(frozen=True)
class Switch:
    name: str
    label: Message
    options: tuple[Option, ...]
    chosen: str  # the code of the option by which this game is played
    usual: str  # and of that of the game that it is based on

    @property
    def is_flag(self) -> bool:
        """If so, its options are OFF and ON, and need no labels."""
        return [option.code for option in self.options] == [OFF, ON]


def switches_for(game: Variant) -> list[Switch]:
    """A made game has its parent's, set as it is played."""
    base = game.parent if isinstance(game, MadeGame) and game.parent else game
    if base.has_own_rules:
        return []
    usual, now = values_of(base), values_of(game)
    switches = [_choice(name, offered, usual, now) for name, offered in _choices(base, game)]
    if _hides_cards_on_the_table(base):
        switches.append(_faces(game, now))
    flags = dict(_flags(base, game, usual)) | TRADITIONS.get(base.slug, {})
    for label, values in flags.items():
        on = {name: value for name, value in values.items() if name in usual}
        off = {name: usual[name] for name in on}
        if on != off:
            options = Option(OFF, "", off), Option(ON, "", on)
            chosen = ON if on.items() <= now.items() else OFF
            switches.append(Switch(label.name.lower(), label(), options, chosen, OFF))
    return switches


def with_switches(game: Variant, chosen: Mapping[str, str]) -> str:
    """The text of a game with these options, by switch. One that is not named stays as it is."""
    values = values_of(game)
    for switch in switches_for(game):
        for option in switch.options:
            if option.code == chosen.get(switch.name) != switch.chosen:
                values |= option.values
    return text_for(values)


def _choice(name: str, offered: tuple[Value, ...], usual: Values, now: Values) -> Switch:
    key, wanted = KEYS[name], (*offered, usual[name], now[name])
    options = (Option(str(v), label, {name: v}) for v, label in key.choices.items() if v in wanted)
    return Switch(name, key.label, tuple(options), str(now[name]), str(usual[name]))


def _hides_cards_on_the_table(game: Variant) -> bool:
    piles = (cards for pile, cards in game.deal(1).items() if pile != STOCK)
    return not all(card.face_up for cards in piles for card in cards)


def _faces(game: Variant, now: Values) -> Switch:
    """Where there is a stock, some show it with the other cards, and some do not."""
    chosen = TABLE if now.get("hides_stock") else ON if now["face_up"] else OFF
    if STOCK not in game.piles:
        flag = Option(OFF, "", {"face_up": False}), Option(ON, "", {"face_up": True})
        return Switch("face_up", RuleLabel.FACE_UP(), flag, chosen, OFF)
    options = (
        Option(OFF, HouseRule.AS_USUAL(), {"face_up": False, "hides_stock": False}),
        Option(TABLE, HouseRule.ALL_BUT_THE_STOCK(), {"face_up": True, "hides_stock": True}),
        Option(ON, HouseRule.WITH_THE_STOCK(), {"face_up": True, "hides_stock": False}),
    )
    return Switch("face_up", HouseRule.FACE_UP(), options, chosen, OFF)


def _choices(base: Variant, game: Variant) -> Iterator[tuple[str, tuple[Value, ...]]]:
    usual = values_of(base)
    if isinstance(game.stock, Draw) and "passes" in usual:
        if "build" in usual:
            yield "draw", (1, 2, 3)
        yield "passes", (1, 2, 3, UNLIMITED)
    if isinstance(game.stock, Redeal):
        yield "redeals", (1, 2, 3, 4)
    if "columns" in usual and starts_empty(base):
        yield "columns", (3, 4, 5, 6)
    if "goal" in usual:
        yield "goal", KEYS["goal"].words
    if "cells" in usual and (usual["cells"] or game.cells or _could_use_cells(base)):
        dealt, cells = game.deal(1), base.cells
        filled = sum(len(dealt[cell]) for cell in game.free_cells)
        near = range(max(1, cells - 3), cells + 3) if cells else range(3)
        yield "cells", tuple(n for n in near if n >= filled)


def _could_use_cells(game: Variant) -> bool:
    """People add one or two to the games in which nothing is hidden, and nothing else helps."""
    has_room = len(game.columns) <= 13 or bool(game.description.sole_target)
    return has_room and not game.stock and not game.hides_cards(game.deal(1))


def _flags(base: Variant, game: Variant, usual: Values) -> Iterator[tuple[Phrase, Values]]:
    any_card = {"refills": True, "kings_only": False, "last_rank_only": False}
    yield HouseRule.ANY_CARD_IN_A_SPACE, any_card
    if isinstance(game.stock, DealRound):
        yield HouseRule.DEALS_ONTO_SPACES, {"needs_full_columns": False}
    if usual.get("lift") in ("one-card-or-all", "whole-pile"):
        yield HouseRule.MOVES_RUNS, {"lift": "run"}
    elif usual.get("lift") == "one-card" and base.decks == 2 and isinstance(base.stock, Draw):
        yield HouseRule.RUN_SHORTCUT, {"lift": "run", "runs_need_room": True}
    if usual.get("lift") == "one-card" and (base.column_word == "fan" or not usual["refills"]):
        yield RuleLabel.MERCI, {"merci": True}
    if "build" not in usual or usual["either_way"]:
        yield RuleLabel.WRAPS, {"wraps": True}
    yield HouseRule.PAIRS_ANYWHERE, {"pairs_must_touch": False}
