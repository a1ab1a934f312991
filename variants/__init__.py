"""The rules of every variant. Nothing here needs Django to be configured."""

from variants.moves import IllegalMove
from variants.registry import VARIANTS
from variants.rules.validation import InvalidRules
from variants.rules_text import from_rules

__all__ = ["VARIANTS", "IllegalMove", "InvalidRules", "from_rules"]
