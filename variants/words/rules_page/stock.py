"""What a click on a variant's stock, or its redeal, does."""

from collections.abc import Iterator

from variants.language.messages import Message
from variants.position import COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, kind_of
from variants.rules.description import Lift
from variants.rules.variant import Variant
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
from variants.words.rules_page.phrases import Played


def the_stock(variant: Variant) -> Iterator[Message]:
    description = variant.description
    match description.stock:
        case None:
            yield Played.NO_STOCK()
        case Draw(cards, passes, needs_empty_waste):
            if description.rule_of(STOCK).lift is not Lift.NOTHING:
                yield Played.DISCARD()
            else:
                yield Played.DRAW(count=cards)
                if cards > 1:
                    yield Played.SHORT_DRAW()
                if needs_empty_waste:
                    yield Played.PLACE_FIRST()
                elif description.rule_of(WASTE).lift is not Lift.NOTHING:
                    yield Played.WASTE_PLAYS()
            phrase = {None: Played.ENDLESS, 1: Played.ONE_PASS}.get(passes, Played.PASSES)
            yield phrase(passes=passes)
        case DealRound() as stock:
            yield from _rounds(variant, stock)
        case DealToReserves():
            yield Played.DEAL_TO_RESERVES()
        case Regather(lot):
            yield Played.REGATHER(word=description.word, count=lot)
            yield from _lots(variant, lot)
        case CloseUp():
            yield from (Played.CLOSE_UP(), Played.CLOSE_UP_ANY_TIME())
        case RedealFans(times, fan):
            kinds = set(map(kind_of, description.piles))
            is_all = kinds <= {COLUMN, FOUNDATION} and description.word == "fan"
            phrase = Played.REDEAL_FANS if is_all else Played.REDEAL_COLUMNS
            yield phrase(word=description.word, fan=fan, count=fan)
            yield from (*_lots(variant, fan), Played.REDEALS(count=times))
        case RedealRows(times, gaps_at_random=at_random):
            yield Played.REDEAL_ROWS_AT_RANDOM() if at_random else Played.REDEAL_ROWS()
            yield Played.REDEALS(count=times)
        case Rotate(times):
            yield from (Played.ROTATE(word=description.word), Played.REDEALS(count=times))


def _rounds(variant: Variant, stock: DealRound) -> Iterator[Message]:
    word, columns = variant.description.word, len(variant.columns)
    reserves = len(variant.description.by_kind.get(RESERVE, ())) * stock.rest_to_reserves
    last = cards = len(variant.deal(1)[STOCK])
    while last > columns + reserves:
        last -= columns
    if cards >= columns:
        phrase = Played.DEAL_A_ROUND if stock.needs_full_columns else Played.DEAL_ONTO_SPACES
        yield phrase(word=word)
    else:
        yield Played.ONE_SHORT_DEAL(word=word, count=cards)
        phrase = Played.NOT_WITH_A_SPACE if stock.needs_full_columns else Played.EVEN_WITH_A_SPACE
        yield phrase(word=word)
    if stock.fills_spaces_first and not stock.needs_full_columns:
        yield Played.SPACES_FIRST(word=word)
    if last > columns:
        yield Played.LAST_TO_RESERVES(count=last - columns)
    elif last < columns < cards:
        yield Played.SHORT_LAST_DEAL(word=word, count=last)


def _lots(variant: Variant, lot: int) -> Iterator[Message]:
    """Where a redeal departs from lots of one size."""
    word, dealt = variant.description.word, variant.deal(1)
    if lot > 1:
        yield Played.SHORT_LAST_LOT(word=word)
    stays_home = variant.description.rule_of(FOUNDATION).lift is Lift.NOTHING
    homes = variant.foundations if stays_home else ()
    if sum(len(dealt[pile]) for pile in dealt if pile not in homes) > lot * len(variant.columns):
        yield Played.LARGER_LOTS(word=word)
    if not all(card.face_up for column in variant.columns for card in dealt[column]):
        yield Played.REDEALT_FACE_UP()
