"""The base of every game, which refuses declarations that cannot work."""

from contextlib import suppress
from dataclasses import replace
from inspect import isabstract

from variants.rules.declarations import Declarations
from variants.rules.validation import validate, validate_methods
from variants.scoring import Standard
from variants.stocks import Draw


class Variant(Declarations):
    _is_checked = False

    def __init_subclass__(cls) -> None:
        """A class with a slug is a game. Any other may leave declarations to its subclasses."""
        super().__init_subclass__()
        cls._is_checked = False
        if isinstance(cls.scoring, Standard) and isinstance(cls.stock, Draw):
            cls.scoring = replace(cls.scoring, drawn=cls.stock.cards)  # either may be inherited
        if "slug" in vars(cls):
            validate_methods(cls)
        if hasattr(cls, "slug") and not isabstract(cls) and cls.__init__ is Variant.__init__:
            with suppress(NameError):  # it uses a name from further down its module
                cls()

    def __init__(self) -> None:
        if not self._is_checked:
            validate(self)
            type(self)._is_checked = True
