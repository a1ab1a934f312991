"""How the piles and the stock fit together."""

from graphlib import CycleError, TopologicalSorter

from variants.cards import KING, RANKS
from variants.matching import Match
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, kind_of
from variants.rules.declarations import Declarations, numbered
from variants.rules.description import Description, Goal, Lift, Space, SpacesFrom
from variants.rules.validation.values import Faults
from variants.scoring import MovesAndSuits, Standard
from variants.stocks import (
    CloseUp,
    DealRound,
    DealToReserves,
    Draw,
    RedealFans,
    RedealRows,
    Regather,
    Rotate,
)

_WITH_A_PILE = Draw | DealRound | DealToReserves | CloseUp


def check_piles(variant: Declarations) -> Faults:
    description, rows = variant.description, variant.description.row_length
    column, home = description.rule_of(COLUMN), description.rule_of(FOUNDATION)
    has_one_pile = description.targets.keys() == {CELL, FOUNDATION} and not variant.foundations[1:]
    if variant.cells and not (column.run or (has_one_pile and home.build)):
        yield "`cells` needs a game that builds on its columns, such as a CellBuilder"
    if getattr(variant, "refills_from_reserve", False) and RESERVE not in description.by_kind:
        yield "`refills_from_reserve` needs a Deal with `reserves`"
    if getattr(variant, "takes_back", False) and home.lift is Lift.NOTHING:
        yield "`takes_back` would be ignored, as a finished suit leaves the game"
    for name in ("plays_stock", "stock_face_up"):
        if getattr(variant, name, False) and STOCK not in description.piles:
            yield f"`{name}` needs a Deal with a `stock`"
    needs_rows = description.pairs_must_touch or description.goal is Goal.ROWS_IN_ORDER
    if len(variant.columns) % rows if rows else needs_rows:
        yield f"the {len(variant.columns)} places need a `row_length` that divides them into rows"
    if description.pairs:
        yield from _pairs(description, description.pairs)
    elif not (description.targets or variant.has_own_rules):
        yield "no card could ever move: the game needs `pairs`, or a Deal with a `waste`"
    is_countable = not description.pairs and isinstance(description.stock, Draw | None)
    if isinstance(variant.scoring, Standard) and not is_countable:
        yield "Standard `scoring` cannot count pairs, or any stock but Draw. Set it to None"
    if isinstance(variant.scoring, MovesAndSuits) and home.at_once != KING:
        yield "MovesAndSuits `scoring` needs a game that removes whole suits"


def _pairs(description: Description, pairs: Match) -> Faults:
    if description.rule_of(COLUMN).build or description.rule_of(WASTE).build:
        yield "`pairs` needs a PairingGame"
    if [description.piles[home].suit for home in description.by_kind[FOUNDATION]] != [None]:
        yield "`pairs` go to one heap, so `foundation_suits` must be (None,)"
    partners = {(rank, other) for rank in RANKS for other in pairs.ranks_on(rank)}
    if not (partners or pairs.or_same_suit):
        yield "no two cards match by `pairs`"
    if partners != {(other, rank) for rank, other in partners}:
        yield "`pairs` must match two cards whichever is picked first"


def check_stock(variant: Declarations) -> Faults:
    description, stock = variant.description, variant.stock
    name = type(stock).__name__
    if stock and not isinstance(stock, _WITH_A_PILE | Regather | RedealFans | Rotate):
        rows = description.row_length if description.goal is Goal.ROWS_IN_ORDER else 0
        if isinstance(stock, RedealRows) and stock.row_length != rows:
            yield "RedealRows needs places in rows of its `row_length`, put in order as in Gaps"
        return
    if isinstance(stock, _WITH_A_PILE) != (STOCK in description.piles):
        if STOCK not in description.piles:
            yield f"the stock {name} needs a Deal with a `stock`"
        cause = f"{name} only gathers the columns" if stock else "no `stock` is declared"
        yield f"the Deal's stock would never be dealt, as {cause}"
    if isinstance(stock, Draw):
        if WASTE not in description.piles:
            yield "the stock Draw needs a waste. Give the Deal `waste=()`"
        if stock.needs_empty_waste and description.piles[WASTE].lift is Lift.NOTHING:
            yield "`needs_empty_waste` would stop the stock, as no card leaves this waste"
    elif WASTE in description.piles and not variant.lay_out(numbered(variant.pack)).waste:
        yield "the Deal's waste would stay empty, as only the stock Draw fills one"
    if stock and stock.deals_to_reserves and RESERVE not in description.by_kind:
        yield f"the stock {name} needs a Deal with `reserves`"
    if isinstance(stock, CloseUp):
        is_deep = any(len(cards) > 1 for cards in variant.lay_out(numbered(variant.pack)).columns)
        if is_deep or not description.targets.keys().isdisjoint(variant.columns):
            yield "CloseUp needs places that each hold one card, and are not built on"
    if description.goal is Goal.ROWS_IN_ORDER and stock:
        yield f"{name} would heap cards on places that hold one"


