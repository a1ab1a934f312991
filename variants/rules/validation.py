"""Refusing declarations that cannot work, with a message that names the cause.

Every game is checked as it is imported, so nothing here deals more than a few times.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any, NamedTuple

from variants.about import About, Family, Skill
from variants.cards import ACE, KING, RANKS, SUITS, Card, Cards
from variants.dealing import ONE_DECK, Deal, Shuffler
from variants.layouts import Layouts
from variants.matching import Build, Match
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.declarations import Declarations, numbered
from variants.rules.description import Description, Goal, Lift, Space
from variants.scoring import MovesAndSuits, Scoring, Standard
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows, Regather, Stock

Faults = Iterator[str]
MOST = 99  # the notation numbers piles with two digits, and the solver keeps a count in a byte
FACES = frozenset(card[:2] for card in ONE_DECK)


class InvalidRules(ValueError):
    """A game's declarations cannot work. The message says why."""


def validate(variant: Declarations) -> None:
    # Each step relies on those before it.
    for step in (_names, _values, _deals, _piles, _stock, _covers, _foundations, _layouts):
        if fault := next(step(variant), None):
            raise InvalidRules(f"{type(variant).__name__}: {fault}")


def validate_methods(declared: type[Declarations]) -> None:
    """A game that lacks one has no instance to be checked."""
    for name in sorted(Declarations.__abstractmethods__):
        if getattr(getattr(declared, name), "__isabstractmethod__", False):
            raise InvalidRules(f"{declared.__name__}: `{name}` is not declared")


# The declarations, one by one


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


def _text(wanted: str, pattern: str) -> Kind:
    return Kind(wanted, lambda v: isinstance(v, str) and bool(re.fullmatch(pattern, v)))


