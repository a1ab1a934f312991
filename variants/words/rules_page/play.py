"""How a variant is played. Each list of sentences is one point on the page."""

from collections.abc import Iterable

from variants.cards import KING
from variants.language.messages import Message, Rank
from variants.matching import DOWN, EITHER_WAY, EQUAL, Build
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, Space
from variants.rules.variant import Variant
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows, Regather
from variants.words.rules_page.phrases import Played

Sentences = Iterable[Message]


_RUNS = {
    Build.ANY_SUIT: Played.RUN,
    Build.OTHER_COLOUR: Played.RUN_IN_COLOURS,
    Build.SAME_COLOUR: Played.RUN_IN_COLOUR,
    Build.SAME_SUIT: Played.RUN_IN_SUIT,
}
_BUILDS = {  # down, and either way
    Build.ANY_SUIT: (Played.DOWN_IN_ANY_SUIT, Played.EITHER_IN_ANY_SUIT),
    Build.OTHER_COLOUR: (Played.DOWN_IN_COLOURS, Played.EITHER_IN_COLOURS),
    Build.SAME_COLOUR: (Played.DOWN_IN_COLOUR, Played.EITHER_IN_COLOUR),
    Build.SAME_SUIT: (Played.DOWN_IN_SUIT, Played.EITHER_IN_SUIT),
}
_PAIRS = {
    Build.OTHER_COLOUR: Played.PAIR_IN_COLOURS,
    Build.SAME_COLOUR: Played.PAIR_IN_COLOUR,
    Build.SAME_SUIT: Played.PAIR_IN_SUIT,
}
_SPACES = {
    Space.NOTHING: Played.NO_REFILLS,
    Space.ANY_CARD: Played.ANY_REFILLS,
    Space.KING: Played.KING_REFILLS,
    Space.BELOW_BASE: Played.LAST_RANK_REFILLS,
}


def the_play(variant: Variant) -> list[list[Message]]:
    if variant.has_own_rules:
        return [[Played.OWN_RULES()]]
    description, dealt = variant.description, variant.deal(1)
    points = [_onto_columns(description), _pairing(description), _onto_one_pile(description)]
    if _builds_columns(description):
        points += [_lifting(description), _spaces(description)]
    points.append(_spare_piles(description))
    if any(not card.face_up for pile in variant.columns for card in dealt[pile]):
        points.append([Played.TURNS_UP()])
    points += [_stock(variant), _foundations(variant), [_goal(description)]]
    return list(filter(None, map(list, points)))


def _builds_columns(description: Description) -> bool:
    column = description.rule_of(COLUMN)
    return bool(column.build) and column.builds_on is BuildsOn.TOP_CARD and not column.closes_up


def _onto_columns(description: Description) -> Sentences:
    column = description.rule_of(COLUMN)
    if _builds_columns(description):
        yield from _building(description)
    elif column.builds_on is BuildsOn.LEFT_NEIGHBOUR:
        yield from (Played.GAP(), Played.GAP_TAKES(), Played.GAP_AT_START(), Played.DEAD_GAP())
    elif column.closes_up:
        yield from (Played.JUMPS(), Played.CLOSES_UP())
    elif column.takes_from:
        yield from (Played.PARKS(word=description.word), Played.PARKED(word=description.word))
    elif column.space is Space.ANY_CARD:
        yield Played.INTO_A_SPACE(word=description.word)


def _building(description: Description) -> Sentences:
    build = description.rule_of(COLUMN).build
    assert build
    yield _BUILDS[build.suits][build.steps != DOWN]()
    if build.steps != DOWN:
        yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    elif build.wraps:
        yield Played.KING_ON_ACE()
    if most := description.rule_of(COLUMN).holds:
        yield Played.HOLDS(word=description.word, count=most)


def _lifting(description: Description) -> Sentences:
    column = description.rule_of(COLUMN)
    if column.lift is Lift.RUN and column.run:
        yield from (_RUNS[column.run.suits](), Played.LIFT_A_RUN())
    elif column.lift is Lift.ONE_CARD:
        yield Played.ONE_CARD(word=description.word)
    else:
        phrase = Played.ANY_GROUP if column.lift is Lift.ANY_GROUP else Played.ONE_CARD_OR_ALL
        yield phrase(word=description.word)
    if column.needs_room and column.lift is not Lift.ONE_CARD:
        yield Played.ROOM_IN_CELLS()
        if column.space is Space.ANY_CARD:
            yield Played.ROOM_DOUBLES(word=description.word)


def _spaces(description: Description) -> Sentences:
    column = description.rule_of(COLUMN)
    if column.refilled_from:
        yield Played.RESERVE_REFILLS(word=description.word)
    if column.refilled_from and column.space is Space.ANY_CARD:
        yield Played.THEN_ANY_REFILLS()
    elif column.refilled_from and column.space is Space.NOTHING:
        yield Played.THEN_NO_REFILLS()
    elif column.space is Space.NOTHING and description.stock and description.stock.fills_spaces:
        phrase = Played.STOCK_REFILLS if STOCK in description.piles else Played.REDEAL_REFILLS
        yield phrase(word=description.word)
    else:
        yield _SPACES[column.space](word=description.word)


