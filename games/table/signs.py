"""What a pile shows of the card that it wants."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from games.play.narration import is_gap, wanted_in_gap
from games.table.labels import Fact
from variants.base import Variant
from variants.cards import ACE, KING, RANK_CODES, Card
from variants.description import PileRule, Space
from variants.messages import Message, Rank
from variants.position import COLUMN, FOUNDATION, RESERVE, Position, kind_of


class Sign(NamedTuple):
    mark: str = ""  # a suit's letter, or the name of an icon
    rank: int = 0
    fact: Message | None = None  # the same, for a screen reader

    @property
    def index_text(self) -> str:
        return RANK_CODES[self.rank - 1].replace("T", "10") if self.rank else ""


@cache
def fixed_signs(rules: Variant) -> Mapping[str, Sign]:
    """A suit, or whether the pile is of any further use once it is empty."""
    piles = rules.description.piles
    return {slot: Sign(_mark(slot, piles[slot]) if slot in piles else "") for slot in rules.slots}


def sign_of_empty(rules: Variant, position: Position, pile: str) -> Sign:
    if rules.row_length and is_gap(rules, position, pile):
        return _sign_of_gap(wanted_in_gap(rules, position, pile))
    sign = fixed_signs(rules)[pile]
    if rules.has_base_rank or position.base != ACE:
        space = rules.description.piles[pile].space
        if space in (Space.BASE_RANK, Space.BELOW_BASE):
            [rank] = space.ranks(position.base)
            return Sign(sign.mark, rank, Fact.STARTS_WITH(rank=Rank(rank)))
    return sign


def needs_of_foundations(rules: Variant, position: Position) -> tuple[tuple[str, Sign], ...]:
    """Where each counts in its own steps, so that the top card does not say what comes next."""
    game = rules.description
    homes = rules.foundations if game.names_foundations else ()
    ranks = {home: min(wanted)[0] for home in homes if (wanted := game.wanted(position, home))}
    return tuple((home, Sign("", n, Fact.NEEDS(rank=Rank(n)))) for home, n in ranks.items())


def _sign_of_gap(wanted: Card | Rank | None) -> Sign:
    if isinstance(wanted, Rank):
        return Sign("", wanted, Fact.TAKES_RANK(rank=wanted))
    if wanted:
        return Sign(wanted.suit, wanted.rank, Fact.TAKES_CARD(card=wanted))
    return Sign("closed", fact=Fact.TAKES_NOTHING())


def _mark(pile: str, rule: PileRule) -> str:
    if kind_of(pile) == FOUNDATION:
        is_in_a_stack = rule.at_once == KING and pile != f"{FOUNDATION}1"  # of finished suits
        return "gone" if is_in_a_stack else rule.suit or "home"
    if kind_of(pile) not in (COLUMN, RESERVE):
        return ""
    if rule.space is Space.NOTHING:
        return "closed" if rule.build and not rule.closes_up else "gone"
    return "king" if rule.space is Space.KING else ""
