"""Which games a search can be trusted with."""

from dataclasses import replace

from variants.base import Variant
from variants.cards import ACE, SUITS
from variants.dealing import ONE_DECK
from variants.description import Goal, Lift, PileRule, Space
from variants.matching import DOWN, UP, Build, Match
from variants.position import CELL, COLUMN, FOUNDATION, kind_of

MOST_CARDS, MOST_PILES = 104, 56  # in the generator's records
MOST_OPEN_COLUMNS, MOST_OPEN_CELLS = 13, 8


def fits_the_generator(rules: Variant) -> bool:
    game = rules.description
    return not rules.has_own_rules and game.size <= MOST_CARDS and len(game.piles) <= MOST_PILES


def fits_open_search(rules: Variant) -> bool:
    """Only if the description is exactly one of those that the search was written for."""
    game, dealt = rules.description, [rules.deal(number) for number in (1, 2, 3)]
    column = game.rule_of(COLUMN)
    if not column.build or column.space not in (Space.NOTHING, Space.ANY_CARD, Space.KING):
        return False
    down = Match(DOWN, column.build.suits)
    plain = PileRule(Lift.ONE_CARD, down, down, space=column.space, needs_room=column.needs_room)
    if column.lift is Lift.RUN and column.space is not Space.NOTHING:
        plain = replace(plain, lift=Lift.RUN, needs_room=True)
    home = PileRule(
        build=Match(UP, Build.SAME_SUIT, wraps=True), space=Space.BASE_RANK, at_once=1, holds=13
    )
    expected = {
        COLUMN: plain,
        CELL: PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, at_once=1, holds=1),
        FOUNDATION: home,
    }
    return (
        all(replace(rule, suit=None) == expected.get(kind_of(p)) for p, rule in game.piles.items())
        and [game.piles[pile].suit for pile in rules.foundations] == list(SUITS)
        and (game.goal, game.stock, game.pairs, game.size) == (Goal.ALL_HOME, None, None, 52)
        and sorted(card[:2] for card in rules.pack) == [card[:2] for card in ONE_DECK]
        and len(rules.columns) <= MOST_OPEN_COLUMNS
        and rules.cells <= MOST_OPEN_CELLS
        and all(position.base == ACE for position in dealt)
        and all(card.face_up for cards in dealt[0].values() for card in cards)
    )
