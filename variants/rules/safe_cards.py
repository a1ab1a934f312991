"""The moves that the rules force, and those that they show cannot lose the game."""

from collections.abc import Collection, Iterator

from variants.caching import cache_by_variant
from variants.cards import ACE, KING, SUITS, Card
from variants.matching import DOWN, Face
from variants.moves import Move, Transfer
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, UNCHOSEN, WASTE, Position, kind_of
from variants.rules import own_orders
from variants.rules.description import Description, Lift, SpacesFrom
from variants.rules.variant import Variant


def forced_move(variant: Variant, position: Position) -> Move | None:
    """A finished suit always leaves at once, in the same step as the move that finished it."""
    if (count := variant.description.rule_of(FOUNDATION).at_once) <= 1:
        return None
    long = (column for column in variant.columns if len(position[column]) >= count)
    suits = (Transfer(c, FOUNDATION, count) for c in long if position[c][-1].rank == ACE)
    return next((move for move in suits if not variant.objection(position, move)), None)


def safe_move(variant: Variant, position: Position, held: Collection[int] = ()) -> Move | None:
    return next(safe_moves(variant, position, held), None)


def safe_moves(variant: Variant, position: Position, held: Collection[int] = ()) -> Iterator[Move]:
    """The foundation moves that cannot lose the game, of cards whose ids are not `held`."""
    description = variant.description
    if variant.has_own_rules or position.base == UNCHOSEN:
        return
    harmless = _harmless_moves if description.builds_up_in_suit else own_orders.harmless_moves
    for card, move in harmless(description, position):
        if card.id in held or variant.objection(position, move):
            continue
        if description.stock and description.stock.depends_on(position, move.source):
            continue
        if not _forces_a_card(description, position, move.source):
            yield move


def _harmless_moves(
    description: Description, position: Position
) -> Iterator[tuple[Card, Transfer]]:
    wanted = description.wanted_at_home(position)
    tops = [(cards[-1], p) for p, cards in position.items() if cards and cards[-1][:2] in wanted]
    for card, pile in sorted(tops):
        if not may_be_needed(description, position, card):
            yield card, Transfer(pile, FOUNDATION)


def _forces_a_card(description: Description, position: Position, pile: str) -> bool:
    """Whether taking a pile's top card could change which card fills a space, for the worse."""
    is_emptied = len(position[pile]) == 1
    if description.rule_of(COLUMN).spaces_from is SpacesFrom.RESERVES_AT_ONCE:
        return any(map(position.__getitem__, description.by_kind[RESERVE]))
    takes_waste = any(WASTE in rule.refilled_from for rule in description.piles.values())
    takes_waste |= description.refills_by_choice
    return (
        takes_waste and bool(position[WASTE] or position[STOCK]) and (is_emptied or pile == WASTE)
    )


def may_be_needed(description: Description, position: Position, card: Card) -> bool:
    """Whether a card that cannot go home yet may have to be built on this one."""
    if not description.builds_up_in_suit:
        is_known = own_orders.has_own_orders(description)
        return is_known and own_orders.is_needed(description, position, card)
    needed = safe_heights(description, card[:2], position.base)
    reached = heights(description, position)
    return any(min(reached[suit]) < needed[suit] for suit in SUITS)


def heights(description: Description, position: Position) -> dict[str, list[int]]:
    """How many cards each foundation of each suit holds."""
    found: dict[str, list[int]] = {suit: [] for suit in SUITS}
    for home in description.by_kind[FOUNDATION]:
        found[description.piles[home].suit or ""].append(len(position[home]))
    return {suit: both or [0] for suit, both in found.items()}


def cards_beneath(rank: int, base: int) -> int:
    """How many cards a foundation holds when it wants a rank."""
    return (rank - base) % KING


@cache_by_variant
def safe_heights(description: Description, face: Face, base: int) -> dict[str, int]:
    """How high each suit's foundations must stand for no card to need building on this one."""
    column, (rank, own_suit) = description.rule_of(COLUMN), face
    build, takes_back = column.build, description.rule_of(FOUNDATION).lift is not Lift.NOTHING
    is_in_order = bool(build and not build.wraps and base == ACE)  # as cards go home
    # Cards taken back could uncover a place for a later one, and a refill could cover a pile.
    is_downhill = is_in_order and build and build.steps == DOWN
    if (takes_back and not is_downhill) or (column.refilled_from and description.covers):
        return dict.fromkeys(SUITS, KING)
    needy = set(column.followers.get(face, ()))
    # A follower that could land here can go home instead, and so can its own followers.
    # Otherwise it must be home already, and if it could come back, so must its own followers.
    can_go_instead = is_in_order and own_orders.carries_only_followers(column)
    goes_on = can_go_instead or takes_back
    while goes_on and (more := {g for onto in needy for g in column.followers[onto]} - needy):
        needy |= more
    needed = dict.fromkeys(SUITS, 0)
    for follower, suit in needy:
        needed[suit] = max(needed[suit], cards_beneath(follower, base) + (not can_go_instead))
    # With one deck, higher cards of its own suit follow it home. With two, its twin needs a place.
    own = cards_beneath(rank, base)
    has_twin = sum(rule.suit == own_suit for rule in description.piles.values()) > 1
    needed[own_suit] = own if can_go_instead and not has_twin else max(own, needed[own_suit])
    return needed


def only_moves_a_space(variant: Variant, position: Position, move: Move) -> bool:
    """Whether a move only shifts a whole column into an empty one that is like it."""
    return (
        isinstance(move, Transfer)
        and not variant.row_length  # where it matters which place a card is in
        and kind_of(move.source) == kind_of(move.target) == COLUMN
        and move.count == len(position[move.source])
        and not position[move.target]
        and variant.description.piles[move.source] == variant.description.piles[move.target]
    )
