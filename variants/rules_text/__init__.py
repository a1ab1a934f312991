"""Games written as a few lines of TOML: house rules for a registered game, or a new game."""

from variants.rules_text.errors import RulesError
from variants.rules_text.game import MadeGame, from_rules, is_made_slug, text_for, values_of
from variants.rules_text.reading import MOST_CHARACTERS
from variants.rules_text.switches import Switch, switches_for, with_switches
from variants.rules_text.vocabulary import KEYS, Key, Kind, Value, Values
from variants.rules_text.writing import write_rules

__all__ = [
    "KEYS",
    "MOST_CHARACTERS",
    "Key",
    "Kind",
    "MadeGame",
    "RulesError",
    "Switch",
    "Value",
    "Values",
    "from_rules",
    "is_made_slug",
    "switches_for",
    "text_for",
    "values_of",
    "with_switches",
    "write_rules",
]
