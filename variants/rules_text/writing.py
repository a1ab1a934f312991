"""Values as text."""

import json
from collections.abc import Mapping

from variants.rules_text.vocabulary import KEYS


def write_rules(values: Mapping[str, object]) -> str:
    """In the vocabulary's order, without those that are None or blank. Nothing is checked."""
    names = [name for name in (dict.fromkeys(KEYS) | {**values}) if name in values]
    return "".join(f"{rule(n, values[n])}\n" for n in names if values[n] not in (None, ""))


def rule(name: str, value: object) -> str:
    return f"{name} = {written(value)}"


def written(value: object) -> str:
    """JSON spells text, flags, numbers and lists as TOML does."""
    return json.dumps(value, ensure_ascii=False)
