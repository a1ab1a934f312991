"""Games small enough for the plainest search to decide."""

from dataclasses import replace

from variants import VARIANTS
from variants.position import FOUNDATION, STOCK, WASTE, kind_of
from variants.solver import Verdict


def cramped(slug, columns, **declared):
    """The same rules on a smaller table, where a few cards are enough to lose."""

    class Cramped(type(VARIANTS[slug])):
        def lay_out(self, pack):
            deal = super().lay_out(pack)
            kept, spare = list(deal.columns)[:columns], list(deal.columns)[columns:]
            return replace(deal, columns=[kept[0] + sum(spare, ()), *kept[1:]])

    return type("Cramped", (Cramped,), declared)()


def miniature(variant, size, chance, hidden=2):
    """The last few cards to go home, shuffled over the piles, with the rest home already."""
    dealt = variant.deal(chance.randrange(1, 10**6))
    cards = sorted(
        (card.turned(up=True) for pile in dealt.values() for card in pile),
        key=lambda c: (c.rank - dealt.base) % 13,
    )
    piles = dict.fromkeys(variant.piles, ())
    position = dealt.with_piles(piles)
    for card in cards[:-size]:
        home = next(
            h for h in variant.foundations if variant.description.takes(position, h, (card,))
        )
        position = position.with_piles({home: (*position[home], card)})
    others = [pile for pile in variant.piles if kind_of(pile) not in (FOUNDATION, WASTE)]
    for card in chance.sample(cards[-size:], size):
        pile = chance.choice([*others, *variant.columns])
        is_hidden = pile == STOCK or (not dealt[pile][0].face_up and len(position[pile]) < hidden)
        position = position.with_piles({pile: (*position[pile], card.turned(up=not is_hidden))})
    return variant.turn_up(position)


def assert_both_verdicts_came_up(verdicts):
    assert min(map(verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE))) >= 2, verdicts
