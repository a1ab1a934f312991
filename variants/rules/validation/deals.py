"""The deal, and the table on which it is drawn."""

from collections import Counter
from dataclasses import replace

from variants.cards import ACE, RANKS, Card, Cards
from variants.dealing import Deal, Shuffler
from variants.layouts import Layouts
from variants.position import Position
from variants.rules.declarations import Declarations, numbered
from variants.rules.description import Goal
from variants.rules.validation.values import MOST, Faults


def check_deals(variant: Declarations) -> Faults:
    """The pack in order, from which the description is made, and then shuffled."""
    shapes = []
    if Counter(card[:2] for card in variant.set_aside) - Counter(card[:2] for card in variant.pack):
        yield "`set_aside` names a card that `pack` lacks"
    for pack in (variant.pack, Shuffler.for_deal(1).dealing_order(variant.pack)):
        pack = numbered(pack)
        try:
            deal = variant.lay_out(pack)
        except (LookupError, TypeError, ValueError) as error:
            yield f"`lay_out` fails on a pack of {len(pack)} cards: {error}"
        if not isinstance(deal, Deal):
            yield f"`lay_out` must return a Deal, not {deal!r:.60}"
        deal = replace(deal, columns=[*deal.columns])
        yield from _parts_of_deal(variant, deal)
        dealt = variant.as_dealt(deal).position(variant.foundation_suits, variant.cells)
        yield from _cards_kept(variant, pack, dealt)
        shapes.append([*dealt])
    if shapes[0] != shapes[1]:
        yield "`lay_out` must make the same piles in every deal"


def _parts_of_deal(variant: Declarations, deal: Deal) -> Faults:
    columns, cells = [*deal.columns], tuple(filter(None, deal.cells))
    on_show = (deal.foundations, cells, deal.waste or (), *deal.foundation_piles)
    piles = (*columns, *deal.reserves, deal.stock or (), *on_show)
    if not all(type(pile) is tuple and all(type(c) is Card for c in pile) for pile in piles):
        yield "each pile of the Deal must be a tuple of cards"
    if not 1 <= len(columns) <= MOST or len(deal.reserves) > MOST:
        yield f"the Deal needs from 1 to {MOST} columns, and may have as many reserves"
    if any(deal.cells[variant.cells :]):
        yield f"the Deal fills {len(deal.cells)} cells, but `cells` is {variant.cells}"
    if not all(card.face_up for pile in on_show for card in pile):
        yield "a card dealt face down to a cell, a foundation or the waste would never turn up"
    if len(deal.foundation_piles) > len(variant.foundation_suits):
        yield "the Deal fills more foundations than `foundation_suits` has"
    if deal.base not in RANKS:
        yield f"the Deal's `base` must be a rank from 1 to 13, not {deal.base!r}"


def _cards_kept(variant: Declarations, pack: Cards, dealt: Position) -> Faults:
    if variant.goal is Goal.ROWS_IN_ORDER:  # the Aces leave the gaps
        pack = tuple(card for card in pack if card.rank != ACE)
    cards = [card[:3] for pile in dealt.values() for card in pile]
    given = {card[:3] for card in pack}
    if len(cards) == len(given) and given == set(cards):
        return
    for card, count in Counter(cards).items():
        if count > 1 or card not in given:
            how = "more than once" if count > 1 else "from outside the pack that it is given"
            yield f"`lay_out` deals the {Card(*card).name} {how}"
    yield f"`lay_out` places {len(cards)} of the pack's {len(pack)} cards"


def check_layouts(variant: Declarations) -> Faults:
    try:
        layouts = variant.layouts()
    except (LookupError, ValueError, ZeroDivisionError) as error:
        yield f"`layouts` does not fit the game's piles: {error!r}"
    if not isinstance(layouts, Layouts):
        yield f"`layouts` must return Layouts, not {layouts!r:.60}"
    for screen, layout in layouts._asdict().items():
        if missing := [slot for slot in variant.slots if slot not in layout.spots]:
            yield f"the {screen} layout of `layouts` has no place for {', '.join(missing)}"
