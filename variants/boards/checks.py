"""Whether the cards that a board gives make a position of its game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from variants.boards.errors import Fault, LineFault, listed
from variants.boards.plausible import a_deal
from variants.boards.text import is_unknown
from variants.cards import Card, Cards
from variants.language.messages import Message, Rank
from variants.position import COLUMN, FOUNDATION, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Space
from variants.rules.variant import Variant


def _pack(variant: Variant) -> Counter[Card]:
    return Counter(sorted(Card(*card[:2]) for cards in a_deal(variant).values() for card in cards))


def not_listed(variant: Variant, piles: Iterable[Cards]) -> list[Card]:
    given = Counter(Card(*card[:2]) for cards in piles for card in cards)
    return [*(_pack(variant) - given).elements()]


def faults_in_the_pack(variant: Variant, cards_on: Mapping[int, Cards]) -> list[Message]:
    """Cards given too often, then those missing. `cards_on` has the cards by line number."""
    met = [(Card(*card[:2]), number) for number in sorted(cards_on) for card in cards_on[number]]
    given, pack, faults = (
        Counter(card for card, _ in met if not is_unknown(card)),
        _pack(variant),
        [],
    )
    extra, missing = [*(given - pack)], not_listed(variant, cards_on.values())
    if extra and pack[extra[0]] == 1:
        card = extra.pop(0)
        first, second, *_ = (number for other, number in met if other == card)
        twice = LineFault.TWICE_HERE if first == second else LineFault.TWICE
        fault = twice(card=card, code=str(card), number=first)
        faults.append(Fault.ON_LINE(number=second, fault=fault))
    if extra:
        faults.append(listed(extra, Fault.TOO_OFTEN, Fault.MANY_TOO_OFTEN))
    if unknown := len(met) - given.total():
        is_miscounted = not faults and unknown != len(missing)
        return (
            [Fault.WRONG_COUNT(missing=len(missing), unknown=unknown)] if is_miscounted else faults
        )
    return [*faults, listed(missing, Fault.MISSING, Fault.MANY_MISSING)] if missing else faults


def fault_in(variant: Variant, position: Position, pile: str) -> Message | None:
    description, cards = variant.description, position[pile]
    rule, is_place = description.piles[pile], kind_of(pile) == COLUMN and variant.one_card_places
    if len(cards) > (most := 1 if is_place else rule.holds or len(cards)):
        return LineFault.OVERFULL(code=pile, most=most)
    if cards and is_unknown(cards[-1]) and variant.turn_up(position)[pile][-1].face_up:
        return LineFault.UNKNOWN_ON_TOP(code=pile)
    if any(beneath.face_up and is_unknown(card) for beneath, card in pairwise(cards)):
        return LineFault.UNKNOWN_ON_FACE_UP(code=pile)
    if list(cards) != sorted(cards, key=lambda card: card.face_up):
        return LineFault.FACE_DOWN_ON_TOP()
    if pile == WASTE and WASTE in description.targets and not cards:
        return LineFault.EMPTY_WASTE()
    if kind_of(pile) == FOUNDATION and rule.at_once and rule.builds_on is BuildsOn.TOP_CARD:
        starts_dealt = rule.space is Space.NOTHING
        if starts_dealt and [c.rank for c in cards[:1]] != [a_deal(variant)[pile][0].rank]:
            return LineFault.WRONG_START(code=pile, rank=Rank(a_deal(variant)[pile][0].rank))
        for depth in range(starts_dealt, len(cards), rule.at_once):
            beneath = position.with_piles({pile: cards[:depth]})
            if not description.takes(beneath, pile, cards[depth : depth + rule.at_once]):
                return LineFault.CANNOT_TAKE(code=pile, card=cards[depth])
    return None
