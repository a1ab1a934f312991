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
    def values(self) -> tuple[Value, ...]:
        """All that it takes, but for text and lists."""
        return (True, False) if self.kind is Kind.FLAG else (*self.words, *self.numbers)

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


_GAME, _DEAL, _STOCK, _PLAY, _SPACES, _FOUNDATIONS = RuleGroup
_BUILDS = "any-suit", "other-colour", "other-suit", "same-colour", "same-suit"
_LIFTS = "one-card", "run", "any-group", "one-card-or-all", "whole-pile"
_FOUNDATIONS_ARE = "in-suit", "whole-suits", "both-ends", "twice-round"
_STOCKS = "none", "draw", "deal-round", "deal-to-reserves", "regather", "reshuffle", "rotate"
_SOURCES = "anywhere", "waste", "columns", "reserves-first", "reserves-at-once"
_KEYS = (
    Key("name", _GAME, Kind.TEXT),
    Key("based_on", _GAME, Kind.GAME),
    Key("decks", _DEAL, Kind.NUMBER, (1, 2)),
    Key("suits", _DEAL, Kind.NUMBER, (1, 2, 4)),
    Key("columns", _DEAL, Kind.NUMBER, range(2, 19)),
    Key("depths", _DEAL, Kind.NUMBERS, range(21), ("even", "staircase")),
    Key("face_down", _DEAL, Kind.NUMBERS, range(20), ("all-but-top",)),
    *_flags(_DEAL, "face_up", "hides_stock", "kings_sink", "kings_slide"),
    Key("cells", _DEAL, Kind.NUMBER, range(11)),
    Key("filled_cells", _DEAL, Kind.NUMBER, range(11)),
    Key("reserves", _DEAL, Kind.NUMBER, range(17)),
    Key("reserve_depth", _DEAL, Kind.NUMBER, range(1, 21)),
    *_flags(_DEAL, "reserves_face_up"),
    Key("stock", _STOCK, Kind.CHOICE, words=_STOCKS),
    Key("draw", _STOCK, Kind.NUMBER, range(1, 8)),
    Key("passes", _STOCK, Kind.NUMBER, range(1, 10), (UNLIMITED,)),
    Key("redeals", _STOCK, Kind.NUMBER, range(1, 10)),
    *_flags(_STOCK, "needs_full_columns", "fills_spaces_first", "gaps_at_random", "plays_stock"),
    *_flags(_PLAY, "builds"),
    Key("build", _PLAY, Kind.CHOICE, words=_BUILDS),
    *_flags(_PLAY, "either_way", "wraps"),
    Key("most_in_a_column", _PLAY, Kind.NUMBER, range(2, 21), (UNLIMITED,)),
    Key("lift", _PLAY, Kind.CHOICE, words=_LIFTS),
    Key("run_build", _PLAY, Kind.CHOICE, words=("as-built", *_BUILDS)),
    *_flags(_PLAY, "runs_need_room", "merci", "pocket", "pocket_returns_whole"),
    *_flags(_PLAY, "kings_leave_alone", "pairs_must_touch", "jumps_forward"),
    Key("goal", _PLAY, Kind.CHOICE, words=("all-home", "columns-cleared")),
    *_flags(_SPACES, "refills", "kings_only", "last_rank_only", "spaces_take_one"),
    Key("spaces_from", _SPACES, Kind.CHOICE, words=_SOURCES),
    *_flags(_SPACES, "refills_from_reserve", "reserve_only_refills"),
    *_flags(_SPACES, "refills_from_waste", "refills_by_choice", "refills_reserves"),
    Key("place_for_rank", _SPACES, Kind.NUMBER, range(14)),
    Key("foundations", _FOUNDATIONS, Kind.CHOICE, words=_FOUNDATIONS_ARE),
    Key("foundation_build", _FOUNDATIONS, Kind.CHOICE, words=("same-suit", "any-suit")),
    Key("foundation_start", _FOUNDATIONS, Kind.CHOICE, words=("nothing", "aces", "base-card")),
    *_flags(_FOUNDATIONS, "takes_back", "chooses_base", "opens_from_reserve", "chooses_direction"),
    Key("crossing", _FOUNDATIONS, Kind.CHOICE, words=("never", "both-ways", "to-the-centre")),
)
KEYS: Mapping[str, Key] = MappingProxyType({key.name: key for key in _KEYS})