def check_spaces(variant: Declarations) -> Faults:
    """Refills, and what else limits the filling of an empty pile."""
    description, deal = variant.description, variant.lay_out(numbered(variant.pack))
    column, reserve = description.rule_of(COLUMN), description.rule_of(RESERVE)
    stock, has_waste = description.stock, WASTE in description.piles
    if getattr(variant, "refills_from_waste", False):
        if not has_waste:
            yield "`refills_from_waste` needs the stock Draw, and its waste"
        if not all(deal.columns):
            yield "`refills_from_waste` needs a card in every column of the Deal"
    takes_any = column.run and column.space is Space.ANY_CARD and all(deal.columns)
    is_choosy = column.spaces_from is not SpacesFrom.ANYWHERE or WASTE in column.refilled_from
    if description.refills_by_choice and (is_choosy or not takes_any):
        yield "`refills_by_choice` needs columns that are dealt a card, and take any when empty"
    drains_reserve = f"{RESERVE}1" in column.refilled_from
    is_only_for_refills = getattr(variant, "reserve_only_refills", False)
    if is_only_for_refills and not (drains_reserve and len(deal.reserves) == 1):
        yield "`reserve_only_refills` needs `refills_from_reserve`, and just one reserve"
    is_dealt_to = stock and stock.deals_to_reserves
    if is_only_for_refills and is_dealt_to:
        yield "`reserve_only_refills` cannot go with a `stock` that deals to the reserve"
    if getattr(variant, "pocket", False):
        if deal.reserves or drains_reserve or is_dealt_to:
            yield "a `pocket` must be the only reserve, and nothing may be dealt to it or from it"
        if stock and STOCK not in description.piles:
            yield "a `pocket` opens when the stock is empty, so it cannot go with a redeal"
    elif getattr(variant, "pocket_returns_whole", False):
        yield "`pocket_returns_whole` needs a `pocket`"
    if column.is_choosy and column.space is Space.NOTHING:
        yield "`spaces_from` and `spaces_take_one` would be ignored, as `refills` is off"
    if column.spaces_from is SpacesFrom.WASTE and not has_waste:
        yield "`spaces_from` names the waste, but the Deal has none"
    by_reserves = column.spaces_from in (SpacesFrom.RESERVES_FIRST, SpacesFrom.RESERVES_AT_ONCE)
    if (by_reserves or description.opens_from_reserve) and not any(deal.reserves):
        yield "`spaces_from` or `opens_from_reserve` needs a Deal with cards in its `reserves`"
    is_free = reserve.lift is Lift.ONE_CARD and not description.covers
    if description.opens_from_reserve and not (is_free and description.chooses_base):
        yield "`opens_from_reserve` needs `chooses_base`, and reserves whose top cards are free"
    can_be_forced = is_free and column.space is Space.ANY_CARD and all(deal.columns)
    if column.spaces_from is SpacesFrom.RESERVES_AT_ONCE and not can_be_forced:
        yield "`spaces_from` cannot force a reserve's card into a space that may refuse it"


def check_covers(variant: Declarations) -> Faults:
    description, refills = variant.description, variant.description.rule_of(COLUMN).refilled_from
    for pile, covers in variant.covered_by.items():
        for name in (pile, *covers):
            if name not in description.piles:
                yield f"`covered_by` names {name!r}, but the game has no such pile"
        if kind_of(pile) not in (COLUMN, RESERVE) or pile in refills:
            yield f"{pile} cannot be covered: only a column can, or a reserve that refills none"
    if not variant.covered_by:
        return
    try:
        TopologicalSorter(variant.covered_by).prepare()
    except CycleError as error:
        yield f"`covered_by` goes round in a circle: {', '.join(error.args[1])}"
    if isinstance(description.stock, DealToReserves | Rotate) or WASTE in refills:
        yield "`covered_by` cannot go with this `stock`, or with `refills_from_waste`"
    dealt, is_dealt_on = variant.deal(1), isinstance(description.stock, DealRound)
    for pile in description.coverable:
        takes_cards = pile in description.targets or (is_dealt_on and kind_of(pile) == COLUMN)
        is_hidden = not all(card.face_up for card in dealt[pile])
        if takes_cards and is_hidden:
            yield f"{pile} is covered and takes cards, so it must be dealt face up"
