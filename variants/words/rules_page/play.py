"""How a variant is played. Each list of sentences is one point on the page."""

from collections.abc import Iterable

from variants.assists import figures
from variants.cards import ACE
from variants.language.messages import Message, Rank
from variants.matching import DOWN, EITHER_WAY, EQUAL, Build
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE
from variants.rules.description import BuildsOn, Description, Goal, Lift, Space
from variants.rules.variant import Variant
from variants.stocks import Redeal
from variants.words.rules_page import reserves, spaces
from variants.words.rules_page.foundations import the_base, the_foundations
from variants.words.rules_page.phrases import Played
from variants.words.rules_page.stock import the_stock

Sentences = Iterable[Message]


_RUNS = {
    Build.ANY_SUIT: Played.RUN,
    Build.OTHER_COLOUR: Played.RUN_IN_COLOURS,
    Build.SAME_COLOUR: Played.RUN_IN_COLOUR,
    Build.SAME_SUIT: Played.RUN_IN_SUIT,
    Build.OTHER_SUIT: Played.RUN_IN_OTHER_SUITS,
}
_BUILDS = {  # down, and either way
    Build.ANY_SUIT: (Played.DOWN_IN_ANY_SUIT, Played.EITHER_IN_ANY_SUIT),
    Build.OTHER_COLOUR: (Played.DOWN_IN_COLOURS, Played.EITHER_IN_COLOURS),
    Build.SAME_COLOUR: (Played.DOWN_IN_COLOUR, Played.EITHER_IN_COLOUR),
    Build.SAME_SUIT: (Played.DOWN_IN_SUIT, Played.EITHER_IN_SUIT),
    Build.OTHER_SUIT: (Played.DOWN_IN_OTHER_SUIT, Played.EITHER_IN_OTHER_SUIT),
}
_PAIRS = {
    Build.OTHER_COLOUR: Played.PAIR_IN_COLOURS,
    Build.SAME_COLOUR: Played.PAIR_IN_COLOUR,
    Build.SAME_SUIT: Played.PAIR_IN_SUIT,
    Build.OTHER_SUIT: Played.PAIR_IN_OTHER_SUITS,
}
_LIFTS = {
    Lift.ANY_GROUP: Played.ANY_GROUP,
    Lift.ONE_CARD_OR_ALL: Played.ONE_CARD_OR_ALL,
    Lift.WHOLE_PILE: Played.WHOLE_PILE,
}


def the_play(variant: Variant) -> list[list[Message]]:
    if variant.has_own_rules:
        return [[Played.OWN_RULES()]]
    description, dealt = variant.description, variant.deal(1)
    points: list[Sentences] = [the_base(description), _pairing(description)]
    points += [_onto_one_pile(description), *_columns(variant), _spare_piles(variant)]
    if any(not card.face_up for pile in variant.columns for card in dealt[pile]):
        points.append([Played.TURNS_UP()])
    points += [the_stock(variant), _merci(description), the_foundations(variant)]
    return list(filter(None, map(list, [*points, [_goal(description)]])))


def _columns(variant: Variant) -> list[Sentences]:
    description, word = variant.description, variant.description.word
    column = description.rule_of(COLUMN)
    if column.builds_on is BuildsOn.LEFT_NEIGHBOUR:
        return [[Played.GAP(), Played.GAP_TAKES(), Played.GAP_AT_START(), Played.DEAD_GAP()]]
    if column.closes_up:
        forward = [Played.JUMPS_FORWARD()] * description.jumps_forward
        return [[Played.JUMPS(), *forward, Played.CLOSES_UP()]]
    if description.goal is Goal.PILES_IN_ORDER:
        return [_gallery(description), [Played.GALLERY_MOVES()]]
    if column.build or column.run:
        return [_building(description), _lifting(description), spaces.empty_columns(description)]
    if column.takes_from and column.holds == 1:
        return [[Played.ONE_IN_A_PLACE(word=word)], spaces.empty_places(variant)]
    if column.takes_from:
        return [[Played.PARKS(word=word), Played.PARKED(word=word)]]
    if column.space is Space.ANY_CARD:
        sources = spaces.sources_for_spaces(description) if RESERVE in description.by_kind else ()
        return [[Played.INTO_A_SPACE(word=word), *sources]]
    return [[Played.PARKED(word=word)]] * figures.is_built_card_by_card(description)


