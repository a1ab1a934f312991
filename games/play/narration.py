"""Moves in words, for screen readers, hints and captions."""

from collections.abc import Iterable

from games.play.history import Played
from variants.cards import Card, Cards
from variants.language.messages import Message, Phrase, Rank
from variants.moves import Merci, Move, Pair, Transfer, parse_move
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.description import BuildsOn
from variants.rules.variant import Variant
from variants.stocks import Redeal
from variants.words.pile_names import pile_name


class MoveName(Phrase):
    """A move, named like an entry in a list. Other sentences take it as {move}."""

    TO = "{card} to {pile}", "{card} and {others} more to {pile}"
    ONTO = (
        "{card} to {pile}, on the {target}",
        "{card} and {others} more to {pile}, on the {target}",
    )
    AFTER = "{card} to {pile}, after the {target}"
    MERCI = "{card} drawn out of {pile}, as the merci"
    PAIR = "{card} with the {other}"


class Narration(Phrase):
    """Spoken by a screen reader after a click, or a caption in a replay."""

    START = "The start."
    SELECTED = "{card} selected.", "{card} and {others} more selected."
    MERCI_SELECTED = "{card} selected. Moving it uses your merci."
    PUT_BACK = "{card} put back."
    MOVE = "{move}."
    UNDONE = "Undone: {move}."
    BACK_AT = "Back at move {number}."
    UNCOVERS = "Uncovers the {cards:and_the}."
    EMPTIED = "{pile:capital} is empty."
    REFILLED = "The {card} from the {reserve} fills {pile}."
    BASE_SET = "The base rank is {rank}."
    BUILT_UP = "The foundations are built up."
    BUILT_DOWN = "The foundations are built down."
    GAP_FOR_CARD = "The gap at {pile} takes the {card}."
    GAP_FOR_RANK = "The gap at {pile} takes any {rank}."
    GAP_FOR_NOTHING = "Nothing fits the gap at {pile}."
    DEALT = "{card} on {pile}."
    REDEALT = "{count} redeal is left.", "{count} redeals are left."
    REDEALT_LAST = "That was the last redeal."
    WON = "You won!"


def picked_up(cards: Cards) -> Message:
    return Narration.SELECTED(card=cards[0], count=len(cards), others=len(cards) - 1)


def name_of(variant: Variant, position: Position, move: Move) -> Message:
    """A legal move, before it is made: "7 of hearts to column 5, on the 8 of spades"."""
    if isinstance(move, Pair):
        return MoveName.PAIR(card=position[move.first][-1], other=position[move.second][-1])
    if not isinstance(move, Transfer):
        assert variant.stock
        return variant.stock.action(position)
    landing, card = variant.landing(position, move), position[move.source][-move.count]
    pile = pile_name(variant, landing)
    if isinstance(move, Merci):
        return MoveName.MERCI(card=card, pile=pile)
    size = {"count": move.count, "others": move.count - 1}
    if is_gap(variant, position, landing):
        left = variant.description.piles[landing].left_neighbour
        if left and (target_card := position.top(left)):
            return MoveName.AFTER(card=card, pile=pile, target=target_card)
    elif kind_of(landing) == COLUMN and (target_card := position.top(landing)):
        return MoveName.ONTO(card=card, pile=pile, target=target_card, **size)
    return MoveName.TO(card=card, pile=pile, **size)


def announce(variant: Variant, position: Position, move: Move) -> Message:
    return Narration.MOVE(move=name_of(variant, position, move))


def moves(variant: Variant, line: Iterable[Played]) -> list[Message]:
    """Each move, and the cards that it brings into play."""
    sentences = []
    for position, move, after in line:
        sentences.append(announce(variant, position, move))
        if isinstance(move, Merci):  # which uncovers nothing
            continue
        if isinstance(move, Transfer):
            sentences += _after_lifting(variant, position, after, move.source, count=move.count)
            sentences += _choice_made(variant, position, after)
        elif isinstance(move, Pair):
            sentences += _after_lifting(variant, position, after, move.first, move.second)
        else:
            sentences += _after_dealing(variant, position, after)
    return sentences


def undone(variant: Variant, position: Position, step: str) -> Message:
    return Narration.UNDONE(move=name_of(variant, position, parse_move(step.split()[0])))


def is_gap(variant: Variant, position: Position, pile: str) -> bool:
    """An empty place in a row, where the card to the left decides what fits."""
    return (
        not position[pile] and variant.description.piles[pile].builds_on is BuildsOn.LEFT_NEIGHBOUR
    )


def wanted_in_gap(variant: Variant, position: Position, pile: str) -> Card | Rank | None:
    faces = sorted(variant.description.wanted(position, pile))
    if len(faces) > 1:
        return Rank(faces[0][0])
    return Card(*faces[0]) if faces else None


def _after_lifting(
    variant: Variant, before: Position, after: Position, *sources: str, count: int = 1
) -> list[Message]:
    source, name = sources[0], pile_name(variant, sources[0])
    if variant.description.piles[source].closes_up:  # the next card moves up, and was not covered
        return []
    if is_gap(variant, after, source):
        wanted = wanted_in_gap(variant, after, source)
        if isinstance(wanted, Rank):
            return [Narration.GAP_FOR_RANK(pile=name, rank=wanted)]
        if wanted:
            return [Narration.GAP_FOR_CARD(pile=name, card=wanted)]
        return [Narration.GAP_FOR_NOTHING(pile=name)]
    reserve = variant.description.refill_source(before, source)
    if reserve and len(before[source]) == count and (card := after.top(source)):
        refill = Narration.REFILLED(card=card, reserve=pile_name(variant, reserve), pile=name)
        return [refill, *_after_lifting(variant, before, after, reserve)]
    covered = [p for p in variant.covered_by if variant.is_covered(before, p)]
    piles = [*sources, *(p for p in covered if not variant.is_covered(after, p))]
    if cards := tuple(top for pile in piles if (top := after.top(pile)) and top.face_up):
        return [Narration.UNCOVERS(cards=cards)]
    is_a_pile = kind_of(source) in (COLUMN, RESERVE) and not variant.one_card_places
    return [Narration.EMPTIED(pile=name)] if is_a_pile and not after[source] else []


def _choice_made(variant: Variant, before: Position, after: Position) -> list[Message]:
    description = variant.description
    if before.base != after.base:
        return [Narration.BASE_SET(rank=Rank(after.base))]
    is_chosen = description.rule_of(FOUNDATION).builds_on is BuildsOn.ONE_DIRECTION
    if is_chosen and description.direction(before) != (direction := description.direction(after)):
        return [Narration.BUILT_UP() if direction > 0 else Narration.BUILT_DOWN()]
    return []


def _after_dealing(variant: Variant, before: Position, after: Position) -> list[Message]:
    if isinstance(variant.stock, Redeal):  # too many cards have moved to read them out
        left = variant.stock.times - after.redeals
        return [Narration.REDEALT(count=left) if left else Narration.REDEALT_LAST()]
    return [
        Narration.DEALT(card=top, pile=pile_name(variant, pile))
        for pile in (*variant.columns, *variant.description.by_kind.get(RESERVE, ()), WASTE, STOCK)
        if pile in after and (top := after.top(pile)) and top.face_up and top != before.top(pile)
    ]