def _spare_piles(description: Description) -> Sentences:
    if description.by_kind[CELL]:
        yield Played.CELLS(word=description.word)
    if reserves := description.by_kind.get(RESERVE):
        yield Played.RESERVE() if len(reserves) == 1 else Played.RESERVES()


def _pairing(description: Description) -> Sentences:
    if not (pairs := description.pairs):
        return
    if pairs.exceptions or pairs.or_same_suit:
        yield Played.OWN_RULES()
    elif pairs.total:
        yield from (Played.PAIR_BY_TOTAL(total=pairs.total), Played.CARD_VALUES())
    elif pairs.steps == EITHER_WAY:
        yield Played.PAIR_BY_STEP()
        yield Played.WRAPS() if pairs.wraps else Played.DOES_NOT_WRAP()
    else:
        yield Played.PAIR_BY_RANK() if pairs.steps == EQUAL else Played.OWN_RULES()
    if pairs.suits in _PAIRS:
        yield _PAIRS[pairs.suits]()
    if description.rule_of(FOUNDATION).space is Space.KING:
        yield Played.KING_ALONE()
    if description.pairs_must_touch:
        yield Played.MUST_TOUCH()
    else:
        plays_stock = description.rule_of(STOCK).lift is not Lift.NOTHING
        yield Played.FREE_CARDS_AND_STOCK() if plays_stock else Played.FREE_CARDS()


def _onto_one_pile(description: Description) -> Sentences:
    if description.rule_of(FOUNDATION).builds_on is BuildsOn.ANY_COLUMN:
        yield Played.OUTRANKED(word=description.word)
    target = description.sole_target
    if not (target and (build := description.rule_of(target).build)):
        return
    if target == WASTE:
        yield from (Played.ONTO_WASTE(), Played.WASTE_TAKES())
    else:
        yield from (Played.ONTO_FOUNDATION(), Played.FOUNDATION_TAKES())
    yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    for onto, ranks in build.exceptions:
        if ranks:
            yield Played.ONLY_ON(rank=Rank(onto), ranks=tuple(map(Rank, ranks)))
        else:
            yield Played.NOTHING_ON(rank=Rank(onto))


def _stock(variant: Variant) -> Sentences:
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
        case DealRound(needs_full_columns):
            yield from _rounds(variant, needs_full_columns)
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
        case RedealRows(times):
            yield from (Played.REDEAL_ROWS(), Played.REDEALS(count=times))


def _rounds(variant: Variant, needs_full_columns: bool) -> Sentences:
    word = variant.description.word
    full, left_over = divmod(len(variant.deal(1)[STOCK]), len(variant.columns))
    if full:
        yield (Played.DEAL_A_ROUND if needs_full_columns else Played.DEAL_ONTO_SPACES)(word=word)
        if left_over:
            yield Played.SHORT_LAST_DEAL(word=word, count=left_over)
    else:
        yield Played.ONE_SHORT_DEAL(word=word, count=left_over)
        phrase = Played.NOT_WITH_A_SPACE if needs_full_columns else Played.EVEN_WITH_A_SPACE
        yield phrase(word=word)


def _lots(variant: Variant, lot: int) -> Sentences:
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


def _foundations(variant: Variant) -> Sentences:
    description, home = variant.description, variant.description.rule_of(FOUNDATION)
    if home.at_once == KING:
        yield Played.WHOLE_SUITS()
    elif description.names_foundations:
        builds = (description.piles[pile].build for pile in variant.foundations)
        yield Played.HOME_IN_STEPS(steps=tuple(build.steps[0] for build in builds if build))
    elif home.holds and not home.suit:
        yield Played.HOME_IN_ANY_SUIT()
    elif description.builds_up_in_suit:
        yield Played.HOME_FROM_BASE() if variant.has_base_rank else Played.HOME_FROM_ACE()
        if len(description.by_kind[FOUNDATION]) == 8:
            yield Played.TWO_HOMES()
        stays_home = home.lift is Lift.NOTHING
        yield Played.STAYS_HOME() if stays_home else Played.COMES_BACK(word=description.word)


def _goal(description: Description) -> Message:
    if description.goal is Goal.ROWS_IN_ORDER:
        return Played.WIN_IN_ROWS()
    if description.goal is Goal.ONE_CARD_LEFT:
        return Played.WIN_WITH_ONE()
    if description.goal is Goal.ONE_IN_EACH_COLUMN:
        return Played.WIN_WITH_ONE_IN_EACH(word=description.word)
    if description.goal is Goal.COLUMNS_CLEARED:
        has_waste = WASTE in description.piles
        return Played.WIN_WITH_STOCK_LEFT() if has_waste else Played.WIN_BY_CLEARING()
    phrase = Played.WIN_AT_HOME if description.rule_of(FOUNDATION).build else Played.WIN_BY_REMOVING
    return phrase(size=description.size)