def _gallery(description: Description) -> Sentences:
    yield Played.GALLERY()
    for row, (first, *_) in enumerate(figures.gallery_rows(description), 1):
        order = description.piles[first].order(ACE)
        yield Played.GALLERY_ROW(row=row, ranks=tuple(map(Rank, order)))
    yield from (Played.GALLERY_SPACE(), Played.WRONG_START())


def _building(description: Description) -> Sentences:
    build = description.rule_of(COLUMN).build
    if not build:
        yield Played.NO_BUILDING(word=description.word)
        return
    yield _BUILDS[build.suits][build.steps != DOWN]()
    if build.steps != DOWN:
        yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    elif build.wraps:
        yield Played.KING_ON_ACE()
    if most := description.rule_of(COLUMN).holds:
        yield Played.HOLDS(word=description.word, count=most)


def _lifting(description: Description) -> Sentences:
    column, word, cells = description.rule_of(COLUMN), description.word, description.by_kind[CELL]
    has_no_room = column.needs_room and not (cells or column.makes_room)
    if column.lift is Lift.ONE_CARD or (has_no_room and not column.lift.skips_sizes):
        yield Played.ONE_CARD(word=word)
        return
    if column.lift is Lift.RUN and column.run:
        yield from (_RUNS[column.run.suits](), Played.LIFT_A_RUN())
    else:
        yield _LIFTS[column.lift](word=word)
    if column.needs_room and column.makes_room and not cells:
        yield Played.ROOM_IN_SPACES(word=word)
    elif column.needs_room:
        yield Played.ROOM_IN_CELLS()
        if column.makes_room:
            yield Played.ROOM_DOUBLES(word=word)


def _spare_piles(variant: Variant) -> Sentences:
    if variant.free_cells and figures.one_pile(variant.description):
        yield Played.CELLS_FOR_ONE_PILE()
    elif variant.free_cells:
        yield Played.CELLS(word=variant.description.word)
    yield from reserves.as_played(variant)


def _merci(description: Description) -> Sentences:
    if description.merci:
        yield Played.MERCI(word=description.word)
        if isinstance(description.stock, Redeal):
            yield Played.MERCI_WAITS()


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
    target = figures.one_pile(description)
    if not (target and (build := description.rule_of(target).build)):
        return
    if target == WASTE:
        yield from (Played.ONTO_WASTE(), Played.WASTE_TAKES())
    else:
        yield Played.ONTO_FOUNDATION() if description.sole_target else Played.MAY_GO_ON_FOUNDATION()
        yield Played.FOUNDATION_TAKES()
    if description.rule_of(target).space is Space.ANY_CARD:
        yield Played.ANY_FIRST()
    yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    for onto, ranks in build.exceptions:
        if ranks:
            yield Played.ONLY_ON(rank=Rank(onto), ranks=tuple(map(Rank, ranks)))
        else:
            yield Played.NOTHING_ON(rank=Rank(onto))


def _goal(description: Description) -> Message:
    if description.goal is Goal.ROWS_IN_ORDER:
        return Played.WIN_IN_ROWS()
    if description.goal is Goal.PILES_IN_ORDER:
        return Played.WIN_IN_PILES()
    if description.goal is Goal.ONE_CARD_LEFT:
        return Played.WIN_WITH_ONE()
    if description.goal is Goal.ONE_IN_EACH_COLUMN:
        return Played.WIN_WITH_ONE_IN_EACH(word=description.word)
    if description.goal is Goal.COLUMNS_CLEARED:
        if RESERVE in description.by_kind and not description.stock:
            return Played.WIN_WITH_RESERVES_LEFT()
        has_waste = WASTE in description.piles
        return Played.WIN_WITH_STOCK_LEFT() if has_waste else Played.WIN_BY_CLEARING()
    phrase = Played.WIN_AT_HOME if description.rule_of(FOUNDATION).build else Played.WIN_BY_REMOVING
    return phrase(size=description.size)
