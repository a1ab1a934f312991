"""What the search may assume of a game. A shortcut is off unless shown sound."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from variants.caching import cache_by_variant
from variants.cards import KING, RANKS, SUITS
from variants.dealing import ONE_DECK
from variants.matching import DOWN, Build, Match
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, UNCHOSEN, WASTE, kind_of
from variants.rules.description import (
    BuildsOn,
    Description,
    Goal,
    Lift,
    PileRule,
    Space,
    SpacesFrom,
)
from variants.rules.safe_cards import safe_heights
from variants.rules.variant import Variant
from variants.solver.compiling import Record, new
from variants.solver.general import records as r
from variants.solver.general.costs import set_costs
from variants.solver.general.weights import Tactics
from variants.solver.generator.records import FACE_DOWN
from variants.solver.generator.tables import face_mask, face_of, pile_mask
from variants.stocks import DealRound, DealToReserves, Draw

SHORTCUTS = (
    "merges_alike",
    "reaches_through_stock",
    "sends_safe_cards",
    "counts_targets",
    "checks_overlaps",
    "turns_to_play",
    "finds_deadlocks",
    "sends_unordered_cards",
    "tries_suit_orders",
)


@cache_by_variant
def plan_for(
    variant: Variant, base: int, tactics: Tactics, shortcuts: tuple[str, ...] = SHORTCUTS
) -> Record:
    description, plan = variant.description, new(r.PLAN)
    set_costs(plan, description, base, tactics)
    plan["reaches_through_stock"] = "reaches_through_stock" in shortcuts and _turns_freely(variant)
    _set_keys(plan, description, base, merges="merges_alike" in shortcuts)
    if "sends_safe_cards" in shortcuts:
        _set_safe_cards(plan, description, base)
    is_unordered = _fills_foundations_in_any_order(variant, base)
    plan["tries_suit_orders"] = "tries_suit_orders" in shortcuts and is_unordered
    if "sends_unordered_cards" in shortcuts and is_unordered:
        # Any card home only lets more follow, but one of the base rank settles the suits' order.
        plan["safe_faces"] = face_mask(card[:2] for card in ONE_DECK if card.rank != base)
        plan["safe_sources"] = pile_mask(description, description.by_kind[COLUMN])
        is_home = [kind_of(pile) == FOUNDATION for pile in description.piles]
        plan["matters"][np.flatnonzero(is_home)] = r.ITS_SUIT  # its cards are those that have gone
    if "counts_targets" in shortcuts and _plays_once_onto_one_pile(variant):
        _set_supplies(plan, description)
    if "checks_overlaps" in shortcuts and _pairs_off_a_heap(variant):
        _set_overlaps(plan, description, base)
    plan["turns_to_play"] = "turns_to_play" in shortcuts and _turns_apart(description)
    if "finds_deadlocks" in shortcuts and _can_deadlock(variant, base):
        _set_hosts(plan, description)
    plan["collects_suits"] = description.rule_of(FOUNDATION).at_once == KING
    return plan


def _turns_apart(description: Description) -> bool:
    """Whether any move but the waste's can as well be made before a turn of the stock."""
    stock = description.stock
    is_limited = isinstance(stock, Draw) and not stock.is_endless
    is_plain = description.stock_only_supplies and not description.has_conditions
    return is_limited and is_plain and not description.merci


def _fills_foundations_in_any_order(variant: Variant, base: int) -> bool:
    """Whether the columns only give up cards, each to the one foundation of its suit."""
    description = variant.description
    homes = [description.piles[pile] for pile in description.by_kind[FOUNDATION]]
    suits = {(rank, suit): {(other, suit) for other in RANKS} for rank in RANKS for suit in SUITS}
    return (
        all(home.builds_on is BuildsOn.RANK_ABOVE and home.lift is Lift.NOTHING for home in homes)
        and all(home.space is Space.BASE_RANK and home.holds in (0, KING) for home in homes)
        and all({f: {f, *home.followers.get(f, ())} for f in suits} == suits for home in homes)
        and all(
            description.piles[c] == PileRule(Lift.ONE_CARD) for c in description.by_kind[COLUMN]
        )
        and list(description.targets) == [FOUNDATION]
        and isinstance(description.stock, Draw | None)
        and _has_no_twins(variant)
        and description.goal is Goal.ALL_HOME
        and not (description.pairs or description.merci or base == UNCHOSEN)
    )


