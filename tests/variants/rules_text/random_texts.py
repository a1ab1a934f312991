"""Games made at random from the vocabulary's table, so that a new key or word is tested too."""

from variants import VARIANTS, from_rules
from variants.rules_text import KEYS, Kind, RulesError, values_of, write_rules
from variants.rules_text.errors import RulesFault
from variants.rules_text.needs import NEEDS
from variants.stocks import Redeal

LIST = "a list"


def things_to_say():
    """Each key with each of its words, the ends of its range, and a list if it takes one."""
    for key in KEYS.values():
        if key.kind is Kind.FLAG:
            yield from ((key.name, True), (key.name, False))
        values = [*key.words, *key.numbers[:1], *key.numbers[1:][-1:]]
        yield from ((key.name, value) for value in values + [LIST] * (key.kind is Kind.NUMBERS))


def restated(game):
    """With every key that is true of it."""
    idle = {} if isinstance(game.stock, Redeal) else {"redeals": None}
    return write_rules(values_of(game) | idle)


def random_made_game(chance, name=None, value=None):
    """In which that key has that value. Texts are drawn until one is not refused."""
    parents = [None] * 30 + [*VARIANTS.values()]
    parents = [parent for parent in parents if not name or name in values_of(parent)]
    changed = [parent for parent in parents if name and values_of(parent)[name] != value]
    for attempt in range(5000):
        usual = values_of(parent := chance.choice(changed or parents))
        keys = [key for key in usual if key not in ("name", "based_on")]
        most = min(len(keys), chance.choice([2, 4, 7]))
        stated = {key: _value(chance, key, usual) for key in chance.sample(keys, most)}
        if name:
            stated[name] = _value(chance, name, usual, value)
        _meet_needs(chance, stated, usual, name)
        try:
            game = from_rules(write_rules({"based_on": parent and parent.slug, **stated}))
        except RulesError as error:
            if error.fault.phrase is RulesFault.CANNOT_WORK or not error.line:
                raise AssertionError(f"No words or line for {parent} with {stated}") from error
            continue
        said = values_of(game).get(name)
        if not name or said == value or (value == LIST and isinstance(said, tuple)):
            return game
        if attempt > 10:  # it has a shorter spelling
            return game
    raise AssertionError(f"No game can have {name} = {value}")


def _value(chance, name, usual, wanted=None):
    key = KEYS[name]
    if wanted == LIST or (wanted is None and key.kind is Kind.NUMBERS and chance.random() < 0.2):
        return [chance.randint(0, 6) for _ in range(usual.get("columns", 8))]
    if wanted is not None:
        return wanted
    if key.kind is Kind.FLAG:
        return not usual[name]
    return chance.choice([*key.words, *key.words, *key.numbers[:6], *key.numbers[6::3]])


def _meet_needs(chance, stated, usual, fixed):
    """Chance alone would seldom find the keys that go together."""
    for need in NEEDS * 2:
        values = usual | stated
        is_free = need.other in usual and need.other != fixed
        applies = need.name in stated and (not need.when or stated[need.name] in need.when)
        if applies and is_free and values[need.other] not in need.wanted:
            stated[need.other] = chance.choice(need.wanted[:3])
    values = usual | stated
    if values.get("filled_cells", 0) > values.get("cells", 0) and fixed != "cells":
        stated["cells"] = values["filled_cells"]
    if "depths" in usual and fixed != "depths" and chance.random() < 0.8:
        if values["stock"] not in ("draw", "deal-round", "deal-to-reserves"):
            stated["depths"] = "even"
        elif values["depths"] == "even":
            stated["depths"] = chance.randint(1, 4)
