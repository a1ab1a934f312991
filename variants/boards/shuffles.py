"""Finding a deal's number from its cards, which tells how its redeals are shuffled."""

from collections.abc import Iterable, Mapping

from variants.boards.plausible import a_deal
from variants.cards import Cards
from variants.dealing import INCREMENT, LAST_DEAL, MULTIPLIER
from variants.position import Position
from variants.rules.variant import Variant

_LOW = 2**17  # whether a draw is odd depends only on the number's remainder by this


def deal_with(variant: Variant, piles: Mapping[str, Cards]) -> Position | None:
    """The numbered deal that lays out just these cards, which have the shape of a deal."""
    places = a_deal(variant)
    by_place = {
        place.id: card[:2]
        for pile in places
        for place, card in zip(places[pile], piles[pile], strict=True)
    }
    pack, draws = [card[:2] for card in variant.pack], []
    for place in sorted(by_place)[: len(pack) - 1]:
        draws.append((len(pack), chosen := pack.index(by_place[place])))
        pack[chosen] = pack[-1]
        pack.pop()
    parities = [(1, 0) if limit % 2 else (2, chosen % 2) for limit, chosen in draws]
    for low in _drawing(range(_LOW), parities):
        for number in _drawing(range(low or _LOW, LAST_DEAL + 1, _LOW), draws):
            deal = variant.deal(number)
            if deal.describe() == Position(piles).describe():
                return deal
    return None


def _drawing(numbers: Iterable[int], draws: list[tuple[int, int]]) -> list[int]:
    """Those from which the shuffler, asked for a number below each limit, gives the one chosen."""
    left, times, plus = list(numbers), 1, 0
    for limit, chosen in draws:
        times, plus = times * MULTIPLIER % 2**31, (plus * MULTIPLIER + INCREMENT) % 2**31
        left = [n for n in left if ((n * times + plus) % 2**31 >> 16) % limit == chosen]
    return left
