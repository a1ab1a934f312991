"""Which games a search can be trusted with."""

from collections import Counter
from dataclasses import replace

from variants.caching import cache_by_variant
from variants.cards import ACE, KING, SUITS
from variants.dealing import ONE_DECK
from variants.matching import DOWN, UP, Build, Match
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Goal, Lift, PileRule, Space
from variants.rules.variant import Variant
from variants.solver import limits
from variants.stocks import DealRound, Draw

_CELL = PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, at_once=1, holds=1)
_HOME = PileRule(
    build=Match(UP, Build.SAME_SUIT, wraps=True), space=Space.BASE_RANK, at_once=1, holds=KING
)


def fits_the_generator(variant: Variant) -> bool:
    description = variant.description
    is_small = description.size <= limits.MOST_CARDS and len(description.piles) <= limits.MOST_PILES
    return not variant.has_own_rules and is_small and _most_moves(variant) < limits.MOST_MOVES


@cache_by_variant
def _most_moves(variant: Variant) -> int:
    """A bound on one position's moves, as compiled code does not check for room to list them."""
    description, column = variant.description, variant.description.rule_of(COLUMN)
    piles, columns = len(description.piles), len(variant.columns)
    copies = max(Counter(card[:2] for card in variant.pack).values())
    match = description.pairs or column.build
    followers = copies * max(map(len, match.followers.values())) if match else 0
    reserve, homes = description.rule_of(RESERVE), len(variant.foundations)
    # Each pile's top card may go to a cell, and home.
    others = piles * (1 + (homes if description.names_foundations else 1))
    others += description.size * description.merci
    if reserve.takes_cards:
        in_hand = description.size if column.lift is not Lift.ONE_CARD else piles
        others += in_hand * len(description.by_kind[RESERVE])
    if description.pairs:
        into_spaces = columns * columns // 4 * column.takes_cards
        return piles * min(followers, piles) // 2 + into_spaces + others
    longest = (
        1 if column.lift is Lift.ONE_CARD else 2 if column.lift.skips_sizes else description.size
    )
    if column.lift is Lift.RUN and column.run and not column.run.wraps:
        longest = KING
    elsewhere = (
        piles - columns + longest * (reserve.lift is not Lift.ONE_CARD and reserve.takes_cards)
    )
    starters = copies * max(len(description.piles[c].starters[ACE]) for c in variant.columns)
    return others + max(
        filled * followers
        + (columns - filled) * min(starters, description.size, filled * longest + elsewhere)
        for filled in range(columns + 1)
    )


def fits_open_search(variant: Variant) -> bool:
    column = variant.description.rule_of(COLUMN)
    if not column.build or column.space not in (Space.NOTHING, Space.ANY_CARD, Space.KING):
        return False
    if column.build.suits is Build.OTHER_SUIT:  # cards that share one target must share them all
        return False
    down = Match(DOWN, column.build.suits)
    plain = PileRule(Lift.ONE_CARD, down, down, space=column.space, needs_room=column.needs_room)
    if column.lift is Lift.RUN and column.space is not Space.NOTHING:
        plain = replace(plain, lift=Lift.RUN, needs_room=True)
    expected = {COLUMN: plain, CELL: _CELL, FOUNDATION: _HOME}
    if not variant.cells and plain.lift is Lift.ONE_CARD:
        expected[RESERVE] = PileRule(Lift.ONE_CARD)
    return (
        _is_exactly(variant, expected)
        and len(variant.description.by_kind.get(RESERVE, ())) <= limits.MOST_OPEN_RESERVES
        and not variant.stock
        and len(variant.columns) <= limits.MOST_OPEN_COLUMNS
        and variant.cells <= limits.MOST_OPEN_CELLS
        and is_open_position(variant, variant.deal(1))
    )


def is_open_position(variant: Variant, position: Position) -> bool:
    reserves = variant.description.by_kind.get(RESERVE, ())
    is_spread = all(len(position[reserve]) <= 1 for reserve in reserves)
    return is_spread and position.base == ACE and not variant.hides_cards(position)


def fits_alternating_colours_search(variant: Variant) -> bool:
    down = Match(DOWN, Build.OTHER_COLOUR)
    expected = {
        COLUMN: PileRule(Lift.RUN, down, down, space=Space.KING),
        FOUNDATION: replace(_HOME, lift=Lift.ONE_CARD),
        STOCK: PileRule(),
        WASTE: PileRule(Lift.ONE_CARD),
    }
    is_drawn = isinstance(variant.stock, Draw) and not variant.stock.needs_empty_waste
    return _is_exactly(variant, expected) and is_drawn and len(variant.columns) <= 7


def fits_discarding_search(variant: Variant) -> bool:
    description, build = variant.description, variant.description.rule_of(FOUNDATION).build
    expected = {
        COLUMN: PileRule(Lift.ONE_CARD, space=Space.ANY_CARD),
        FOUNDATION: PileRule(build=build, builds_on=BuildsOn.ANY_COLUMN, at_once=1),
        STOCK: PileRule(),
    }
    if not build or any(rule != expected.get(kind_of(p)) for p, rule in description.piles.items()):
        return False
    lower, faces = build.followers, [card[:2] for card in variant.pack]
    outranked = set().union(*(lower[face] for face in faces))
    return (
        all(f not in lower[f] and all(lower[g] <= lower[f] for g in lower[f]) for f in faces)
        and sum(face not in outranked for face in faces) == len(variant.columns)
        and len(variant.columns) <= limits.MOST_DISCARDING_COLUMNS
        and (description.goal, description.pairs) == (Goal.ONE_IN_EACH_COLUMN, None)
        and (variant.stock, len(variant.foundations)) == (DealRound(needs_full_columns=False), 1)
        and description.size == len(faces)
    )


def _is_exactly(variant: Variant, expected: dict[str, PileRule]) -> bool:
    """Whether one plain deck goes home from the Aces, by these rules and no others."""
    description, piles = variant.description, variant.description.piles
    return (
        all(replace(rule, suit=None) == expected.get(kind_of(p)) for p, rule in piles.items())
        and [piles[pile].suit for pile in variant.foundations] == list(SUITS)
        and (description.goal, description.pairs) == (Goal.ALL_HOME, None)
        and sorted(card[:2] for card in variant.pack) == [card[:2] for card in ONE_DECK]
        and not (variant.has_base_rank or description.merci)
    )
