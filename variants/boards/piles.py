"""A position of any game, pile by pile, in the notation: "t2: 7h TS"."""

import re
from collections import Counter

from variants.base import Variant
from variants.boards.errors import (
    BoardError,
    Fault,
    LineFault,
    on_line,
    together,
    with_codes,
)
from variants.boards.text import CARD, quoted, spelled, visible
from variants.cards import ACE, Card, Cards
from variants.dealing import face_down, face_up, renumbered
from variants.description import Host, Space
from variants.messages import Message, Rank
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.rows import closed_up
from variants.stocks import Draw, Redeal

_ENTRY = re.compile(r"([tcrf][0-9]{1,2}|[sw]|redeals|shuffle) ?:(.*)", re.IGNORECASE)


def write_piles(rules: Variant, position: Position) -> str:
    facts = {"redeals": position.redeals, "shuffle": position.shuffle}
    entries = position.describe() | {name: str(value) for name, value in facts.items() if value}
    return "".join(f"{name}: {text}".rstrip() + "\n" for name, text in entries.items())


def names_its_piles(text: str) -> bool:
    return any(_ENTRY.fullmatch(visible(line)) for line in text.splitlines())


def read_piles(rules: Variant, text: str) -> Position:
    """Piles that are left out are empty."""
    entries = _entries(rules, text)
    piles = {pile: _cards(*entries.get(pile, (0, []))) for pile in rules.piles}
    _check_the_pack(rules, piles)
    bottoms = [piles[home][0].rank for home in rules.foundations if piles[home]]
    has_base = rules.has_base_rank
    if has_base and not bottoms:
        raise BoardError(Fault.NO_BASE())
    redeals, shuffle = (_number(*entries.get(name, (0, ["0"]))) for name in ("redeals", "shuffle"))
    _check_the_stock(rules, redeals, has_shuffle="shuffle" in entries)
    position = Position(
        _as_they_lie(rules, piles), redeals, bottoms[0] if has_base else ACE, shuffle
    )
    for pile in position:
        if fault := _fault(rules, position, pile):
            if pile in entries:
                raise on_line(entries[pile][0], fault)
            raise BoardError(Fault.ALONE(fault=fault))
    if rules.description.rule_of(COLUMN).closes_up:
        position = closed_up(position)
    return renumbered(rules.turn_up(position))


def _entries(rules: Variant, text: str) -> dict[str, tuple[int, list[str]]]:
    entries: dict[str, tuple[int, list[str]]] = {}
    for number, line in enumerate(map(visible, text.splitlines()), 1):
        if match := _ENTRY.fullmatch(line):
            name = match[1].lower()
            if name in entries:
                raise on_line(number, LineFault.PILE_TWICE(code=name))
            if name not in (*rules.piles, "redeals", "shuffle"):
                raise on_line(number, LineFault.NO_SUCH_PILE(game=rules.about.term, code=name))
            entries[name] = number, match[2].split()
        elif line and entries and not line.startswith("#"):  # any before the first are a title
            raise on_line(number, LineFault.NO_PILE_NAMED())
    if not entries:
        raise BoardError(Fault.NO_PILES())
    return entries


def _cards(number: int, words: list[str]) -> Cards:
    for word in words:
        if not CARD.fullmatch(word.upper()):
            raise on_line(number, LineFault.NOT_A_CARD(text=quoted(word)))
    return tuple(Card.parse(spelled(word.upper())).turned(up=not word.islower()) for word in words)


def _number(number: int, words: list[str]) -> int:
    if len(words) != 1 or not re.fullmatch("[0-9]{1,10}", words[0]) or int(words[0]) >= 2**31:
        raise on_line(number, LineFault.NOT_A_NUMBER())
    return int(words[0])


def _check_the_pack(rules: Variant, piles: dict[str, Cards]) -> None:
    pack, given = (
        Counter(Card(*card[:2]) for cards in position.values() for card in cards)
        for position in (rules.deal(1), piles)
    )
    faults = [
        fault(list=with_codes(list(cards)[:8]))
        for fault, cards in ((Fault.TOO_OFTEN, given - pack), (Fault.MISSING, pack - given))
        if cards
    ]
    if faults:
        raise together(faults)


def _check_the_stock(rules: Variant, redeals: int, *, has_shuffle: bool) -> None:
    stock, most = rules.stock, 0
    if isinstance(stock, Draw | Redeal):
        most = stock.times if isinstance(stock, Redeal) else (stock.passes or 1) - 1
    if redeals > most:
        raise BoardError(Fault.REDEALS(game=rules.about.term, most=most))
    if isinstance(stock, Redeal) and redeals < most and not has_shuffle:
        raise BoardError(Fault.NO_SHUFFLE(most=most))


def _as_they_lie(rules: Variant, piles: dict[str, Cards]) -> dict[str, Cards]:
    """Letter case counts only in the piles that can hide a card."""
    hiding = {
        kind_of(pile) for pile, cards in rules.deal(1).items() if cards and not cards[0].face_up
    }
    return {
        pile: face_down(cards)
        if pile == STOCK
        else cards
        if kind_of(pile) in hiding
        else face_up(cards)
        for pile, cards in piles.items()
    }


def _fault(rules: Variant, position: Position, pile: str) -> Message | None:
    game, cards = rules.description, position[pile]
    rule, is_place = game.piles[pile], kind_of(pile) == COLUMN and rules.one_card_places
    if len(cards) > (most := 1 if is_place else rule.holds or len(cards)):
        return LineFault.OVERFULL(code=pile, most=most)
    if list(cards) != sorted(cards, key=lambda card: card.face_up):
        return LineFault.FACE_DOWN_ON_TOP()
    if pile == WASTE and WASTE in game.targets and not cards:
        return LineFault.EMPTY_WASTE()
    if kind_of(pile) == FOUNDATION and rule.at_once and rule.host is Host.TOP_CARD:
        starts_dealt = rule.space is Space.NOTHING
        if starts_dealt and [c.rank for c in cards[:1]] != [rules.deal(1)[pile][0].rank]:
            return LineFault.WRONG_START(code=pile, rank=Rank(rules.deal(1)[pile][0].rank))
        for depth in range(starts_dealt, len(cards), rule.at_once):
            beneath = position.with_piles({pile: cards[:depth]})
            if not game.takes(beneath, pile, cards[depth : depth + rule.at_once]):
                return LineFault.CANNOT_TAKE(code=pile, card=cards[depth])
    return None
