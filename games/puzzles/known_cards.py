"""The cards that a player would know, but that the table does not show."""

from django.utils.translation import gettext as _

from games.puzzles.exercises import Exercise
from games.table.card_lists import CardList, card_list, plays_from_waste, stock_list, waste_list
from variants.position import STOCK, WASTE, Position
from variants.rules.unseen import unseen_cards
from variants.seeds.puzzles import MOST_UNKNOWN


def known_cards(exercise: Exercise, position: Position) -> list[CardList]:
    """The same lists throughout a puzzle, though they may run out."""
    variant, start, is_seen = exercise.variant, exercise.position, exercise.knows_stock
    lists = []
    can_come_back = plays_from_waste(variant)
    if can_come_back and (start[WASTE] or start.get(STOCK)):
        lists.append(waste_list(position))
    if is_seen and (start[STOCK] or can_come_back):
        lists.append(stock_list(position))
    ids = {card.id for card in unseen_cards(start, knows_stock=is_seen)}
    if 0 < len(ids) <= MOST_UNKNOWN and not exercise.tactic:
        unseen = (c for c in unseen_cards(position, knows_stock=is_seen) if c.id in ids)
        lists.append(card_list(_("Face down, in any order"), unseen))
    return lists
