"""A player's settings."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import pgettext_lazy

from variants.seeds import Grade

WINNABLE, ANY_DEAL = "winnable", "any"
DEAL_KINDS = {
    WINNABLE: pgettext_lazy("kind of deal", "Winnable"),
    Grade.EASY.value: pgettext_lazy("kind of deal", "Easy"),
    Grade.MEDIUM.value: pgettext_lazy("kind of deal", "Medium"),
    Grade.HARD.value: pgettext_lazy("kind of deal", "Hard"),
    ANY_DEAL: pgettext_lazy("kind of deal", "Any deal"),
}


class Preferences(NamedTuple):
    felt: str = "green"
    theme: str = "auto"
    back: str = "blue"
    face: str = "pictured"
    speed: str = "normal"
    deals: str = WINNABLE
    favourites: Sequence[str] = ()  # slugs
    time_zone: str = ""  # empty: as the browser proposes
    language: str = ""  # empty: as the browser asks
    four_colour: bool = False
    large_print: bool = False
    left_handed: bool = False
    show_destinations: bool = True
    show_needed: bool = False
    one_tap: bool = False
    touch_plays: bool = True
    autoplay: bool = False
    sound: bool = False
    vibration: bool = False
    fair_hints: bool = False
    live_signal: bool = False
    show_clock: bool = True
    show_score: bool = True
    letter_keys: bool = True
    public_name: bool = False

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Preferences":
        return cls(**{name: value for name, value in stored.items() if name in cls._fields})

    @property
    def switched_on(self) -> list[str]:
        """For the stylesheets and scripts, which read them from the root element."""
        return [name for name, value in self._asdict().items() if value is True]