_FLAG = Kind("True or False", lambda value: isinstance(value, bool))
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
    "stock": Kind("a stock such as Draw(), or None", lambda v: isinstance(v, Stock | None)),
    "scoring": _one_of(Scoring, or_none=True),
    "goal": _one_of(Goal),
    "pairs": _one_of(Match, or_none=True),
    "build": _one_of(Build),
    "run_build": _one_of(Build, or_none=True),
    "lift": Kind("a Lift other than NOTHING", lambda v: type(v) is Lift and v is not Lift.NOTHING),
    "followers": _METHOD,
    **dict.fromkeys(("cells", "most_in_a_column", "row_length"), _COUNT),
    **dict.fromkeys(("either_way", "wraps", "takes_back", "runs_need_room"), _FLAG),
    **dict.fromkeys(("refills", "kings_only", "last_rank_only", "refills_from_reserve"), _FLAG),
    **dict.fromkeys(("pairs_must_touch", "kings_leave_alone", "plays_stock"), _FLAG),
    "one_card_places": _FLAG,
}
_FIELDS = {  # of a declared value
    **dict.fromkeys(("cards", "lot", "fan", "row_length", "drawn"), _SOME),
    **dict.fromkeys(("times", "total"), _COUNT),
    **dict.fromkeys(("needs_empty_waste", "needs_full_columns", "wraps", "or_same_suit"), _FLAG),
    **dict.fromkeys(("name", "summary"), _TEXT),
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


def _names(variant: Declarations) -> Faults:
    declared = type(variant)
    read = {name for base in _bases(declared) for name in (*vars(base), *base.__annotations__)}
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


def _values(variant: Declarations) -> Faults:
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


# The deal


def _deals(variant: Declarations) -> Faults:
    """The pack in order, from which the description is made, and then shuffled."""
    shapes = []
    for pack in (variant.pack, Shuffler.for_deal(1).dealing_order(variant.pack)):
        pack = numbered(pack)
        try:
            deal = variant.lay_out(pack)
        except (LookupError, TypeError, ValueError) as error:
            yield f"`lay_out` fails on a pack of {len(pack)} cards: {error}"
        if not isinstance(deal, Deal):
            yield f"`lay_out` must return a Deal, not {deal!r:.60}"
        deal = replace(deal, columns=[*deal.columns])
        yield from _parts_of_deal(variant, deal)
        dealt = deal.position(variant.foundation_suits, variant.cells)
        yield from _cards_kept(variant, pack, dealt)
        shapes.append([*dealt])
    if shapes[0] != shapes[1]:
        yield "`lay_out` must make the same piles in every deal"


def _parts_of_deal(variant: Declarations, deal: Deal) -> Faults:
    columns, cells = [*deal.columns], tuple(filter(None, deal.cells))
    on_show = (deal.foundations, cells, deal.waste or ())
    piles = (*columns, *deal.reserves, deal.stock or (), *on_show)
    if not all(type(pile) is tuple and all(type(c) is Card for c in pile) for pile in piles):
        yield "each pile of the Deal must be a tuple of cards"
    if not 1 <= len(columns) <= MOST or len(deal.reserves) > MOST:
        yield f"the Deal needs from 1 to {MOST} columns, and may have as many reserves"
    if any(deal.cells[variant.cells :]):
        yield f"the Deal fills {len(deal.cells)} cells, but `cells` is {variant.cells}"
    if not all(card.face_up for pile in on_show for card in pile):
        yield "a card dealt face down to a cell, a foundation or the waste would never turn up"
    if deal.base not in RANKS:
        yield f"the Deal's `base` must be a rank from 1 to 13, not {deal.base!r}"


def _cards_kept(variant: Declarations, pack: Cards, dealt: Position) -> Faults:
    if variant.goal is Goal.ROWS_IN_ORDER:  # the Aces leave the gaps
        pack = tuple(card for card in pack if card.rank != ACE)
    cards = [card[:3] for pile in dealt.values() for card in pile]
    given = {card[:3] for card in pack}
    if len(cards) == len(given) and given == set(cards):
        return
    for card, count in Counter(cards).items():
        if count > 1 or card not in given:
            how = "more than once" if count > 1 else "from outside the pack that it is given"
            yield f"`lay_out` deals the {Card(*card).name} {how}"
    yield f"`lay_out` places {len(cards)} of the pack's {len(pack)} cards"


# How the declarations fit together


def _piles(variant: Declarations) -> Faults:
    description, rows = variant.description, variant.description.row_length
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    if variant.cells and not column.build:
        yield "`cells` needs a game that builds on its columns, such as a CellBuilder"
    if column.refilled_from and column.refilled_from not in description.piles:
        yield "`refills_from_reserve` needs a Deal with `reserves`"
    if getattr(variant, "takes_back", False) and home.lift is Lift.NOTHING:
        yield "`takes_back` would be ignored, as a finished suit leaves the game"
    if getattr(variant, "plays_stock", False) and STOCK not in description.piles:
        yield "`plays_stock` needs a Deal with a `stock`"
    needs_rows = description.pairs_must_touch or description.goal is Goal.ROWS_IN_ORDER
    if len(variant.columns) % rows if rows else needs_rows:
        yield f"the {len(variant.columns)} places need a `row_length` that divides them into rows"
    if description.pairs:
        yield from _pairs(description, description.pairs)
    elif not (description.targets or variant.has_own_rules):
        yield "no card could ever move: the game needs `pairs`, or a Deal with a `waste`"
    is_countable = not description.pairs and isinstance(description.stock, Draw | None)
    if isinstance(variant.scoring, Standard) and not is_countable:
        yield "Standard `scoring` cannot count pairs, or any stock but Draw. Set it to None"
    if isinstance(variant.scoring, MovesAndSuits) and home.at_once != KING:
        yield "MovesAndSuits `scoring` needs a game that removes whole suits"


def _pairs(description: Description, pairs: Match) -> Faults:
    if description.rule_of(COLUMN).build or description.rule_of(WASTE).build:
        yield "`pairs` needs a PairingGame"
    if [description.piles[home].suit for home in description.by_kind[FOUNDATION]] != [None]:
        yield "`pairs` go to one heap, so `foundation_suits` must be (None,)"
    partners = {(rank, other) for rank in RANKS for other in pairs.ranks_on(rank)}
    if not (partners or pairs.or_same_suit):
        yield "no two cards match by `pairs`"
    if partners != {(other, rank) for rank, other in partners}:
        yield "`pairs` must match two cards whichever is picked first"


def _stock(variant: Declarations) -> Faults:
    description, stock = variant.description, variant.stock
    name = type(stock).__name__
    if stock and not isinstance(stock, Draw | DealRound | CloseUp | Regather | RedealFans):
        rows = description.row_length if description.goal is Goal.ROWS_IN_ORDER else 0
        if isinstance(stock, RedealRows) and stock.row_length != rows:
            yield "RedealRows needs places in rows of its `row_length`, put in order as in Gaps"
        return
    if isinstance(stock, Draw | DealRound | CloseUp) != (STOCK in description.piles):
        if STOCK not in description.piles:
            yield f"the stock {name} needs a Deal with a `stock`"
        cause = f"{name} only gathers the columns" if stock else "no `stock` is declared"
        yield f"the Deal's stock would never be dealt, as {cause}"
    if isinstance(stock, Draw):
        if WASTE not in description.piles:
            yield "the stock Draw needs a waste. Give the Deal `waste=()`"
        if stock.needs_empty_waste and description.piles[WASTE].lift is Lift.NOTHING:
            yield "`needs_empty_waste` would stop the stock, as no card leaves this waste"
    elif WASTE in description.piles and not variant.lay_out(numbered(variant.pack)).waste:
        yield "the Deal's waste would stay empty, as only the stock Draw fills one"
    if isinstance(stock, CloseUp):
        is_deep = any(len(cards) > 1 for cards in variant.lay_out(numbered(variant.pack)).columns)
        if is_deep or not description.targets.keys().isdisjoint(variant.columns):
            yield "CloseUp needs places that each hold one card, and are not built on"
    if description.goal is Goal.ROWS_IN_ORDER and stock:
        yield f"{name} would heap cards on places that hold one"


def _covers(variant: Declarations) -> Faults:
    description, reserve = variant.description, variant.description.rule_of(COLUMN).refilled_from
    for pile, covers in variant.covered_by.items():
        for name in (pile, *covers):
            if name not in description.piles:
                yield f"`covered_by` names {name!r}, but the game has no such pile"
        if kind_of(pile) not in (COLUMN, RESERVE) or pile == reserve:
            yield f"{pile} cannot be covered: only a column can, or a reserve that refills none"
    if not variant.covered_by:
        return
    try:
        TopologicalSorter(variant.covered_by).prepare()
    except CycleError as error:
        yield f"`covered_by` goes round in a circle: {', '.join(error.args[1])}"
    dealt, is_dealt_on = variant.deal(1), isinstance(description.stock, DealRound)
    for pile in description.coverable:
        takes_cards = pile in description.targets or (is_dealt_on and kind_of(pile) == COLUMN)
        is_hidden = not all(card.face_up for card in dealt[pile])
        if takes_cards and is_hidden:
            yield f"{pile} is covered and takes cards, so it must be dealt face up"


def _foundations(variant: Declarations) -> Faults:
    description = variant.description
    home, suits = description.rule_of(FOUNDATION), [*variant.foundation_suits]
    if not suits and description.goal not in (Goal.COLUMNS_CLEARED, Goal.ROWS_IN_ORDER):
        yield "`foundation_suits` is empty, so no card could go home"
    if suits and not (
        description.pairs or home.takes_cards or description.rule_of(COLUMN).closes_up
    ):
        yield "`foundation_suits` would be ignored, as no card goes to a foundation"
    if None in suits and any(suits):
        yield "`foundation_suits` must name a suit for every foundation, or for none"
    if home.at_once == KING:
        yield from _whole_suits(description)
    if home.at_once == KING or (home.holds and home.build and home.build.suits is Build.SAME_SUIT):
        yield from _room_at_home(variant)
    elif variant.lay_out(numbered(variant.pack)).base != ACE and home.space is not Space.BASE_RANK:
        yield "the Deal's `base` would be ignored, as no foundation is built up from it"


def _whole_suits(description: Description) -> Faults:
    column = description.rule_of(COLUMN)
    is_mixed = column.lift is Lift.RUN and column.run and column.run.suits is Build.OTHER_COLOUR
    if column.lift is Lift.ONE_CARD or is_mixed:
        yield "a whole suit could never be picked up with this `lift` and `run_build`"
    if 0 < column.holds < KING:
        yield f"a whole suit does not fit where `most_in_a_column` is {column.holds}"


def _room_at_home(variant: Declarations) -> Faults:
    """Every card needs a foundation of its suit, and the cards that go home before it."""
    description, suits = variant.description, [*variant.foundation_suits]
    dealt = variant.lay_out(numbered(variant.pack)).position(suits, variant.cells)
    held = Counter(card[:2] for card in variant.pack)
    is_whole = description.rule_of(FOUNDATION).at_once > 1
    order = [*range(dealt.base, KING + 1), *range(ACE, dealt.base)]
    for suit in SUITS:
        for lower, higher in pairwise(order):
            spare = held[lower, suit] - held[higher, suit]
            if spare < 0 or (spare and is_whole):
                missing = Card(lower if spare < 0 else higher, suit)
                yield f"`pack` lacks the {missing.name}, so its suit could not be finished"
    needed = [suit if any(suits) else None for suit in SUITS for _ in range(held[dealt.base, suit])]
    if Counter(needed) - Counter(suits):
        yield f"`foundation_suits` has no room for the whole pack, which needs {tuple(needed)}"
    for pile in variant.foundations:
        cards = dealt[pile]
        if cards and (is_whole or [card.rank for card in cards] != order[: len(cards)]):
            yield f"the cards dealt to {pile} could not have been played there"


def _layouts(variant: Declarations) -> Faults:
    try:
        layouts = variant.layouts()
    except (LookupError, ValueError, ZeroDivisionError) as error:
        yield f"`layouts` does not fit the game's piles: {error!r}"
    if not isinstance(layouts, Layouts):
        yield f"`layouts` must return Layouts, not {layouts!r:.60}"
    for screen, layout in layouts._asdict().items():
        if missing := [slot for slot in variant.slots if slot not in layout.spots]:
            yield f"the {screen} layout of `layouts` has no place for {', '.join(missing)}"
