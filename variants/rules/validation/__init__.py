"""Refusing declarations that cannot work, with a message that names the cause.

Every game is checked as it is imported, so nothing here deals more than a few times.
"""

from variants.rules.declarations import Declarations
from variants.rules.validation.deals import check_deals, check_layouts
from variants.rules.validation.foundations import check_foundations
from variants.rules.validation.piles import check_covers, check_piles, check_spaces, check_stock
from variants.rules.validation.values import DECLARATIONS, MOST, check_names, check_values

__all__ = ["DECLARATIONS", "MOST", "InvalidRules", "validate", "validate_methods"]

# Each relies on those before it.
_STEPS = (
    check_names,
    check_values,
    check_deals,
    check_piles,
    check_stock,
    check_spaces,
    check_covers,
    check_foundations,
    check_layouts,
)


class InvalidRules(ValueError):
    """A game's declarations cannot work. The message says why."""


def validate(variant: Declarations) -> None:
    for step in _STEPS:
        if fault := next(step(variant), None):
            raise InvalidRules(f"{type(variant).__name__}: {fault}")


def validate_methods(declared: type[Declarations]) -> None:
    """A game that lacks one has no instance to be checked."""
    for name in sorted(Declarations.__abstractmethods__):
        if getattr(getattr(declared, name), "__isabstractmethod__", False):
            raise InvalidRules(f"{declared.__name__}: `{name}` is not declared")
