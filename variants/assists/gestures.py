"""What a player means by a click, a tap or a drag."""

from typing import NamedTuple

from variants.assists.autoplay import is_safe
from variants.cards import KING
from variants.moves import Merci, Move, Pair, Transfer, goes_home, merci_of, pair_of
from variants.position import CELL, COLUMN, FOUNDATION, UNCHOSEN, Position, kind_of
from variants.rules.description import BuildsOn
from variants.rules.safe_cards import may_be_needed, only_moves_a_space
from variants.rules.variant import Variant


class Option(NamedTuple):
    """Carrying a card to `pile` leaves it on `landing`. `move` is as `legal_moves` lists it."""

    pile: str
    landing: str
    move: Transfer | Pair


def aim(variant: Variant, position: Position, source: str, count: int, pile: str) -> Move:
    """The move, legal or not, that a player means by carrying cards to a pile."""
    kind = kind_of(pile)
    fills_a_space = pile in variant.description.targets and not position[pile]
    if variant.pairs and not fills_a_space:
        is_alone = kind == FOUNDATION or count > 1
        return Transfer(source, FOUNDATION, count) if is_alone else pair_of(source, pile)
    if kind == CELL:
        needs_no_number = pile == next((c for c in variant.free_cells if not position[c]), None)
    else:
        needs_no_number = kind == FOUNDATION and not variant.description.names_foundations
    return Transfer(source, kind if needs_no_number else pile, count)


def single_click(variant: Variant, position: Position, pile: str) -> Move | None:
    """The move, legal or not, for one click on a pile's top card, if that has but one use."""
    description = variant.description
    if not description.plays_at_a_click:
        return None
    if description.sole_target:
        return Transfer(pile, description.sole_target)
    is_wanted = position[pile][-1][:2] in description.wanted(position, variant.foundations[0])
    return Transfer(pile, FOUNDATION) if is_wanted else None


def move_home(variant: Variant, position: Position, pile: str, count: int) -> Move:
    """The move, legal or not, that sends cards off the table when no pile has been chosen."""
    if count == 1 and (move := single_click(variant, position, pile)):
        return move
    description, card = variant.description, position[pile][-count]

    def distance(home: str) -> int:
        """So that a refusal speaks of the foundation that the card is nearest to."""
        wanted = description.wanted(position, home)
        return min(
            (abs(rank - card.rank) for rank, suit in wanted if suit == card.suit), default=KING
        )

    homes = (
        sorted(variant.foundations, key=distance) if description.names_foundations else [FOUNDATION]
    )
    moves = [Transfer(pile, home, count) for home in homes]
    return next((move for move in moves if not variant.objection(position, move)), moves[0])


def merci_for(variant: Variant, position: Position, card: int) -> Merci | None:
    """The move that draws a buried card out, if it can be made now."""
    if not variant.description.merci:
        return None
    merci = merci_of(*position.locate(card))
    return None if variant.objection(position, merci) else merci


def moves_into(variant: Variant, position: Position, gap: str) -> list[Transfer]:
    moves = variant.card_moves(position)
    return [move for move in moves if isinstance(move, Transfer) and move.target == gap]


def options_by_card(variant: Variant, position: Position) -> dict[int, list[Option]]:
    """For every card that can be picked up, by id, where it can be put down."""
    movables, moves = variant.choices(position)
    options: dict[int, list[Option]] = {cards[0].id: [] for _, cards in movables}
    for move in moves:
        if isinstance(move, Merci):
            card = position[move.source][-move.count].id
            if card not in options:  # with one that can be lifted, no slip may spend the merci
                options[card] = _after_merci(variant, position, move, card)
            continue
        landing = variant.landing(position, move)
        if isinstance(move, Pair):
            for source, other in ((move.first, move.second), (move.second, move.first)):
                options.setdefault(position[source][-1].id, []).append(Option(other, landing, move))
            continue
        found = options.setdefault(position[move.source][-move.count].id, [])
        if move.target == CELL:
            found += [Option(cell, cell, move) for cell in variant.free_cells if not position[cell]]
        elif move.target == FOUNDATION:
            found += [Option(home, landing, move) for home in variant.foundations]
        else:
            found.append(Option(move.target, landing, move))
    return options


def _after_merci(variant: Variant, position: Position, merci: Merci, card: int) -> list[Option]:
    """The top of its own column, and wherever it can go from there."""
    onward = options_by_card(variant, variant.play(position, merci)).get(card, [])
    return [Option(merci.source, merci.source, merci), *(o._replace(move=merci) for o in onward)]


