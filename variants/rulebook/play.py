"""How a game is played. Each list of sentences is one point on the page."""

from collections.abc import Iterable

from variants.base import Variant
from variants.cards import KING
from variants.description import Description, Goal, Host, Lift, Space
from variants.matching import DOWN, EITHER_WAY, EQUAL, Build
from variants.messages import Message, Rank
from variants.moves import Move, Pair, Transfer
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rulebook.phrases import Played
from variants.stocks import CloseUp, DealRound, Draw, RedealFans, RedealRows, Regather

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


def the_play(rules: Variant) -> list[list[Message]]:
    if rules.has_own_rules:
        return [[Played.OWN_RULES()]]
    game, dealt = rules.description, rules.deal(1)
    points = [_onto_columns(game), _pairing(game), _onto_one_pile(game)]
    if _builds_columns(game):
        points += [_lifting(game), _spaces(game)]
    points.append(_spare_piles(game))
    if any(not card.face_up for pile in rules.columns for card in dealt[pile]):
        points.append([Played.TURNS_UP()])
    points += [_stock(rules), _foundations(rules), [_goal(game)]]
    return list(filter(None, map(list, points)))


def rules_behind(rules: Variant, position: Position, move: Move) -> list[Message]:
    """The part of the play that a legal move shows."""
    game = rules.description
    if rules.has_own_rules:
        return []
    if not isinstance(move, Transfer):
        return [*(_pairing(game) if isinstance(move, Pair) else _stock(rules))]
    if kind_of(move.target) == CELL:
        return [Played.CELLS(word=game.word)]
    if kind_of(move.target) != COLUMN:
        return [*_pairing(game), *_onto_one_pile(game), *_foundations(rules)]
    if _builds_columns(game) and not position[move.target]:
        return [*_spaces(game)]
    return [*(_lifting(game) if move.count > 1 else _onto_columns(game))]


def _builds_columns(game: Description) -> bool:
    column = game.rule_of(COLUMN)
    return bool(column.build) and column.host is Host.TOP_CARD and not column.closes_up


def _onto_columns(game: Description) -> Sentences:
    column = game.rule_of(COLUMN)
    if _builds_columns(game):
        yield from _building(game)
    elif column.host is Host.LEFT_NEIGHBOUR:
        yield from (Played.GAP(), Played.GAP_TAKES(), Played.GAP_AT_START(), Played.DEAD_GAP())
    elif column.closes_up:
        yield from (Played.JUMPS(), Played.CLOSES_UP())
    elif column.takes_from:
        yield from (Played.PARKS(word=game.word), Played.PARKED(word=game.word))
    elif column.space is Space.ANY_CARD:
        yield Played.INTO_A_SPACE(word=game.word)


def _building(game: Description) -> Sentences:
    build = game.rule_of(COLUMN).build
    assert build
    yield _BUILDS[build.suits][build.steps != DOWN]()
    if build.steps != DOWN:
        yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    elif build.wraps:
        yield Played.KING_ON_ACE()
    if most := game.rule_of(COLUMN).holds:
        yield Played.HOLDS(word=game.word, count=most)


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
    elif column.refilled_from and column.space is Space.NOTHING:
        yield Played.THEN_NO_REFILLS()
    elif column.space is Space.NOTHING and game.stock and game.stock.fills_spaces:
        phrase = Played.STOCK_REFILLS if STOCK in game.piles else Played.REDEAL_REFILLS
        yield phrase(word=game.word)
    else:
        yield _SPACES[column.space](word=game.word)


def _spare_piles(game: Description) -> Sentences:
    if game.by_kind[CELL]:
        yield Played.CELLS(word=game.word)
    if reserves := game.by_kind.get(RESERVE):
        yield Played.RESERVE() if len(reserves) == 1 else Played.RESERVES()


def _pairing(game: Description) -> Sentences:
    if not game.pairs:
        return
    pairs = game.pairs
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
    if game.rule_of(FOUNDATION).space is Space.KING:
        yield Played.KING_ALONE()
    if game.pairs_must_touch:
        yield Played.MUST_TOUCH()
    else:
        plays_stock = game.rule_of(STOCK).lift is not Lift.NOTHING
        yield Played.FREE_CARDS_AND_STOCK() if plays_stock else Played.FREE_CARDS()


def _onto_one_pile(game: Description) -> Sentences:
    if game.rule_of(FOUNDATION).host is Host.ANY_COLUMN:
        yield Played.OUTRANKED(word=game.word)
    if not (game.sole_target and (build := game.rule_of(game.sole_target).build)):
        return
    if game.sole_target == WASTE:
        yield from (Played.ONTO_WASTE(), Played.WASTE_TAKES())
    else:
        yield from (Played.ONTO_FOUNDATION(), Played.FOUNDATION_TAKES())
    yield Played.WRAPS() if build.wraps else Played.DOES_NOT_WRAP()
    for host, ranks in build.exceptions:
        if ranks:
            yield Played.ONLY_ON(rank=Rank(host), ranks=tuple(map(Rank, ranks)))
        else:
            yield Played.NOTHING_ON(rank=Rank(host))


