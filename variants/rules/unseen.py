"""The cards that a player has not seen, and other ways in which they might lie."""

from collections.abc import Container, Iterable
from itertools import accumulate
from random import Random

from variants.cards import Card
from variants.moves import DEAL
from variants.position import STOCK, Position
from variants.rules.variant import Variant
from variants.stocks import Draw


def knows_stock(variant: Variant, start: Position, steps: Iterable[str]) -> bool:
    """Whether the steps have been through the whole stock, so that every card in it was shown."""
    if variant.stock_face_up or not isinstance(variant.stock, Draw):
        return variant.stock_face_up
    moves, rules = " ".join(steps).split(), variant.description.piles.values()
    refills = any(STOCK in rule.refilled_from for rule in rules)
    if variant.stock.refills_by_choice or (refills and variant.stock.passes != 1):
        # No move names a card that refills a space.
        return not all(each[STOCK] for each in accumulate(moves, variant.play, initial=start))
    played = sum(move.startswith(f"{STOCK}-") or move.endswith(f"+{STOCK}") for move in moves)
    return moves.count(str(DEAL)) * variant.stock.cards + played >= len(start[STOCK])


def looks_for_free(variant: Variant) -> bool:
    """Whether the stock is endless, and so may count as seen: a look through it costs nothing."""
    return bool(variant.stock and variant.stock.is_endless and not variant.stock_face_up)


def lists_stock(position: Position, unknown: Container[int]) -> bool:
    """Whether a board with these ids unknown gave every card in the stock."""
    return not any(card.id in unknown for card in position.get(STOCK, ()))


def unseen_cards(position: Position, *, knows_stock: bool) -> list[Card]:
    """Sorted by face, so that their order gives nothing away."""
    piles = (cards for pile, cards in position.items() if not (knows_stock and pile == STOCK))
    return sorted(card for cards in piles for card in cards if not card.face_up)


def is_all_seen(variant: Variant, position: Position, *, knows_stock: bool) -> bool:
    return not (unseen_cards(position, knows_stock=knows_stock) or variant.will_shuffle(position))


def shows_any(position: Position, ids: Container[int]) -> bool:
    """Whether one of these cards lies face up on top of a pile."""
    return any(cards[-1].face_up and cards[-1].id in ids for _, cards in position.items() if cards)


def rearranged(position: Position, chance: Random, *, knows_stock: bool) -> Position:
    """A position that looks the same. It depends on nothing that the player has not seen."""
    unseen = unseen_cards(position, knows_stock=knows_stock)
    ids, faces = {card.id for card in unseen}, iter(chance.sample(unseen, len(unseen)))
    piles = {
        pile: tuple(next(faces)._replace(id=c.id) if c.id in ids else c for c in cards)
        for pile, cards in position.items()
    }
    return position.with_piles(piles, shuffle=chance.getrandbits(31) if position.shuffle else 0)