def obvious_option(variant: Variant, position: Position, options: list[Option]) -> Option | None:
    """Where one tap sends a card. It never throws away one that a column could use."""
    return _obvious_among(variant, position, _worth_choosing(variant, position, options))


def _obvious_among(variant: Variant, position: Position, useful: list[Option]) -> Option | None:
    if not useful or isinstance(useful[0].move, Merci):
        return None
    if any(_sets_direction(variant, position, each) for each in useful):
        return None
    if position.base == UNCHOSEN and not variant.description.opens_from_reserve:
        useful = [each for each in useful if not goes_home(each.move)]  # it would decide the game
    if len(useful) < 2:
        return next(iter(useful), None)
    if variant.pairs or variant.description.rule_of(COLUMN).takes_from:
        # Which partner or column to use is the whole game.
        homes = [each for each in useful if isinstance(each.move, Pair) or goes_home(each.move)]
        return homes[0] if len(homes) == 1 else None
    best = min(useful, key=lambda option: _tap_order(variant, position, option))
    homes = [each for each in useful if goes_home(each.move)]
    is_a_choice = len(homes) > 1 and best in homes
    return None if is_a_choice and not is_safe(variant, position, best.move) else best


def sole_option(variant: Variant, position: Position, options: list[Option]) -> Option | None:
    """The obvious option, unless another place is as sensible. Then the choice is the player's."""
    useful = _worth_choosing(variant, position, options)
    best = _obvious_among(variant, position, useful)
    if not best or isinstance(best.move, Pair):
        return best
    if kind_of(best.move.source) == FOUNDATION:  # a stray tap must not bring a card back
        return None
    others = [each for each in useful if each is not best]
    is_alone = all(_sense(variant, position, best) < _sense(variant, position, o) for o in others)
    return best if is_alone else None


def _sets_direction(variant: Variant, position: Position, option: Option) -> bool:
    is_chosen = variant.description.piles[option.landing].builds_on is BuildsOn.ONE_DIRECTION
    is_built_on = is_chosen and bool(position[option.landing])
    return is_built_on and not variant.description.direction(position)


def _worth_choosing(variant: Variant, position: Position, options: list[Option]) -> list[Option]:
    """The first of each that are alike, and none that changes nothing."""
    firsts: dict[object, Option] = {}
    for option in options:
        if not only_moves_a_space(variant, position, option.move):
            firsts.setdefault(_place(variant, position, option), option)
    return [*firsts.values()]


def _place(variant: Variant, position: Position, option: Option) -> object:
    """Empty piles of a kind are alike, except in a row. So are foundations that are as high."""
    rule = variant.description.piles[option.landing]
    if kind_of(option.landing) == FOUNDATION and variant.description.names_foundations:
        return rule, len(position[option.landing])
    if isinstance(option.move, Pair) or position[option.landing] or variant.row_length:
        return option.move
    return kind_of(option.landing), rule.first_rank


def _sense(variant: Variant, position: Position, option: Option) -> tuple[int, bool]:
    """Best first: a safe move home; building, or any move home; a move that only parks the card."""
    order, *column = _tap_order(variant, position, option)
    is_empty, is_off_suit = column or (False, False)
    rule = variant.description.rule_of(COLUMN)
    suit_matters = rule.run and rule.build and rule.run.suits != rule.build.suits
    return 2 if is_empty or order > 2 else min(order, 1), bool(suit_matters and is_off_suit)


def _tap_order(variant: Variant, position: Position, option: Option) -> tuple[int, ...]:
    """A safe move home, a column, any move home, a cell, and last a column that gains nothing."""
    if not isinstance(move := option.move, Transfer):
        return (0,)
    *beneath, card = position[move.source][: len(position[move.source]) - move.count + 1]
    if goes_home(move):
        return (2,) if may_be_needed(variant.description, position, card) else (0,)
    if kind_of(option.landing) != COLUMN:
        return (3,)
    build, onto = variant.description.rule_of(COLUMN).build, position.top(option.landing)
    lies_on = beneath[-1] if beneath and kind_of(move.source) == COLUMN else None
    is_in_order = bool(build and lies_on and lies_on.face_up and build.allows(card, lies_on))
    return 4 if is_in_order else 1, not onto, bool(onto and onto.suit != card.suit)
