"""What a pile shows of the card that it wants."""

from collections.abc import Mapping
from typing import NamedTuple

from games.play.narration import is_gap, wanted_in_gap
from games.table.labels import Fact
from variants.caching import cache_by_variant
from variants.cards import ACE, KING, RANK_CODES, Card
from variants.language.messages import Message, Phrase, Rank
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, UNCHOSEN, Position, kind_of
from variants.rules.description import PileRule, Space
from variants.rules.variant import Variant


class Start(Phrase):
    """One of a list of facts that a screen reader says of an empty pile."""

    CHOSEN = "starts with the rank that you choose"


class Placeholder(NamedTuple):
    mark: str = ""  # a suit's letter, or the name of an icon
    index_text: str = ""
    fact: Message | None = None  # the same, for a screen reader


def index_of(rank: int) -> str:
    return RANK_CODES[rank - 1].replace("T", "10")


@cache_by_variant
def fixed_placeholders(variant: Variant) -> Mapping[str, Placeholder]:
    """For each slot: a suit, or whether the pile is of any further use once it is empty."""
    rules = {slot: variant.description.piles.get(slot) for slot in variant.slots}
    return {s: Placeholder(_mark(variant, s, rule) if rule else "") for s, rule in rules.items()}


def placeholder_for(variant: Variant, position: Position, pile: str) -> Placeholder:
    if variant.row_length and is_gap(variant, position, pile):
        return _placeholder_for_gap(wanted_in_gap(variant, position, pile))
    placeholder, rule = fixed_placeholders(variant)[pile], variant.description.piles[pile]
    is_waiting = rule.space is Space.BELOW_BASE and position.base == UNCHOSEN
    if is_waiting or (rule.needs_empty_stock and position[STOCK]):
        return Placeholder("closed", fact=Fact.TAKES_NOTHING())
    if rule.space not in (Space.OWN_RANK, Space.BASE_RANK, Space.BELOW_BASE):
        return placeholder
    ranks = rule.first_ranks(position.base)
    if len(ranks) > 1:
        return Placeholder(placeholder.mark, "?", Start.CHOSEN())
    is_usual = rule.suit and ranks == [ACE] and not variant.has_base_rank
    if is_usual and variant.description.builds_up_in_suit:
        return placeholder
    return Placeholder(placeholder.mark, index_of(ranks[0]), Fact.STARTS_WITH(rank=Rank(ranks[0])))


def _placeholder_for_gap(wanted: Card | Rank | None) -> Placeholder:
    if isinstance(wanted, Rank):
        return Placeholder("", index_of(wanted), Fact.TAKES_RANK(rank=wanted))
    if wanted:
        return Placeholder(wanted.suit, index_of(wanted.rank), Fact.TAKES_CARD(card=wanted))
    return Placeholder("closed", fact=Fact.TAKES_NOTHING())


def _mark(variant: Variant, pile: str, rule: PileRule) -> str:
    if kind_of(pile) == FOUNDATION:
        is_in_a_stack = rule.at_once == KING and pile != f"{FOUNDATION}1"  # of finished suits
        return "gone" if is_in_a_stack else rule.suit or "home"
    if kind_of(pile) not in (COLUMN, RESERVE):
        return ""
    if rule.space is Space.NOTHING:
        deals_there = variant.stock and variant.stock.deals_to_reserves
        stays = deals_there if kind_of(pile) == RESERVE else rule.build and not rule.closes_up
        return "closed" if stays else "gone"
    return "king" if rule.space is Space.KING else ""
