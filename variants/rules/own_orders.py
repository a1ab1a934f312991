"""Safe moves home where the foundations do not simply go up in suit from one base rank.

A move is safe if no other card has a better claim to the place, and none needs the card itself.
"""

from collections import Counter
from collections.abc import Iterator

from variants.caching import cache_by_variant
from variants.cards import KING, Card
from variants.matching import DOWN, UP, Build, Face
from variants.moves import Transfer
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, PileRule


def harmless_moves(description: Description, position: Position) -> Iterator[tuple[Card, Transfer]]:
    """Legal or not, and whatever a stock may do later. Lowest card first."""
    if not _can_be_judged(description) or _is_refill_due(description, position):
        return
    wanted = {home: description.wanted(position, home) for home in description.by_kind[FOUNDATION]}
    tops = [(c[-1], pile) for pile, c in position.items() if c and kind_of(pile) != FOUNDATION]
    for card, pile in sorted(tops):
        home = next((home for home, faces in wanted.items() if card[:2] in faces), None)
        if home and _is_harmless(description, position, pile, home):
            yield card, Transfer(pile, home if description.names_foundations else FOUNDATION)


@cache_by_variant
def has_own_orders(description: Description) -> bool:
    homes = [description.piles[home] for home in description.by_kind[FOUNDATION]]
    return description.goal is Goal.PILES_IN_ORDER or (
        description.goal is Goal.ALL_HOME
        and not description.builds_up_in_suit
        and all(home.holds and home.build for home in homes)
    )


@cache_by_variant
def _can_be_judged(description: Description) -> bool:
    """Not where piles are covered or columns are choosy, nor where a card may leave home again."""
    column = description.rule_of(COLUMN)
    lifts = {description.piles[home].lift for home in description.by_kind[FOUNDATION]}
    is_plain = not (description.covers or (column.build and column.takes_from))
    return has_own_orders(description) and is_plain and lifts <= {Lift.NOTHING}


def is_needed(description: Description, position: Position, card: Card) -> bool:
    """Whether a card may have to be built on this one, and could not go home instead."""
    column = description.rule_of(COLUMN)
    if not column.build or description.goal is Goal.PILES_IN_ORDER or _ends_meet(description):
        return False
    loose = _loose(position)
    needy: set[Face] = set()
    more = loose.keys() & column.followers[card[:2]]
    while more:
        needy |= more
        more = {face for onto in more for face in column.followers[onto] & loose.keys()} - needy
    if needy and not carries_only_followers(column):
        return True
    return not needy <= _unrivalled(description, position)


def carries_only_followers(column: PileRule) -> bool:
    if column.lift is Lift.RUN and column.run:
        return all(column.run.followers[onto] <= faces for onto, faces in column.followers.items())
    return column.lift is Lift.ONE_CARD


def _is_harmless(description: Description, position: Position, pile: str, home: str) -> bool:
    card = position[pile][-1]
    if description.goal is Goal.PILES_IN_ORDER:  # a discard, but a refill shifts the later deals
        return len(position[pile]) > 1 or not description.refill_source(position, pile)
    if description.piles[home].builds_on is BuildsOn.RANK_ABOVE:  # only the suits' order matters
        has_choice = not position[home] and home != description.by_kind[FOUNDATION][-1]
        return not (has_choice or description.rule_of(COLUMN).build)
    has_no_rival = _ends_meet(description) or card[:2] in _unrivalled(description, position)
    return has_no_rival and not is_needed(description, position, card)


def _is_refill_due(description: Description, position: Position) -> bool:
    """Whether a space may be filled with a card that the player would rather not have there."""
    columns = [description.piles[pile] for pile in description.by_kind[COLUMN]]
    forced = {p for r in columns for p in r.refilled_from if r.build or p in (WASTE, STOCK)}
    return any(position[pile] for pile in forced)


def _loose(position: Position) -> Counter[Face]:
    piles = (cards for pile, cards in position.items() if kind_of(pile) != FOUNDATION)
    return Counter(card[:2] for cards in piles for card in cards)


def _unrivalled(description: Description, position: Position) -> set[Face]:
    """The faces for which there are as many places now as there are cards that could take them."""
    homes = description.by_kind[FOUNDATION]
    if sum(description.piles[home].holds for home in homes) != description.size:
        return set()  # some places stay empty, and it may matter which
    loose, places = _loose(position), Counter(description.wanted(position, h) for h in homes)
    enough = (
        faces for faces, count in places.items() if count == sum(map(loose.__getitem__, faces))
    )
    return {face for faces in enough for face in faces}


@cache_by_variant
def _ends_meet(description: Description) -> bool:
    """Whether one set of each suit is built home from both ends, and on nothing but itself.

    A card that could go on one that has gone home can then follow it, so every move home is safe.
    """
    column = description.rule_of(COLUMN)
    homes = [description.piles[home] for home in description.by_kind[FOUNDATION]]
    stays_in_suit = not column.build or column.build.suits is Build.SAME_SUIT
    if not stays_in_suit or column.lift is not Lift.ONE_CARD or len(homes) % 2:
        return False
    ups, downs = homes[::2], homes[1::2]
    is_one_set = len({up.suit for up in ups} - {None}) * ups[0].holds == description.size
    return is_one_set and all(
        up.build
        and down.build
        and (up.build.steps, up.build.suits, down.build.steps) == (UP, Build.SAME_SUIT, DOWN)
        and up.suit == down.suit
        and up.holds == down.holds == down.first_rank - up.first_rank + 1 <= KING
        for up, down in zip(ups, downs, strict=True)
    )
