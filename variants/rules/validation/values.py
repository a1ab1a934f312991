"""The declarations, one by one."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from typing import Any, NamedTuple

from variants.about import About, Family, Skill
from variants.cards import KING, RANKS, SUITS, Card
from variants.dealing import ONE_DECK
from variants.matching import Build, Crossing, Match, Ranks
from variants.rules.declarations import Declarations
from variants.rules.description import Goal, Lift, SpacesFrom
from variants.scoring import Scoring
from variants.stocks import Stock

Faults = Iterator[str]
MOST = 99  # the notation numbers piles with two digits, and the solver keeps a count in a byte
FACES = frozenset(card[:2] for card in ONE_DECK)


class Kind(NamedTuple):
    wanted: str
    fits: Callable[[Any], bool]


def _one_of(*types: type, or_none: bool = False) -> Kind:
    wanted = " or ".join(f"a {kind.__name__}" for kind in types) + " or None" * or_none
    return Kind(wanted, lambda value: isinstance(value, types) or (or_none and value is None))


def _is_count(value: Any, least: int = 0) -> bool:
    return type(value) is int and least <= value <= MOST


def _is_list(value: Any, fits: Callable[[Any], bool]) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str) and all(map(fits, value))


def _are_cards(value: Any) -> bool:
    return type(value) is tuple and all(type(c) is Card and c[:2] in FACES for c in value)


def _are_ranks(value: Any) -> bool:
    if type(value) is not Ranks or not all(map(_is_count, (value.first, value.last, value.times))):
        return False
    return value.first in RANKS and value.last in RANKS and 1 <= value.times <= 8


def _text(wanted: str, pattern: str) -> Kind:
    return Kind(wanted, lambda v: isinstance(v, str) and bool(re.fullmatch(pattern, v)))


_FLAG = Kind("True or False", lambda value: isinstance(value, bool))
_FLAG_OR_NONE = Kind("True, False or None", lambda value: isinstance(value, bool | None))
_COUNT = Kind(f"a whole number from 0 to {MOST}", _is_count)
_SOME = Kind(f"a whole number from 1 to {MOST}", lambda value: _is_count(value, least=1))
_METHOD, _TEXT = Kind("a method", callable), Kind("text", lambda value: isinstance(value, str))

DECLARATIONS = {
    "slug": _text("letters, digits and hyphens", r"[-\w]+"),
    "about": _one_of(About),
    "pack": Kind("a tuple of cards", lambda pack: _are_cards(pack) and bool(pack)),
    "foundation_suits": Kind(
        f"a sequence of suits from {SUITS!r}, or of None",
        lambda suits: isinstance(suits, Sequence) and all(s in (None, *SUITS) for s in suits),
    ),
    "covered_by": Kind(
        "a mapping from a pile to a list of piles",
        lambda v: isinstance(v, Mapping) and all(_is_list(c, _TEXT.fits) for c in v.values()),
    ),
    "column_word": _text("a word", r"[\w ]+"),
    "reserve_word": _text('"reserve" or "braid"', "reserve|braid"),
    "stock": Kind("a stock such as Draw(), or None", lambda v: isinstance(v, Stock | None)),
    "scoring": _one_of(Scoring, or_none=True),
    "goal": _one_of(Goal),
    "pairs": _one_of(Match, or_none=True),
    "build": _one_of(Build),
    "run_build": _one_of(Build, or_none=True),
    "lift": Kind(
        "a Lift other than NOTHING or LAST_CARD",
        lambda v: type(v) is Lift and v not in (Lift.NOTHING, Lift.LAST_CARD),
    ),
    "spaces_from": _one_of(SpacesFrom),
    "foundation_build": _one_of(Build),
    "foundation_ranks": Kind("a sequence of Ranks", lambda v: _is_list(v, _are_ranks)),
    "crossing": _one_of(Crossing),
    "set_aside": Kind("a tuple of cards", _are_cards),
    "place_for_rank": Kind("a rank from 1 to 13, or 0", lambda v: _is_count(v) and v <= KING),
    "followers": _METHOD,
    **dict.fromkeys(("cells", "most_in_a_column", "row_length"), _COUNT),
    **dict.fromkeys(("either_way", "wraps", "takes_back", "runs_need_room"), _FLAG),
    **dict.fromkeys(("refills", "kings_only", "last_rank_only", "refills_from_reserve"), _FLAG),
    **dict.fromkeys(("pairs_must_touch", "kings_leave_alone", "plays_stock"), _FLAG),
    **dict.fromkeys(("one_card_places", "builds", "spaces_take_one", "merci"), _FLAG),
    **dict.fromkeys(("refills_from_waste", "reserve_only_refills", "refills_reserves"), _FLAG),
    **dict.fromkeys(("chooses_base", "opens_from_reserve", "chooses_direction"), _FLAG),
    **dict.fromkeys(("pocket", "pocket_returns_whole", "stock_face_up", "jumps_forward"), _FLAG),
    **dict.fromkeys(("columns_face_up", "reserves_face_up"), _FLAG_OR_NONE),
    **dict.fromkeys(("column_count", "cards_per_column"), _SOME),
    **dict.fromkeys(("face_down_rounds", "reserve_refills_first"), _COUNT),
}
_FIELDS = {  # of a declared value
    **dict.fromkeys(("cards", "lot", "fan", "row_length", "drawn"), _SOME),
    **dict.fromkeys(("times", "total"), _COUNT),
    **dict.fromkeys(("needs_empty_waste", "needs_full_columns", "wraps", "or_same_suit"), _FLAG),
    **dict.fromkeys(("fills_spaces_first", "rest_to_reserves", "gaps_at_random"), _FLAG),
    **dict.fromkeys(("name", "summary"), _TEXT),
    "refills_by_choice": _FLAG,
    "passes": Kind(f"{_SOME.wanted}, or None", lambda value: value is None or _SOME.fits(value)),
    "steps": Kind(
        "a tuple of whole numbers", lambda v: type(v) is tuple and all(type(n) is int for n in v)
    ),
    "also_called": Kind("a tuple of names", lambda v: type(v) is tuple and _is_list(v, _TEXT.fits)),
    "minutes": Kind("a whole number", lambda value: type(value) is int),
    "suits": _one_of(Build),
    "family": _one_of(Family),
    "skill": _one_of(Skill),
}


def _bases(declared: type[Declarations]) -> list[type]:
    """The classes that turn declarations into rules."""
    return [base for base in declared.__mro__ if "pile_rules" in vars(base)]


def check_names(variant: Declarations) -> Faults:
    declared = type(variant)
    read = {name for base in _bases(declared) for name in (*vars(base), *base.__annotations__)}
    dealers = (b for b in declared.__mro__ if "lay_out" in vars(b) and "slug" not in vars(b))
    read.update(*(dealer.__annotations__ for dealer in dealers))
    for name in DECLARATIONS:
        if name in read and not hasattr(declared, name) and name not in ("slug", "about"):
            yield f"`{name}` is not declared"
        if name not in read and hasattr(declared, name):
            yield f"`{name}` would be ignored, as a {_bases(declared)[0].__name__} has no such rule"
    for name, value in vars(declared).items():
        is_unknown = name.islower() and name not in read and name not in DECLARATIONS
        if is_unknown and not name.startswith("_") and not hasattr(value, "__get__"):
            for meant in get_close_matches(name, DECLARATIONS, n=1, cutoff=0.85):
                yield f"`{name}` would be ignored. The declaration is called `{meant}`"


def check_values(variant: Declarations) -> Faults:
    for name, kind in DECLARATIONS.items():
        if not hasattr(variant, name):
            continue
        if not kind.fits(value := getattr(variant, name)):
            yield f"`{name}` must be {kind.wanted}, not {value!r:.60}"
        for field in fields(value) if is_dataclass(value) else ():
            inner, part = _FIELDS.get(field.name), getattr(value, field.name)
            if inner and not inner.fits(part):
                yield f"`{field.name}` in `{name}` must be {inner.wanted}, not {part!r:.60}"
    for ranks in map(variant.followers, RANKS) if hasattr(variant, "followers") else ():
        if not _is_list(ranks, RANKS.__contains__):
            yield f"`followers` must return a list of ranks from 1 to 13, not {ranks!r:.60}"
