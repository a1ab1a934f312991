"""What one key needs of another, so that a refusal can be in a player's language, on its line."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from variants.rules_text.deals import WITH_CARDS, Counts
from variants.rules_text.vocabulary import KEYS, UNLIMITED, Value, Values

ON, OFF, SOME = (True,), (False,), range(1, 99)


class Need(NamedTuple):
    name: str
    when: Sequence[Value] | None  # None: whenever it is changed, as it would be ignored
    other: str
    wanted: Sequence[Value]


def _needs(name: str, when: Sequence[Value] | None, **others: Sequence[Value]) -> list[Need]:
    return [Need(name, when, other, wanted) for other, wanted in others.items()]


def _but(name: str, *words: str) -> tuple[str, ...]:
    return tuple(word for word in KEYS[name].words if word not in words)


_IN_SUIT, _SAME_SUIT, _DRAW = ("in-suit",), ("same-suit",), ("draw",)
NEEDS = (
    *_needs("suits", None, foundations=("whole-suits",)),
    *_needs("hides_stock", None, face_up=ON, stock=WITH_CARDS),
    *_needs("kings_slide", None, kings_sink=ON),
    *_needs("reserve_depth", None, reserves=SOME),
    *_needs("foundations", ("twice-round",), decks=(2,)),
    *_needs(
        "foundations",
        _but("foundations", "in-suit"),
        foundation_start=("nothing",),
        foundation_build=_SAME_SUIT,
    ),
    *_needs("foundation_build", ("any-suit",), foundation_start=("nothing", "aces")),
    *_needs("stock", ("deal-to-reserves",), reserves=SOME),
    *_needs("draw", None, stock=_DRAW),
    *_needs("passes", None, stock=_DRAW),
    *_needs("redeals", None, stock=("reshuffle", "rotate")),
    *_needs("needs_full_columns", None, stock=("deal-round",)),
    *_needs("fills_spaces_first", None, stock=("deal-round",), needs_full_columns=OFF),
    *_needs("build", None, builds=ON),
    *_needs("either_way", None, builds=ON),
    *_needs("run_build", None, lift=("run",)),
    *_needs("kings_only", None, refills=ON, last_rank_only=OFF),
    *_needs("last_rank_only", None, refills=ON),
    *_needs("spaces_take_one", ON, refills=ON),
    *_needs("spaces_from", _but("spaces_from", "anywhere"), refills=ON),
    *_needs("spaces_from", ("waste",), stock=_DRAW),
    *_needs("spaces_from", ("reserves-first", "reserves-at-once"), reserves=SOME),
    *_needs(
        "spaces_from",
        ("reserves-at-once",),
        reserve_only_refills=OFF,
        kings_only=OFF,
        last_rank_only=OFF,
        depths=SOME,
    ),
    *_needs("refills_from_reserve", ON, reserves=(1,)),
    *_needs("reserve_only_refills", ON, refills_from_reserve=ON),
    *_needs("reserve_only_refills", ON, stock=_but("stock", "deal-to-reserves")),
    *_needs("refills_from_waste", ON, stock=_DRAW, depths=SOME),
    *_needs("refills_by_choice", ON, stock=_DRAW, depths=SOME, refills=ON, refills_from_waste=OFF),
    *_needs("refills_by_choice", ON, kings_only=OFF, last_rank_only=OFF, spaces_from=("anywhere",)),
    *_needs("pocket", ON, reserves=(0,), stock=("none", "draw", "deal-round")),
    *_needs("pocket_returns_whole", ON, pocket=ON),
    *_needs("takes_back", ON, foundations=(*_but("foundations", "whole-suits"), "")),
    *_needs("chooses_base", ON, foundation_start=("nothing",), last_rank_only=OFF),
    *_needs("chooses_base", ON, foundations=_IN_SUIT, foundation_build=_SAME_SUIT, takes_back=OFF),
    *_needs("opens_from_reserve", ON, chooses_base=ON, reserves=SOME, reserve_only_refills=OFF),
    *_needs(
        "chooses_direction", ON, foundations=_IN_SUIT, foundation_build=_SAME_SUIT, takes_back=OFF
    ),
    *_needs("crossing", _but("crossing", "never"), foundations=("both-ends",)),
    # A whole suit has to lie in one column, and be picked up.
    *_needs(
        "foundations",
        ("whole-suits",),
        lift=_but("lift", "one-card"),
        builds=ON,
        most_in_a_column=(UNLIMITED,),
    ),
)


def unmet(values: Values, changes: Container[str]) -> Iterator[Need]:
    values = {**values, "depths": _least(values["depths"])} if "depths" in values else values
    for need in NEEDS:
        if need.name not in values or need.other not in values:
            continue
        if need.when is None:  # a limit may always be lifted
            is_lifted = values[need.name] is False and need.other != "stock"
            applies = need.name in changes and not is_lifted
        else:
            is_touched = need.name in changes or need.other in changes
            applies = is_touched and values[need.name] in need.when
        if applies and values[need.other] not in need.wanted:
            yield need


def _least(depths: Value) -> int:
    return min(depths, default=1) if isinstance(depths, tuple) else int(depths != 0)


def idle(values: Values, depths: Counts) -> set[str]:
    """The keys whose values make no difference, given the others."""
    ignored = {
        need.name
        for need in NEEDS
        if need.when is None and need.other in values and values[need.other] not in need.wanted
    }
    if values.get("lift") == "one-card":
        ignored |= {"runs_need_room", "spaces_take_one"}
    if max(depths) < 2:
        ignored |= {"kings_sink", "kings_slide"}
    return ignored


def could_change(name: str, facts: Values, changeable: Container[str]) -> bool:
    """Whether it has another value whose needs are met, or could be."""
    for value in KEYS[name].values:
        needs = unmet({**facts, name: value}, [name])
        others = (need.other if need.name == name else need.name for need in needs)
        if value != facts[name] and all(other in changeable for other in others):
            return True
    return False
