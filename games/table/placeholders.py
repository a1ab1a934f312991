"""What a pile shows of the card that it wants."""

from typing import NamedTuple

from games.play.narration import is_gap, wanted_in_gap
from games.table.labels import Fact
from variants.cards import ACE, KING, RANK_CODES, Card
from variants.language.messages import Message, Rank
from variants.position import COLUMN, FOUNDATION, RESERVE, UNCHOSEN, Position, kind_of
from variants.rules.description import PileRule, Space
from variants.rules.variant import Variant


class Placeholder(NamedTuple):
    mark: str = ""  # a suit's letter, or the name of an icon
    rank: int = 0
    fact: Message | None = None  # the same, for a screen reader

    @property
    def index_text(self) -> str:
        return RANK_CODES[self.rank - 1].replace("T", "10") if self.rank else ""


def fixed_placeholder(variant: Variant, slot: str) -> Placeholder:
    """A suit, or whether the pile is of any further use once it is empty."""
    rule = variant.description.piles.get(slot)
    return Placeholder(_mark(slot, rule) if rule else "")


def placeholder_for(variant: Variant, position: Position, pile: str) -> Placeholder:
    if variant.row_length and is_gap(variant, position, pile):
        return _placeholder_for_gap(wanted_in_gap(variant, position, pile))
    placeholder = fixed_placeholder(variant, pile)
    if position.base != UNCHOSEN and (variant.has_base_rank or position.base != ACE):
        space = variant.description.piles[pile].space
        if space in (Space.BASE_RANK, Space.BELOW_BASE):
            [rank] = space.ranks(position.base)
            return Placeholder(placeholder.mark, rank, Fact.STARTS_WITH(rank=Rank(rank)))
    return placeholder


def needs_of_foundations(
    variant: Variant, position: Position
) -> tuple[tuple[str, Placeholder], ...]:
    """Where each counts in its own steps, so that the top card does not say what comes next."""
    description = variant.description
    homes = variant.foundations if description.names_foundations else ()
    ranks = {
        home: min(wanted)[0] for home in homes if (wanted := description.wanted(position, home))
    }
    return tuple((home, Placeholder("", n, Fact.NEEDS(rank=Rank(n)))) for home, n in ranks.items())


def _placeholder_for_gap(wanted: Card | Rank | None) -> Placeholder:
    if isinstance(wanted, Rank):
        return Placeholder("", wanted, Fact.TAKES_RANK(rank=wanted))
    if wanted:
        return Placeholder(wanted.suit, wanted.rank, Fact.TAKES_CARD(card=wanted))
    return Placeholder("closed", fact=Fact.TAKES_NOTHING())


def _mark(pile: str, rule: PileRule) -> str:
    if kind_of(pile) == FOUNDATION:
        is_in_a_stack = rule.at_once == KING and pile != f"{FOUNDATION}1"  # of finished suits
        return "gone" if is_in_a_stack else rule.suit or "home"
    if kind_of(pile) not in (COLUMN, RESERVE):
        return ""
    if rule.space is Space.NOTHING:
        return "closed" if rule.build and not rule.closes_up else "gone"
    return "king" if rule.space is Space.KING else ""
