"""Whether the cards that a board gives make a position of its game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from variants.boards.errors import Fault, LineFault, listed
from variants.boards.plausible import a_deal, dealt_heights, hides_above_shown
from variants.boards.text import is_unknown
from variants.cards import Card, Cards
from variants.language.messages import Message, Rank
from variants.position import COLUMN, FOUNDATION, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Space
from variants.rules.variant import Variant
from variants.stocks import DealRound, RedealFans, Regather


def _pack(variant: Variant) -> Counter[Card]:
    return Counter(sorted(Card(*card[:2]) for cards in a_deal(variant).values() for card in cards))


def not_listed(variant: Variant, piles: Iterable[Cards]) -> list[Card]:
    given = Counter(Card(*card[:2]) for cards in piles for card in cards)
    return [*(_pack(variant) - given).elements()]


def faults_in_the_pack(variant: Variant, cards_on: Mapping[int, Cards]) -> list[Message]:
    """Cards given too often, then those missing. `cards_on` has the cards by line number."""
    met = [(Card(*card[:2]), number) for number in sorted(cards_on) for card in cards_on[number]]
    given = Counter(card for card, _ in met if not is_unknown(card))
    pack, faults = _pack(variant), []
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
        if faults or unknown == len(missing):
            return faults
        return [Fault.WRONG_COUNT(missing=len(missing), unknown=unknown)]
    return [*faults, listed(missing, Fault.MISSING, Fault.MANY_MISSING)] if missing else faults


def fault_in(variant: Variant, position: Position, pile: str) -> Message | None:
    description, cards = variant.description, position[pile]
    rule, is_place = description.piles[pile], kind_of(pile) == COLUMN and variant.one_card_places
    if 0 < (most := 1 if is_place else _most_in(variant, pile)) < len(cards):
        return LineFault.OVERFULL(code=pile, most=most)
    if cards and is_unknown(cards[-1]) and variant.turn_up(position)[pile][-1].face_up:
        return LineFault.UNKNOWN_ON_TOP(code=pile)
    on_shown = [card for beneath, card in pairwise(cards) if beneath.face_up and not card.face_up]
    if on_shown and not hides_above_shown(variant):
        is_blank = any(map(is_unknown, on_shown))
        return LineFault.UNKNOWN_ON_FACE_UP(code=pile) if is_blank else LineFault.FACE_DOWN_ON_TOP()
    if pile == WASTE and WASTE in description.targets and not cards:
        return LineFault.EMPTY_WASTE()
    if _is_built_in_order(description, pile):
        starts_dealt = rule.space is Space.NOTHING
        if starts_dealt and [c.rank for c in cards[:1]] != [a_deal(variant)[pile][0].rank]:
            return LineFault.WRONG_START(code=pile, rank=Rank(a_deal(variant)[pile][0].rank))
        first, step = starts_dealt or kind_of(pile) == COLUMN, rule.at_once or 1
        for depth in range(first, len(cards), step):
            beneath = position.with_piles({pile: cards[:depth]})
            if not description.takes(beneath, pile, cards[depth : depth + step]):
                return LineFault.CANNOT_TAKE(code=pile, card=cards[depth])
    return None


def _most_in(variant: Variant, pile: str) -> int:
    """Or 0 for any number. A limit on building does not bind a deal."""
    holds = variant.description.piles[pile].holds
    is_dealt_on = isinstance(variant.stock, DealRound | RedealFans | Regather)
    if kind_of(pile) != COLUMN or not holds:
        return holds
    return 0 if is_dealt_on else max(holds, *dealt_heights(variant))


def _is_built_in_order(description: Description, pile: str) -> bool:
    """Whether its cards must be such as it would have taken, one after another."""
    rule = description.piles[pile]
    if description.goal is Goal.PILES_IN_ORDER:
        return kind_of(pile) in (COLUMN, FOUNDATION)
    is_a_heap = rule.builds_on in (BuildsOn.NONE, BuildsOn.ANY_COLUMN)
    return kind_of(pile) == FOUNDATION and bool(rule.at_once) and not is_a_heap
