"""How a game is played. Each list of sentences is one point on the page."""

from collections.abc import Iterable

from variants.base import Variant
from variants.cards import KING
from variants.description import Description, Goal, Host, Lift, Space
from variants.matching import DOWN, Build
from variants.messages import Message, Rank
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE
from variants.rulebook.phrases import Played
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows

Sentences = Iterable[Message]


_RUNS = {
    Build.ANY_SUIT: Played.RUN,
    Build.OTHER_COLOUR: Played.RUN_IN_COLOURS,
    Build.SAME_SUIT: Played.RUN_IN_SUIT,
}
_BUILDS = {  # down, and either way
    Build.ANY_SUIT: (Played.DOWN_IN_ANY_SUIT, Played.EITHER_IN_ANY_SUIT),
    Build.OTHER_COLOUR: (Played.DOWN_IN_COLOURS, Played.EITHER_IN_COLOURS),
    Build.SAME_SUIT: (Played.DOWN_IN_SUIT, Played.EITHER_IN_SUIT),
}
_SPACES = {
    Space.NOTHING: Played.NO_REFILLS,
    Space.ANY_CARD: Played.ANY_REFILLS,
    Space.KING: Played.KING_REFILLS,
}


def the_play(rules: Variant) -> list[list[Message]]:
    if rules.has_own_rules:
        return [[Played.OWN_RULES()]]
    game, column = rules.description, rules.description.rule_of(COLUMN)
    deals = [rules.deal(number) for number in (1, 2, 3)]
    points: list[Sentences]
    if column.host is Host.LEFT_NEIGHBOUR:
        points = [[Played.GAP(), Played.GAP_TAKES()], [Played.GAP_AT_START(), Played.DEAD_GAP()]]
    elif column.build:
        points = [_building(game), _lifting(game), _spaces(game), _spare_piles(game)]
    else:
        points = [_pairing(game), _onto_waste(game)]
    if any(not card.face_up for pile in rules.columns for card in deals[0][pile]):
        points.append([Played.TURNS_UP()])
    has_base = len({dealt.base for dealt in deals}) > 1
    points += [_stock(game), _foundations(game, has_base=has_base), [_goal(game)]]
    return list(filter(None, map(list, points)))


def _building(game: Description) -> Sentences:
    build = game.rule_of(COLUMN).build
    assert build
    yield _BUILDS[build.suits][build.steps != DOWN]()
    if build.steps != DOWN:
        yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    elif build.wraps:
        yield Played.KING_ON_ACE()


def _lifting(game: Description) -> Sentences:
    column = game.rule_of(COLUMN)
    if column.lift is Lift.RUN and column.run:
        yield from (_RUNS[column.run.suits](), Played.LIFT_A_RUN())
    elif column.lift is Lift.ONE_CARD:
        yield Played.ONE_CARD(word=game.word)
    else:
        yield (Played.ANY_GROUP if column.lift is Lift.ANY_GROUP else Played.ONE_CARD_OR_ALL)(
            word=game.word
        )
    if column.needs_room and column.lift is not Lift.ONE_CARD:
        yield Played.ROOM_IN_CELLS()
        if column.space is Space.ANY_CARD:
            yield Played.ROOM_DOUBLES(word=game.word)


def _spaces(game: Description) -> Sentences:
    column = game.rule_of(COLUMN)
    if column.refilled_from:
        yield Played.RESERVE_REFILLS(word=game.word)
    if column.refilled_from and column.space is Space.ANY_CARD:
        yield Played.THEN_ANY_REFILLS()
    else:
        yield _SPACES[column.space](word=game.word)


def _spare_piles(game: Description) -> Sentences:
    if game.by_kind[CELL]:
        yield Played.CELLS(word=game.word)
    if RESERVE in game.by_kind:
        yield Played.RESERVE()


def _pairing(game: Description) -> Sentences:
    if not game.pairs:
        return
    if game.pairs.total:
        yield from (Played.PAIR_BY_TOTAL(total=game.pairs.total), Played.CARD_VALUES())
    else:
        yield Played.PAIR_BY_RANK()
    if game.rule_of(FOUNDATION).space is Space.KING:
        yield Played.KING_ALONE()
    if game.pairs_must_touch:
        yield Played.MUST_TOUCH()
    else:
        plays_stock = game.rule_of(STOCK).lift is not Lift.NOTHING
        yield Played.FREE_CARDS_AND_STOCK() if plays_stock else Played.FREE_CARDS()


def _onto_waste(game: Description) -> Sentences:
    if not (build := game.rule_of(WASTE).build):
        return
    yield from (Played.ONTO_WASTE(), Played.WASTE_TAKES())
    yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    for host, ranks in build.exceptions:
        if ranks:
            yield Played.ONLY_ON(rank=Rank(host), ranks=tuple(map(Rank, ranks)))
        else:
            yield Played.NOTHING_ON(rank=Rank(host))


def _stock(game: Description) -> Sentences:
    match game.stock:
        case None:
            yield Played.NO_STOCK()
        case Draw(cards, passes):
            if game.rule_of(STOCK).lift is not Lift.NOTHING:
                yield Played.DISCARD()
            else:
                yield Played.DRAW(count=cards)
                if game.rule_of(WASTE).lift is not Lift.NOTHING:
                    yield Played.WASTE_PLAYS()
            yield {None: Played.ENDLESS, 1: Played.ONE_PASS}.get(passes, Played.PASSES)(
                passes=passes
            )
        case DealRound():
            yield Played.DEAL_A_ROUND(word=game.word)
        case CloseUp():
            yield from (Played.CLOSE_UP(), Played.CLOSE_UP_ANY_TIME())
        case RedealFans(times, fan):
            yield from (Played.REDEAL_FANS(fan=fan), Played.REDEALS(count=times))
        case RedealRows(times):
            yield from (Played.REDEAL_ROWS(), Played.REDEALS(count=times))


def _foundations(game: Description, *, has_base: bool) -> Sentences:
    home = game.rule_of(FOUNDATION)
    if home.at_once == KING:
        yield Played.WHOLE_SUITS()
    elif game.builds_up_in_suit:
        yield Played.HOME_FROM_BASE() if has_base else Played.HOME_FROM_ACE()
        if len(game.by_kind[FOUNDATION]) == 8:
            yield Played.TWO_HOMES()
        yield (
            Played.STAYS_HOME() if home.lift is Lift.NOTHING else Played.COMES_BACK(word=game.word)
        )


def _goal(game: Description) -> Message:
    if game.goal is Goal.ROWS_IN_ORDER:
        return Played.WIN_IN_ROWS()
    if game.goal is Goal.COLUMNS_CLEARED:
        return Played.WIN_WITH_STOCK_LEFT() if WASTE in game.piles else Played.WIN_BY_CLEARING()
    return (Played.WIN_AT_HOME if game.builds_up_in_suit else Played.WIN_BY_REMOVING)(
        size=game.size
    )
