"""The moves that are made for the player, which follow from a game's description."""

from collections.abc import Collection, Iterator
from functools import cache

from variants.base import Variant
from variants.cards import ACE, KING, SUITS, Card
from variants.description import Description, Lift, PileRule
from variants.matching import DOWN, Face
from variants.moves import Move, Transfer
from variants.position import COLUMN, FOUNDATION, STOCK, Position, kind_of


def forced_move(rules: Variant, position: Position) -> Move | None:
    """A finished suit always leaves at once, in the same step as the move that finished it."""
    if (count := rules.description.rule_of(FOUNDATION).at_once) <= 1:
        return None
    headed = (c for c in rules.columns if len(position[c]) >= count and position[c][-1].rank == ACE)
    suits = (Transfer(column, FOUNDATION, count) for column in headed)
    return next((move for move in suits if not rules.objection(position, move)), None)


def safe_move(rules: Variant, position: Position, held: Collection[int] = ()) -> Move | None:
    return next(safe_moves(rules, position, held), None)


def safe_moves(rules: Variant, position: Position, held: Collection[int] = ()) -> Iterator[Move]:
    """The foundation moves that cannot lose the game, of cards whose ids are not `held`."""
    game = rules.description
    if rules.has_own_rules or not game.builds_up_in_suit:
        return
    wanted = _wanted_at_home(game, position)
    tops = [
        (cards[-1], pile) for pile, cards in position.items() if cards and cards[-1][:2] in wanted
    ]
    for card, pile in sorted(tops):
        move = Transfer(pile, FOUNDATION)
        if card.id in held or rules.objection(position, move):
            continue
        if game.stock and game.stock.depends_on(position, pile):
            continue
        if not may_be_needed(game, position, card):
            yield move


def all_safe_moves(rules: Variant, position: Position) -> list[Move]:
    """One after another, for as long as there is one."""
    moves = []
    while move := safe_move(rules, position):
        moves.append(move)
        position = rules.play(position, move)
    return moves


def may_be_needed(game: Description, position: Position, card: Card) -> bool:
    """As a host in the columns, for a card that cannot go home yet."""
    if not game.builds_up_in_suit:
        return False
    needed, reached = safe_heights(game, card[:2], position.base), heights(game, position)
    return any(min(reached[suit]) < needed[suit] for suit in SUITS)


def heights(game: Description, position: Position) -> dict[str, list[int]]:
    """How many cards each foundation of each suit holds."""
    found: dict[str, list[int]] = {suit: [] for suit in SUITS}
    for home in game.by_kind[FOUNDATION]:
        found[game.piles[home].suit or ""].append(len(position[home]))
    return {suit: both or [0] for suit, both in found.items()}


def cards_beneath(rank: int, base: int) -> int:
    """How many cards a foundation holds when it wants a rank."""
    return (rank - base) % KING


@cache
def safe_heights(game: Description, face: Face, base: int) -> dict[str, int]:
    """How high each suit's foundations must stand for no card to need this one as a host."""
    column, (rank, own_suit) = game.rule_of(COLUMN), face
    build, takes_back = column.build, game.rule_of(FOUNDATION).lift is not Lift.NOTHING
    is_in_order = bool(build and not build.wraps and base == ACE)  # as cards go home
    # Cards taken back could uncover a host for a later one, and a refill could cover a pile.
    is_downhill = is_in_order and build and build.steps == DOWN
    if (takes_back and not is_downhill) or (column.refilled_from and game.covers):
        return dict.fromkeys(SUITS, KING)
    needy = set(column.guests[face])
    # A guest that could land here can go home instead, and so can whatever it would have hosted.
    # Otherwise it must be home already, and if it could come back, so must its own guests.
    can_go_instead = is_in_order and _carries_only_guests(column)
    goes_on = can_go_instead or takes_back
    while goes_on and (more := {g for host in needy for g in column.guests[host]} - needy):
        needy |= more
    needed = dict.fromkeys(SUITS, 0)
    for guest, suit in needy:
        needed[suit] = max(needed[suit], cards_beneath(guest, base) + (not can_go_instead))
    # With one deck, higher cards of its own suit follow it home. With two, its twin needs a place.
    own = cards_beneath(rank, base)
    has_twin = sum(rule.suit == own_suit for rule in game.piles.values()) > 1
    needed[own_suit] = own if can_go_instead and not has_twin else max(own, needed[own_suit])
    return needed


def _carries_only_guests(column: PileRule) -> bool:
    if column.lift is Lift.RUN and column.run:
        return all(column.run.guests[host] <= guests for host, guests in column.guests.items())
    return column.lift is Lift.ONE_CARD


def needed_cards(rules: Variant, position: Position) -> list[Card]:
    """The face-up cards, however buried, that a foundation would take next."""
    if not rules.description.builds_up_in_suit:
        return []
    wanted = _wanted_at_home(rules.description, position)
    return [
        card
        for pile, cards in position.items()
        if kind_of(pile) not in (FOUNDATION, STOCK)
        for card in cards
        if card.face_up and card[:2] in wanted
    ]


def _wanted_at_home(game: Description, position: Position) -> set[Face]:
    return {face for home in game.by_kind[FOUNDATION] for face in game.wanted(position, home)}
