"""Every key of the text, with the values that it takes. docs/house-rules.md has the same table.

Texts are stored, so a key or a value may be added, but none may change its meaning.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from types import MappingProxyType

from variants.language.messages import Message
from variants.rules_text.labels import RuleChoice, RuleGroup, RuleLabel

Value = bool | int | str | tuple[int, ...]
Values = Mapping[str, Value]

LONGEST_NAME = 60
UNLIMITED = "unlimited"


class Kind(Enum):
    TEXT = auto()
    GAME = auto()  # a registered game's slug
    FLAG = auto()
    CHOICE = auto()  # one of `words`
    NUMBER = auto()  # one of `numbers`, or of `words`
    NUMBERS = auto()  # as NUMBER, or a list with a number for each column


@dataclass(frozen=True)
class Key:
    name: str
    group: RuleGroup
    kind: Kind
    numbers: Sequence[int] = ()
    words: tuple[str, ...] = ()

    @property
    def label(self) -> Message:
        return RuleLabel[self.name.upper()]()

    @property
    def choices(self) -> dict[int | str, Message | str]:
        """Each number or word that it takes, with its label."""
        choices: dict[int | str, Message | str] = {n: str(n) for n in self.numbers}
        return choices | {word: RuleChoice[member_name(word)]() for word in self.words}


def member_name(word: str) -> str:
    return word.upper().replace("-", "_")


def word_for(member: Enum) -> str:
    """Build.SAME_SUIT is written "same-suit"."""
    return member.name.lower().replace("_", "-")


def _flags(group: RuleGroup, *names: str) -> list[Key]:
    return [Key(name, group, Kind.FLAG) for name in names]


_GAME, _DEAL, _STOCK, _PLAY = RuleGroup
_BUILDS = "any-suit", "other-colour", "same-colour", "same-suit"
_LIFTS = "one-card", "run", "any-group", "one-card-or-all"
_KEYS = (
    Key("name", _GAME, Kind.TEXT),
    Key("based_on", _GAME, Kind.GAME),
    Key("decks", _DEAL, Kind.NUMBER, (1, 2)),
    Key("suits", _DEAL, Kind.NUMBER, (1, 2, 4)),
    Key("columns", _DEAL, Kind.NUMBER, range(2, 19)),
    Key("depths", _DEAL, Kind.NUMBERS, range(21), ("even", "staircase")),
    Key("face_down", _DEAL, Kind.NUMBERS, range(20), ("all-but-top",)),
    *_flags(_DEAL, "face_up", "kings_sink"),
    Key("cells", _DEAL, Kind.NUMBER, range(11)),
    Key("filled_cells", _DEAL, Kind.NUMBER, range(11)),
    Key("reserves", _DEAL, Kind.NUMBER, range(17)),
    Key("reserve_depth", _DEAL, Kind.NUMBER, range(1, 21)),
    *_flags(_DEAL, "hides_reserve"),
    Key("foundations", _DEAL, Kind.CHOICE, words=("in-suit", "whole-suits")),
    Key("foundation_start", _DEAL, Kind.CHOICE, words=("nothing", "aces", "base-card")),
    Key(
        "stock", _STOCK, Kind.CHOICE, words=("none", "draw", "deal-round", "regather", "reshuffle")
    ),
    Key("draw", _STOCK, Kind.NUMBER, range(1, 8)),
    Key("passes", _STOCK, Kind.NUMBER, range(1, 10), (UNLIMITED,)),
    Key("redeals", _STOCK, Kind.NUMBER, range(1, 10)),
    *_flags(_STOCK, "needs_full_columns", "plays_stock"),
    Key("build", _PLAY, Kind.CHOICE, words=_BUILDS),
    *_flags(_PLAY, "either_way", "wraps"),
    Key("most_in_a_column", _PLAY, Kind.NUMBER, range(2, 21), (UNLIMITED,)),
    Key("lift", _PLAY, Kind.CHOICE, words=_LIFTS),
    Key("run_build", _PLAY, Kind.CHOICE, words=("as-built", *_BUILDS)),
    *_flags(_PLAY, "runs_need_room", "refills", "kings_only", "last_rank_only"),
    *_flags(_PLAY, "refills_from_reserve", "takes_back"),
    *_flags(_PLAY, "kings_leave_alone", "pairs_must_touch"),
)
KEYS: Mapping[str, Key] = MappingProxyType({key.name: key for key in _KEYS})
