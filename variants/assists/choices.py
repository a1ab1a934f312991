"""The moves that decide something. One that can be taken back can neither win nor lose."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from variants.assists.steps import is_turned_up, lifted_by
from variants.caching import cache_by_variant
from variants.cards import Cards
from variants.moves import DEAL, Move, Transfer, parse_move
from variants.position import CELL, COLUMN, STOCK, WASTE, Position, kind_of
from variants.rules.description import NO_FACES
from variants.rules.safe_cards import forced_move
from variants.rules.variant import Variant
from variants.stocks import CloseUp, Draw


class Choice(NamedTuple):
    before: Position
    move: Move
    after: Position
    steps: tuple[str, ...]  # any that lead up to the move, then it with the moves that it forces

    @property
    def lifted(self) -> Cards:
        return lifted_by(self.before, self.move)

    @property
    def name(self) -> str:
        """By its cards, so the same wherever they lie: "7H-8S", "KH-t", "AS-f", "7H+6S", "deal"."""
        if not isinstance(self.move, Transfer):
            return "+".join(sorted(map(str, self.lifted))) or str(DEAL)
        target = self.move.target
        if kind_of(target) in (COLUMN, CELL):
            under = self.before.get(target)
            target = str(under[-1]) if under else kind_of(target)
        return f"{self.lifted[0]}-{target}"

    @property
    def turns_up(self) -> bool:
        return is_turned_up(self.before, self.after)


def make(variant: Variant, position: Position, move: Move, path: tuple[str, ...] = ()) -> Choice:
    after, step = variant.play(position, move), str(move)
    while forced := forced_move(variant, after):
        after, step = variant.play(after, forced), f"{step} {forced}"
    return Choice(position, move, after, (*path, step))


def choices_along(variant: Variant, position: Position, moves: Iterable[str]) -> Iterator[Choice]:
    """A line, in which a forced move belongs to the one before it."""
    left = (move for step in moves for move in step.split())
    for move in left:
        yield (choice := make(variant, position, parse_move(move)))
        position = choice.after
        for _ in choice.steps[-1].split()[1:]:
            next(left, None)


def choices_in(variant: Variant, position: Position, path: tuple[str, ...] = ()) -> list[Choice]:
    """One for each position that can come next. A stock that comes round offers all its cards."""
    if comes_round(variant, position):
        found = [make(variant, position, move, path) for move in variant.card_moves(position)]
        found += through_the_stock(variant, position, path)
    else:
        found = [make(variant, position, move, path) for move in variant.legal_moves(position)]
    firsts: dict[Hashable, Choice] = {}
    for choice in found:
        firsts.setdefault(likeness(variant, choice.after), choice)
    firsts.pop(likeness(variant, position), None)
    return list(firsts.values())


def different(choices: Iterable[Choice]) -> list[Choice]:
    """The first of those that put the same card in the same place."""
    first: dict[Hashable, Choice] = {}
    for choice in choices:
        first.setdefault((choice.lifted[:1], choice.name), choice)
    return list(first.values())


def deciding_choices(variant: Variant, start: Position, most: int) -> list[Choice] | None:
    """All that can follow moves that can be taken back, or None if those go past `most` places."""
    found, places, seen = [], [(start, tuple[str, ...]())], {likeness(variant, start)}
    for position, path in places:
        for choice in choices_in(variant, position, path):
            if (key := likeness(variant, choice.after)) in seen:
                continue
            if not can_be_taken_back(variant, choice):
                found.append(choice)
            elif len(places) == most:
                return None
            else:
                seen.add(key)
                places.append((choice.after, choice.steps))
    return found


def can_be_taken_back(variant: Variant, choice: Choice) -> bool:
    """By one move, or by going round the stock."""
    before, move, after, _ = choice
    if not isinstance(move, Transfer):
        return move == DEAL and (after == before or comes_round(variant, before))
    is_named = move.source in variant.description.targets
    target = move.source if is_named else kind_of(move.source)
    back = Transfer(variant.landing(before, move), target, move.count)
    if variant.objection(after, back):
        return False
    return likeness(variant, variant.play(after, back)) == likeness(variant, before)


def turns_freely(variant: Variant) -> bool:
    """Whether the stock can be gone through any number of times, whatever is on the table."""
    stock = variant.stock
    is_endless = isinstance(stock, Draw) and stock.is_endless and not stock.needs_empty_waste
    return is_endless and variant.description.stock_only_supplies


def comes_round(variant: Variant, position: Position) -> bool:
    """Whether turning the stock again and again leads back to this very position."""
    if not (isinstance(stock := variant.stock, Draw) and turns_freely(variant)):
        return False
    return len(position[WASTE]) % stock.cards == 0 if position[STOCK] else bool(position[WASTE])


def likeness(variant: Variant, position: Position) -> Hashable:
    """Equal but for the order of like columns or cells, and where a stock is in its round."""
    stock, piles = variant.stock, dict(position.items())
    deals_to_columns = stock and not isinstance(stock, Draw) and position.get(STOCK, True)
    if deals_to_columns or _places_matter(variant):
        return position
    in_stock: tuple[int, ...] = ()
    if comes_round(variant, position):
        in_stock = tuple(card.id for card in piles.pop(WASTE) + piles.pop(STOCK)[::-1])
    kinds = _kinds_of_piles(variant)
    laid_out = frozenset([(kinds[pile], cards) for pile, cards in piles.items() if cards])
    return position.redeals, position.used, in_stock, laid_out


@cache_by_variant
def _places_matter(variant: Variant) -> bool:
    """Whether a column's rules leave out something that depends on where it lies."""
    description = variant.description
    slides = description.rule_of(COLUMN).closes_up or isinstance(variant.stock, CloseUp)
    return variant.one_card_places or slides or bool(description.covers)


@cache_by_variant
def _kinds_of_piles(variant: Variant) -> dict[str, str]:
    """For each pile, the first column or cell that has the same rules, or else itself."""
    first: dict[Hashable, str] = {}
    return {
        pile: first.setdefault(rule, pile) if kind_of(pile) in (COLUMN, CELL) else pile
        for pile, rule in variant.description.piles.items()
    }


def through_the_stock(
    variant: Variant, start: Position, path: tuple[str, ...] = ()
) -> Iterator[Choice]:
    """The moves of the cards that turning an endless stock would bring to the top."""
    description, position = variant.description, start
    wanted = {
        target: NO_FACES.union(*(description.wanted(start, pile) for pile in piles))
        for target, piles in description.targets.items()
    }
    seen = {len(start[WASTE])}
    while variant.stock and len((position := variant.stock.use(position))[WASTE]) not in seen:
        seen.add(len(position[WASTE]))
        path, top = (*path, str(DEAL)), position.top(WASTE)
        for target, faces in wanted.items():
            move = Transfer(WASTE, target)
            if top and top[:2] in faces and not variant.objection(position, move):
                yield make(variant, position, move, path)
