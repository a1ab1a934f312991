"""A quick proof that no card that matters can ever be dug out, however many idle moves there are.

It supposes that a card, once uncovered, stays free to be built on by any number of others. That
allows all that the rules do and more, so what cannot happen even then cannot happen at all.
"""

from collections.abc import Iterator
from itertools import pairwise

from variants.caching import cache_by_variant
from variants.cards import KING, Cards
from variants.matching import DOWN, Build, Face, Match
from variants.position import COLUMN, FOUNDATION, STOCK, Position, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, PileRule
from variants.stocks import DealRound, Draw, Redeal

Spot = tuple[str, int]  # a pile, and a card's place in it from the bottom


def are_locked(description: Description, position: Position, in_reach: set[Face]) -> bool:
    """Whether no card can turn up, go home, or join the columns. A stock offers `in_reach`."""
    if not (_only_builds(description) and _stock_is_at_rest(description, position)):
        return False
    piles = (*description.by_kind[COLUMN], *description.by_kind[FOUNDATION])
    others = (cards[-1] for pile, cards in position.items() if cards and pile not in piles)
    supply = in_reach | {card[:2] for card in others if card.face_up}
    takes_suits = description.rule_of(FOUNDATION).at_once == KING
    at_home = set() if takes_suits else description.wanted_at_home(position)
    moving, known = set[Spot](), -1  # the cards that may leave those on which they lie
    while known < len(moving):
        known, free = len(moving), _free_cards(description, position, moving)
        cards = [position[pile][n] for pile, n in free if n >= 0 and kind_of(pile) == COLUMN]
        if any(not card.face_up or card[:2] in at_home for card in cards):
            return False
        targets = _targets(description, position, free)
        if not (supply.isdisjoint(targets) and supply.isdisjoint(at_home)):
            return False
        for pile in piles:
            uncovered = _uncovered(position, pile, moving)
            for n in _liftable(description.piles[pile], position[pile], uncovered):
                takers = targets.get(position[pile][n][:2], ())
                if any(_may_part((pile, n), target, moving) for target in takers):
                    moving.add((pile, n))
        if takes_suits and _may_join_a_suit(description, position, moving):
            return False
    return True


@cache_by_variant
def _only_builds(description: Description) -> bool:
    """Whether cards move only onto like columns, and home one by one or as whole suits."""
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    others = [rule for pile, rule in description.piles.items() if kind_of(pile) != COLUMN]
    takers = {kind_of(pile) for pile, rule in description.piles.items() if rule.takes_cards}
    takes_suits = home.at_once == KING and home.run == Match(DOWN, Build.SAME_SUIT)
    stay_home = all(
        description.piles[p].lift is Lift.NOTHING for p in description.by_kind[FOUNDATION]
    )
    return (
        description.goal is Goal.ALL_HOME
        and takers == {COLUMN, FOUNDATION}
        and all(description.piles[pile] == column for pile in description.by_kind[COLUMN])
        and all(rule.lift in (Lift.NOTHING, Lift.ONE_CARD) for rule in others)
        and column.builds_on is home.builds_on is BuildsOn.TOP_CARD
        and not (column.closes_up or column.refilled_from)
        and not (description.pairs or description.covers or description.merci)
        and (home.at_once == 1 or takes_suits)
        and (stay_home or description.builds_up_in_suit)
    )


def _stock_is_at_rest(description: Description, position: Position) -> bool:
    """Whether it will never again put a card on a column by itself."""
    match stock := description.stock:
        case Draw():
            return description.stock_only_supplies
        case DealRound():
            return not position[STOCK]
        case Redeal():
            return bool(stock.objection(position))
    return stock is None


def _uncovered(position: Position, pile: str, moving: set[Spot]) -> list[int]:
    """The places that may come to be the top of a pile, with -1 for the table beneath it."""
    size = len(position[pile])
    return [size - 1, *(n - 1 for n in range(size) if (pile, n) in moving)]


def _free_cards(description: Description, position: Position, moving: set[Spot]) -> list[Spot]:
    """Those that may come to be the top of a column."""
    columns = description.by_kind[COLUMN]
    taken_back = [spot for spot in moving if kind_of(spot[0]) == FOUNDATION]
    return [(pile, n) for pile in columns for n in _uncovered(position, pile, moving)] + taken_back


def _targets(
    description: Description, position: Position, free: list[Spot]
) -> dict[Face, list[Spot]]:
    rule, targets = description.rule_of(COLUMN), dict[Face, list[Spot]]()
    for pile, n in free:
        under = position[pile][n][:2] if n >= 0 else None
        for face in rule.followers.get(under, ()) if under else rule.starters[position.base]:
            targets.setdefault(face, []).append((pile, n))
    return targets


def _liftable(rule: PileRule, cards: Cards, uncovered: list[int]) -> Iterator[int]:
    lifts = False
    for n in reversed(range(len(cards)) if rule.lift is not Lift.NOTHING else ()):
        if not cards[n].face_up:
            return
        if n in uncovered or rule.lift is Lift.ANY_GROUP or rule.lift.skips_sizes:
            lifts = True
        else:
            lifts = lifts and rule.lift is Lift.RUN and rule.is_run(cards[n : n + 2])
        if lifts:
            yield n


def _may_part(card: Spot, target: Spot, moving: set[Spot]) -> bool:
    """Whether the two may come to lie in different piles. A card's own place is no new one."""
    (pile, n), (other, m) = card, target
    if pile != other:
        return True
    between = range(n + 1, m + 1) if n <= m else range(m + 1, n)
    return any((pile, k) in moving for k in between)


def _may_join_a_suit(description: Description, position: Position, moving: set[Spot]) -> bool:
    """Whether, in some suit, every card lies on the next higher one or may come to."""
    free = {position[p][n][:2] for p, n in _free_cards(description, position, moving) if n >= 0}
    movable = {position[pile][n][:2] for pile, n in moving}
    joined = {(rank, suit) for rank, suit in movable if (rank + 1, suit) in free}
    for pile in description.by_kind[COLUMN]:
        faces = (card[:2] for card in position[pile] if card.face_up)
        joined |= {face for under, face in pairwise(faces) if under == (face[0] + 1, face[1])}
    return any(all((rank, suit) in joined for rank in range(1, KING)) for _, suit in joined)
