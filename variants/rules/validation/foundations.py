"""Whether the foundations can take the pack."""

from collections import Counter
from itertools import pairwise

from variants.cards import ACE, KING, SUITS, Card
from variants.matching import Build, Crossing
from variants.position import COLUMN, FOUNDATION
from variants.rules.declarations import Declarations, numbered
from variants.rules.description import Goal, Lift, Space
from variants.rules.validation.values import Faults

_ORDERS = ("foundation_ranks", "chooses_base", "chooses_direction")


def check_foundations(variant: Declarations) -> Faults:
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
        yield from _whole_suits(variant)
    if hasattr(variant, "foundation_ranks"):
        yield from _choices(variant)
    if home.space is Space.OWN_RANK:
        yield from _room_in_ranks(variant)
    elif home.at_once == KING or (
        home.holds and home.build and home.build.suits is Build.SAME_SUIT
    ):
        yield from _room_at_home(variant)
    elif hasattr(variant, "foundation_ranks") and len(suits) * KING < len(variant.pack):
        yield f"`foundation_suits` has no room for the whole pack of {len(variant.pack)} cards"
    elif variant.lay_out(numbered(variant.pack)).base != ACE and home.space is not Space.BASE_RANK:
        yield "the Deal's `base` would be ignored, as no foundation is built up from it"


def _choices(variant: Declarations) -> Faults:
    """Of the order in which the foundations are built, by the game's author or by its player."""
    description, deal = variant.description, variant.lay_out(numbered(variant.pack))
    declared = {name for name in _ORDERS if getattr(variant, name)}
    if "foundation_ranks" in declared and (len(declared) > 1 or deal.base != ACE):
        yield "`foundation_ranks` leaves no base rank or direction to be dealt or chosen"
    if description.chooses_base and (deal.foundations or any(deal.foundation_piles)):
        yield "`chooses_base` needs foundations that start empty"
    if getattr(variant, "takes_back", False) and declared - {"foundation_ranks"}:
        yield "`takes_back` would let the base rank or the direction be chosen again"
    if description.chooses_base and description.rule_of(COLUMN).space is Space.BELOW_BASE:
        yield "`last_rank_only` needs a base rank that is dealt, not chosen"
    directions = {ranks.down for ranks in getattr(variant, "foundation_ranks", ())}
    if getattr(variant, "crossing", None) is not Crossing.NEVER and len(directions) < 2:
        yield "`crossing` needs `foundation_ranks` that run in both directions"
    if len(getattr(variant, "foundation_ranks", ())) > len(variant.foundations):
        yield "`foundation_ranks` has more entries than `foundation_suits`"
    build = getattr(variant, "foundation_build", None)
    if build not in (Build.SAME_SUIT, Build.ANY_SUIT):
        yield "`foundation_build` must be in one suit, or in any"
    if build is Build.ANY_SUIT and any(variant.foundation_suits):
        yield "`foundation_suits` must name no suit where `foundation_build` ignores them"


def _room_in_ranks(variant: Declarations) -> Faults:
    """Every card needs a place in the ranks of some foundation."""
    description, dealt = variant.description, variant.deal(1)
    room: Counter[tuple[int, str | None]] = Counter()
    for pile in variant.foundations:
        rule, cards = description.piles[pile], dealt[pile]
        ranks = [*rule.order(dealt.base)]
        room.update((rank, rule.suit) for rank in ranks)
        is_in_suit = not rule.suit or all(card.suit == rule.suit for card in cards)
        if not is_in_suit or [card.rank for card in cards] != ranks[: len(cards)]:
            yield f"the cards dealt to {pile} could not have been played there"
    for card in variant.pack:
        place = card.rank, card.suit if any(variant.foundation_suits) else None
        if not room[place]:
            yield f"`foundation_ranks` has no room for the {card.name}"
        room[place] -= 1


def _whole_suits(variant: Declarations) -> Faults:
    column = variant.description.rule_of(COLUMN)
    is_usual = getattr(variant, "foundation_build", Build.SAME_SUIT) is Build.SAME_SUIT
    if not is_usual or any(getattr(variant, name, False) for name in _ORDERS):
        yield "a finished suit leaves the game, so no order can be declared for the foundations"
    mixed = (Build.OTHER_COLOUR, Build.OTHER_SUIT)
    is_mixed = column.lift is Lift.RUN and column.run and column.run.suits in mixed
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