def _can_deadlock(variant: Variant, base: int) -> bool:
    """Whether cards can only be built on columns or go home, and spaces are too choosy to help."""
    description, stock = variant.description, variant.description.stock
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    plain = PileRule(column.lift, column.run, column.build, space=column.space, holds=column.holds)
    suit = PileRule(run=Match(DOWN, Build.SAME_SUIT), space=Space.KING, at_once=KING, holds=KING)
    expected = {COLUMN: plain, FOUNDATION: home, STOCK: PileRule()}
    return (
        all(
            replace(rule, suit=home.suit if kind_of(pile) == FOUNDATION else None)
            == expected.get(kind_of(pile), PileRule(Lift.ONE_CARD))
            for pile, rule in description.piles.items()
        )
        and column.lift in (Lift.ONE_CARD, Lift.RUN, Lift.ANY_GROUP)
        and column.space is not Space.ANY_CARD
        and (home == suit or (description.builds_up_in_suit and home.lift is Lift.NOTHING))
        and (isinstance(stock, Draw | None) or stock in (DealRound(), DealRound(False)))
        and (description.goal, description.pairs, description.merci) == (Goal.ALL_HOME, None, False)
        and description.size == len(ONE_DECK)
        and _has_no_twins(variant)
        and base != UNCHOSEN
    )


def _turns_freely(variant: Variant) -> bool:
    """Whether turning the stock does nothing but bring a card to the top of the waste."""
    stock, dealt = variant.description.stock, variant.deal(1)
    if not (isinstance(stock, Draw) and stock.is_endless):
        return False
    is_free = variant.description.stock_only_supplies and not stock.needs_empty_waste
    return is_free and len(dealt[STOCK] + dealt[WASTE]) < 63


def _plays_once_onto_one_pile(variant: Variant) -> bool:
    description, stock = variant.description, variant.description.stock
    if not description.sole_target or description.goal is not Goal.COLUMNS_CLEARED:
        return False
    if RESERVE in description.by_kind:  # its cards can be built on too, which the count leaves out
        return False
    [pile, *others] = description.targets[description.sole_target]
    is_plain = description.piles[pile] == PileRule(build=description.piles[pile].build, at_once=1)
    is_fed = not stock or (stock == Draw() and pile == WASTE)
    is_started = bool(variant.deal(1)[pile])
    return is_plain and not others and is_started and is_fed and _has_no_twins(variant)


def _pairs_off_a_heap(variant: Variant) -> bool:
    """Whether every card on the table must leave from the one place where it was dealt."""
    description = variant.description
    return (
        bool(description.pairs and variant.covered_by and _has_no_twins(variant))
        and list(description.targets) == [FOUNDATION]
        and set(map(kind_of, description.piles)) <= {COLUMN, FOUNDATION, STOCK, WASTE}
        and isinstance(description.stock, Draw | None)
        and all(len(variant.deal(1)[place]) == 1 for place in variant.columns)
    )


def _has_no_twins(variant: Variant) -> bool:
    return len({card[:2] for card in variant.pack}) == len(variant.pack)


def _set_overlaps(plan: Record, description: Description, base: int) -> None:
    places = description.by_kind[COLUMN]
    beneath = {place: description.piles_beneath(place) for place in places}
    for index, place in enumerate(places):
        above = {other for other in places if place in beneath[other]}
        plan["overlaps"][index] = pile_mask(description, {place} | above | beneath[place])
    plan["checks_overlaps"] = True
    plan["leave_alone"] = face_mask(description.rule_of(FOUNDATION).starters[base])


def _set_hosts(plan: Record, description: Description) -> None:
    plan["finds_deadlocks"] = True
    for onto, faces in description.rule_of(COLUMN).followers.items():
        plan["hosts"][[*map(face_of, faces)]] |= face_mask([onto])


def _set_keys(plan: Record, description: Description, base: int, *, merges: bool) -> None:
    chance = np.random.default_rng(0)
    cards = chance.integers(2**63, size=2 * FACE_DOWN)
    piles = chance.integers(2**63, size=len(description.piles))
    is_suit_blind = merges and _ignores_suits(description)
    plan["card_salt"] = cards[np.arange(2 * FACE_DOWN) & ~3] if is_suit_blind else cards
    firsts = _first_of_likes(description) if merges else list(range(len(description.piles)))
    plan["always_ordered"] = not merges or any(firsts[: len(description.by_kind[COLUMN])])
    plan["always_ordered"] |= bool(description.row_length)
    reorders = not isinstance(description.stock, Draw | DealToReserves | None)
    for index, pile in enumerate(description.piles):
        plan["pile_salt"][:, index] = piles[firsts[index]]
        if reorders and kind_of(pile) == COLUMN:
            plan["pile_salt"][1, index] = piles[index]
        matters = _what_matters(plan, description, pile, base) if merges else r.EVERY_CARD
        plan["matters"][index] = matters


