"""The small notes at the foot of piles whose top card does not say what is to come."""

from typing import NamedTuple

from games.table.buttons import data
from games.table.labels import Fact, worded
from games.table.placeholders import index_of
from variants.assists.figures import is_built_card_by_card
from variants.caching import cache_by_variant
from variants.cards import KING
from variants.language.messages import Message, Phrase, Rank, Wording
from variants.matching import DOWN, EITHER_WAY, UP
from variants.position import FOUNDATION, Position, kind_of
from variants.rules.description import BuildsOn, Description
from variants.rules.variant import Variant

BRIEF = 3  # characters, which have room to be larger


class TagWords(Phrase):
    """A short tag on a foundation, as narrow as a card. The index is A, 2 to 10, J, Q or K."""

    NEXT = "next {index}"
    UP_TO = "up to {index}"


class Order(Phrase):
    """One of a list of facts that a screen reader says of a foundation."""

    ENDS_WITH = "ends with {rank:a}"
    NEEDS_EITHER = "needs {ranks:a,or}"


class Tag(NamedTuple):
    text: Message | str
    fact: Message | None = None  # the same, for a screen reader

    def html(self, words: Wording, pile: str) -> str:
        text = self.text if isinstance(self.text, str) else worded(words, self.text)
        marks = data("beside", pile) + data("brief", len(text) <= BRIEF)
        return f'<span class="pile-tag"{marks} aria-hidden="true"><b>{text}</b></span>'


def tags(variant: Variant, position: Position) -> dict[str, Tag]:
    description = variant.description
    home = description.rule_of(FOUNDATION)
    if not is_built_card_by_card(description) or home.builds_on is BuildsOn.RANK_ABOVE:
        return _rows_of_ranks(description)
    started = [pile for pile in variant.foundations if position[pile]]
    if description.names_foundations or (home.build and home.build.steps != UP):
        return _next_ranks(description, position, started)
    ends = _last_ranks(description, position.base)
    unfinished = (pile for pile in started if len(position[pile]) < description.piles[pile].holds)
    return {pile: ends[pile] for pile in unfinished if pile in ends}


def _next_ranks(description: Description, position: Position, homes: list[str]) -> dict[str, Tag]:
    """With an arrow for the direction, unless the foundations count in larger steps."""
    builds = (description.piles[home].build for home in description.by_kind[FOUNDATION])
    has_arrows = all(build and build.steps in (UP, DOWN, EITHER_WAY) for build in builds)
    loose = {
        c[:2] for pile, cards in position.items() if kind_of(pile) != FOUNDATION for c in cards
    }
    found = {}
    for home in homes:
        ranks = sorted({Rank(rank) for rank, _ in description.wanted(position, home) & loose})
        if not ranks:
            continue
        fact = Order.NEEDS_EITHER(ranks=tuple(ranks)) if ranks[1:] else Fact.NEEDS(rank=ranks[0])
        above = position[home][-1].rank % KING + 1
        arrows = " ".join(("↑" if rank == above else "↓") + index_of(rank) for rank in ranks)
        found[home] = Tag(arrows if has_arrows else TagWords.NEXT(index=index_of(ranks[0])), fact)
    return found


@cache_by_variant
def _last_ranks(description: Description, base: int) -> dict[str, Tag]:
    """Of the foundations that do not end with a King."""
    homes = description.by_kind[FOUNDATION]
    ends = {home: Rank(description.piles[home].order(base)[-1]) for home in homes}
    return {
        home: Tag(TagWords.UP_TO(index=index_of(rank)), Order.ENDS_WITH(rank=rank))
        for home, rank in ends.items()
        if rank != KING
    }


@cache_by_variant
def _rows_of_ranks(description: Description) -> dict[str, Tag]:
    """Where each row of piles has ranks of its own, on the first of the row."""
    rules = reversed([*description.piles.items()])
    firsts = {r.first_rank: (pile, r) for pile, r in rules if r.builds_on is BuildsOn.RIGHT_START}
    return {
        pile: Tag("·".join(map(index_of, rule.order(rank))), Fact.STARTS_WITH(rank=Rank(rank)))
        for rank, (pile, rule) in firsts.items()
    }
