"""How far a position can be taken after a wrong move, and a true sentence on what goes wrong."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice, pairwise
from typing import NamedTuple

from variants.assists.choices import Choice, choices_in, likeness, make
from variants.assists.tactics import Tactic, card_choices
from variants.cards import Card
from variants.language.messages import Message, Phrase
from variants.moves import Transfer
from variants.position import COLUMN, FOUNDATION, Position, kind_of
from variants.rules.description import Goal
from variants.rules.variant import Variant

MOST_POSITIONS = 400  # since a request waits for it
LONGEST, WITHOUT_PROGRESS = 14, 3  # moves that are shown


class Failure(Phrase):
    NO_MOVE = "That loses. No move is left after it."
    BURIED = "That loses. However you go on, the {card} stays buried under the {other}."
    STRANDED = "That loses. However you go on, the {card} can never be cleared away."
    AT_BEST = (
        "That loses. At best {count} card is left.",
        "That loses. At best {count} cards are left.",
    )
    STILL_BURIED = (
        "That loses, as the solver has proved. In this try the {card} is still under the {other}."
    )
    STILL_LEFT = (
        "That loses, as the solver has proved. This try leaves {count} card.",
        "That loses, as the solver has proved. This try leaves {count} cards.",
    )
    TOO_SLOW = "That wastes a move. This way takes {taken} moves, not {allowed}."
    COVERED = "That spoils it. The {card} has to move, but the {other} now lies on it."
    PLACE_COVERED = "That spoils it. The {card} has to go on the {other}, which is now covered."
    PLACE_GONE = "That spoils it. The {card} has to go on the {other}, which has gone home."
    NO_SPACE = "That spoils it. The {card} needs an empty column, and now there is none."
    BLOCKED = (
        "That spoils it. The {card} cannot make its move now, and no other way is quick enough."
    )
    MISSED = "That spoils it. No way from there is quick enough."


class BestTry(NamedTuple):
    line: tuple[Choice, ...]
    failure: Message


def best_try(variant: Variant, start: Position) -> BestTry:
    """For a position that is proved lost. Its line gets the most cards away of those seen."""
    waiting: list[tuple[int, int, Position, tuple[Choice, ...]]] = [(0, 0, start, ())]
    seen, tries, at_first = {likeness(variant, start): start}, [], variant.cards_left(start)
    while waiting and len(seen) < MOST_POSITIONS:
        left, order, position, line = heappop(waiting)
        choices = choices_in(variant, position)
        if 0 < len(line) <= LONGEST:
            length = len(line) if left < at_first else abs(len(line) - WITHOUT_PROGRESS)
            tries.append(((left, bool(choices), length, order), line))
        for choice in choices:
            if (key := likeness(variant, after := choice.after)) not in seen:
                seen[key] = after
                heappush(waiting, (variant.cards_left(after), len(seen), after, (*line, choice)))
    if not tries:
        idle = tuple(make(variant, start, move) for move in variant.legal_moves(start)[:1])
        return BestTry(idle, next(_certain(variant, start, [start])) if idle else Failure.NO_MOVE())
    line = min(tries)[1]
    end = line[-1].after
    if not waiting:
        return BestTry(line, next(_certain(variant, end, list(seen.values()))))
    for card, cover in _buried(variant, end, _covers(variant, end)):
        return BestTry(line, Failure.STILL_BURIED(card=card, other=cover))
    return BestTry(line, Failure.STILL_LEFT(count=variant.cards_left(end)))


def _certain(variant: Variant, end: Position, reachable: list[Position]) -> Iterator[Message]:
    """What holds in every position that can be reached, the most telling first."""
    lasting = set.intersection(*(_covers(variant, position) for position in reachable))
    for card, cover in _buried(variant, end, lasting):
        yield Failure.BURIED(card=card, other=cover)
    if variant.description.goal in (Goal.ALL_HOME, Goal.COLUMNS_CLEARED):
        staying = set.intersection(
            *({c.id for pile in variant.columns for c in position[pile]} for position in reachable)
        )
        tops = (top for pile in variant.columns if (top := end.top(pile)) and top.face_up)
        yield from (Failure.STRANDED(card=card) for card in tops if card.id in staying)
    yield Failure.AT_BEST(count=min(map(variant.cards_left, reachable)))


def _covers(variant: Variant, position: Position) -> set[tuple[int, int]]:
    """By id, each card of a column with the one that lies on it."""
    columns = (position[pile] for pile in variant.description.by_kind[COLUMN])
    return {(under.id, over.id) for cards in columns for under, over in pairwise(cards)}


def _buried(
    variant: Variant, end: Position, covers: set[tuple[int, int]]
) -> list[tuple[Card, Card]]:
    """The cards that the foundations wait for, lowest first, each with the last of its covers."""
    if not variant.description.builds_up_in_suit:
        return []
    wanted, on, found = variant.description.wanted_at_home(end), dict(covers), []
    cards = {card.id: card for pile in variant.columns for card in end[pile] if card.face_up}
    for card in cards.values():
        cover = card.id
        while on.get(cover) in cards:
            cover = on[cover]
        if card[:2] in wanted and cover != card.id:
            found.append((card, cards[cover]))
    return sorted(found)


def late_try(
    variant: Variant, tactic: Tactic, played: Sequence[Choice], plan: Sequence[Sequence[Choice]]
) -> BestTry:
    """For moves that end with one off a tactic's only way. It goes on with the rest of that.

    The plan has the right choices for each move, which all move the same card.
    """
    position, line = played[-1].after, list[Choice]()
    for right in plan[len(played) - 1 :]:
        if choice := _offered(variant, position, right):
            position, line = choice.after, [*line, choice]
            if tactic.is_reached_by(variant, choice):
                taken = len(played) + len(line)
                return BestTry(tuple(line), Failure.TOO_SLOW(taken=taken, allowed=len(plan)))
        elif all(each.name != played[-1].name for each in right):
            # Some play is shown, if there is any that leaves the obstacle as it is.
            obstacle = _obstacle(variant, position, right)
            others = (
                other
                for other in card_choices(variant, position)
                if _obstacle(variant, other.after, right) == obstacle
                and not _offered(variant, other.after, right)
            )
            return BestTry(tuple(line or islice(others, 1)), obstacle)
    return BestTry(tuple(line or card_choices(variant, position)[:1]), Failure.MISSED())


def _offered(variant: Variant, position: Position, right: Sequence[Choice]) -> Choice | None:
    names = {choice.name for choice in right}
    return next((c for c in card_choices(variant, position) if c.name in names), None)


def _obstacle(variant: Variant, position: Position, right: Sequence[Choice]) -> Message:
    """Why a move of the solution cannot be made here."""
    wanted, *other_places = right
    card, move, on = wanted.lifted[0], wanted.move, dict(_covers(variant, position))
    piles = {each.id: pile for pile, cards in position.items() for each in cards}
    if isinstance(move, Transfer) and kind_of(move.target) == COLUMN and not other_places:
        place = wanted.before.top(variant.landing(wanted.before, move))
        if not place and all(position[column] for column in variant.columns):
            return Failure.NO_SPACE(card=card)
        if place and kind_of(piles[place.id]) == FOUNDATION:
            return Failure.PLACE_GONE(card=card, other=place)
        if place and place.id in on:
            return Failure.PLACE_COVERED(card=card, other=place)
    pile = position[piles[card.id]]
    for above in pile[pile.index(card) :] if card.id in on else ():
        if above not in wanted.lifted:
            return Failure.COVERED(card=card, other=above)
    return Failure.BLOCKED(card=card)