def _stock(rules: Variant) -> Sentences:
    game = rules.description
    match game.stock:
        case None:
            yield Played.NO_STOCK()
        case Draw(cards, passes, needs_empty_waste):
            if game.rule_of(STOCK).lift is not Lift.NOTHING:
                yield Played.DISCARD()
            else:
                yield Played.DRAW(count=cards)
                if cards > 1:
                    yield Played.SHORT_DRAW()
                if needs_empty_waste:
                    yield Played.PLACE_FIRST()
                elif game.rule_of(WASTE).lift is not Lift.NOTHING:
                    yield Played.WASTE_PLAYS()
            yield {None: Played.ENDLESS, 1: Played.ONE_PASS}.get(passes, Played.PASSES)(
                passes=passes
            )
        case DealRound(needs_full_columns):
            yield from _rounds(rules, needs_full_columns)
        case Regather(lot):
            yield Played.REGATHER(word=game.word, count=lot)
            yield from _lots(rules, lot)
        case CloseUp():
            yield from (Played.CLOSE_UP(), Played.CLOSE_UP_ANY_TIME())
        case RedealFans(times, fan):
            is_all = set(map(kind_of, game.piles)) <= {COLUMN, FOUNDATION} and game.word == "fan"
            phrase = Played.REDEAL_FANS if is_all else Played.REDEAL_COLUMNS
            yield phrase(word=game.word, fan=fan, count=fan)
            yield from (*_lots(rules, fan), Played.REDEALS(count=times))
        case RedealRows(times):
            yield from (Played.REDEAL_ROWS(), Played.REDEALS(count=times))


def _rounds(rules: Variant, needs_full_columns: bool) -> Sentences:
    word = rules.description.word
    full, left_over = divmod(len(rules.deal(1)[STOCK]), len(rules.columns))
    if full:
        yield (Played.DEAL_A_ROUND if needs_full_columns else Played.DEAL_ONTO_SPACES)(word=word)
        if left_over:
            yield Played.SHORT_LAST_DEAL(word=word, count=left_over)
    else:
        yield Played.ONE_SHORT_DEAL(word=word, count=left_over)
        phrase = Played.NOT_WITH_A_SPACE if needs_full_columns else Played.EVEN_WITH_A_SPACE
        yield phrase(word=word)


def _lots(rules: Variant, lot: int) -> Sentences:
    """Where a redeal departs from lots of one size."""
    word, dealt = rules.description.word, rules.deal(1)
    if lot > 1:
        yield Played.SHORT_LAST_LOT(word=word)
    homes = rules.foundations if rules.description.rule_of(FOUNDATION).lift is Lift.NOTHING else ()
    if sum(len(dealt[pile]) for pile in dealt if pile not in homes) > lot * len(rules.columns):
        yield Played.LARGER_LOTS(word=word)
    if not all(card.face_up for column in rules.columns for card in dealt[column]):
        yield Played.REDEALT_FACE_UP()


def _foundations(rules: Variant) -> Sentences:
    game, home = rules.description, rules.description.rule_of(FOUNDATION)
    if home.at_once == KING:
        yield Played.WHOLE_SUITS()
    elif game.names_foundations:
        builds = (game.piles[pile].build for pile in rules.foundations)
        yield Played.HOME_IN_STEPS(steps=tuple(build.steps[0] for build in builds if build))
    elif home.holds and not home.suit:
        yield Played.HOME_IN_ANY_SUIT()
    elif game.builds_up_in_suit:
        yield Played.HOME_FROM_BASE() if rules.has_base_rank else Played.HOME_FROM_ACE()
        if len(game.by_kind[FOUNDATION]) == 8:
            yield Played.TWO_HOMES()
        yield (
            Played.STAYS_HOME() if home.lift is Lift.NOTHING else Played.COMES_BACK(word=game.word)
        )


def _goal(game: Description) -> Message:
    if game.goal is Goal.ROWS_IN_ORDER:
        return Played.WIN_IN_ROWS()
    if game.goal is Goal.ONE_CARD_LEFT:
        return Played.WIN_WITH_ONE()
    if game.goal is Goal.ONE_IN_EACH_COLUMN:
        return Played.WIN_WITH_ONE_IN_EACH(word=game.word)
    if game.goal is Goal.COLUMNS_CLEARED:
        return Played.WIN_WITH_STOCK_LEFT() if WASTE in game.piles else Played.WIN_BY_CLEARING()
    return (Played.WIN_AT_HOME if game.rule_of(FOUNDATION).build else Played.WIN_BY_REMOVING)(
        size=game.size
    )