def _first_of_likes(description: Description) -> list[int]:
    """For each pile, the first of the unbroken row of piles that could change cards with it."""
    rules, stock = description.piles.values(), description.stock
    # A pile that another's rule names is like no other, nor is one with its own turn in a deal.
    named = description.covers.union(*((*rule.refilled_from, rule.above) for rule in rules))
    if description.row_length or description.rule_of(COLUMN).closes_up:
        named |= {*description.by_kind[COLUMN]}
    if stock and stock.deals_to_reserves:
        named |= {*description.by_kind[RESERVE]}
    firsts = [0]
    for index, pair in enumerate(pairwise(description.piles), 1):
        one, other = ((kind_of(pile), description.piles[pile]) for pile in pair)
        firsts.append(firsts[-1] if one == other and named.isdisjoint(pair) else index)
    return firsts


def _ignores_suits(description: Description) -> bool:
    rules = description.piles.values()
    matches = [description.pairs, *(m for rule in rules for m in (rule.build, rule.run))]
    by_rank = all(m.suits is Build.ANY_SUIT and not m.or_same_suit for m in matches if m)
    return by_rank and not any(rule.suit for rule in rules)


def _what_matters(plan: Record, description: Description, pile: str, base: int) -> int:
    rule, stock = description.piles[pile], description.stock
    comes_round = isinstance(stock, Draw) and stock.passes != 1
    is_inert = rule == replace(rule, build=None, lift=Lift.NOTHING)
    is_a_heap = is_inert or rule.builds_on is BuildsOn.ANY_COLUMN
    is_home, suits = kind_of(pile) == FOUNDATION, rule.build and rule.build.suits
    is_in_suit = suits is Build.SAME_SUIT and rule.space is Space.BASE_RANK
    if is_home and (base == UNCHOSEN or rule.builds_on is BuildsOn.ONE_DIRECTION):
        return r.EVERY_CARD  # which say what the player chose
    if is_home and rule.builds_on is BuildsOn.RANK_ABOVE:
        return r.TOP_CARD  # for its suit
    if is_home and (description.builds_up_in_suit or is_in_suit or is_a_heap):
        return r.NOTHING  # it follows from the cards that are left
    if pile in (STOCK, WASTE) and comes_round:
        is_all_in_reach = plan["reaches_through_stock"] and stock == Draw(1, None)
        return r.ITS_CARDS_IN_ANY_ORDER if is_all_in_reach else r.EVERY_CARD
    if pile == STOCK:
        return r.ITS_SIZE  # its cards only ever leave, from the top
    if is_home and rule.at_once == 1 and rule.holds and _ignores_suits(description):
        return r.ITS_SIZE  # its ranks are fixed
    if is_home and rule.space is Space.OWN_RANK and rule.suit and suits is Build.SAME_SUIT:
        return r.ITS_SIZE  # and so are its cards
    return r.TOP_CARD if rule.lift is Lift.NOTHING and not rule.holds else r.EVERY_CARD


def _set_safe_cards(plan: Record, description: Description, base: int) -> None:
    sources = [pile for pile in description.piles if kind_of(pile) != FOUNDATION]
    column, draws_several = description.rule_of(COLUMN), getattr(description.stock, "cards", 1) > 1
    if draws_several or WASTE in column.refilled_from:
        sources = [pile for pile in sources if pile not in (STOCK, WASTE)]
    plan["safe_sources"] = pile_mask(description, sources)
    pairs = description.pairs
    is_chosen = getattr(description.stock, "refills_by_choice", False)
    if base == UNCHOSEN or is_chosen or column.spaces_from is SpacesFrom.RESERVES_AT_ONCE:
        return
    if description.builds_up_in_suit and not pairs:
        plan["safe_faces"] = face_mask(card[:2] for card in ONE_DECK)
        for card in ONE_DECK:
            heights = safe_heights(description, card[:2], base)
            plan["safe_at"][face_of(card)] = [heights[suit] for suit in SUITS]
        for index, rule in enumerate(description.piles.values()):
            plan["suit_of_home"][index] = SUITS.index(rule.suit or SUITS[0])
    elif pairs and list(description.targets) == [FOUNDATION]:
        # A card that leaves alone and pairs with nothing is only ever in the way.
        alone = description.rule_of(FOUNDATION).starters[base]
        plan["safe_faces"] = face_mask(face for face in alone if not pairs.followers[face])


def _set_supplies(plan: Record, description: Description) -> None:
    """Ranks two apart go on the same card, so shortages show in runs of every other rank."""
    build = description.rule_of(description.sole_target).build
    assert build
    runs = {
        frozenset((first + 2 * n) % KING + 1 for n in range(length))
        for first in range(KING)
        for length in range(1, 8)
    }
    for index, ranks in enumerate(sorted(runs, key=lambda run: (len(run), sorted(run)))):
        targets = {onto for rank in ranks for onto in build.target_ranks(rank)}
        plan["needy"][index] = face_mask((rank, suit) for rank in ranks for suit in SUITS)
        plan["supply"][index] = face_mask((rank, suit) for rank in targets for suit in SUITS)
    plan["supplies"] = len(runs)
