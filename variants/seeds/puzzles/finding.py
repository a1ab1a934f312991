"""Finding a deal's puzzles, starting from a win. They are the same on every run."""

from itertools import islice

from variants.assists.choices import choices_along, comes_round, turns_freely
from variants.moves import DEAL, IllegalMove
from variants.position import COLUMN, Position
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant
from variants.seeds.deals import winnable_deals
from variants.seeds.puzzles import MOST_UNKNOWN, SMALL, Served
from variants.seeds.puzzles.describing import Found
from variants.seeds.puzzles.finding_tactics import tactics_in
from variants.seeds.puzzles.finding_wins import only_wins_in
from variants.seeds.puzzles.themes import LONG_SEQUENCE
from variants.solver.solving import solve
from variants.stocks import DealRound

ENOUGH = 3  # in one deal, to choose from
STATES_FOR_A_DEAL = 60_000


def mine(variant: Variant, deal: int) -> list[Found]:
    """The best come first."""
    start, seed = variant.deal(deal), winnable_deals(variant.slug).get(deal)
    line = seed.line if seed else []
    if not (line := line or [*map(str, solve(variant, start, states=STATES_FOR_A_DEAL).line)]):
        return []
    try:
        win = list(choices_along(variant, start, [*_once_round(variant, start), *line]))
    except IllegalMove:  # it holds back a finished suit, which the table takes away at once
        return []
    find = tactics_in if _hides_too_much(variant, start) else only_wins_in
    found = islice(filter(None, find(variant, deal, win)), ENOUGH)
    return sorted(found, key=lambda each: _merit(each.served), reverse=True)


def _merit(served: Served) -> tuple[bool, int, int]:
    return served.cards <= SMALL, min(len(served.accepted), LONG_SEQUENCE), served.themes.count(" ")


def _once_round(variant: Variant, start: Position) -> list[str]:
    """The turns that show a whole stock, if they leave it as it was."""
    turns: list[str] = []
    position = start
    while comes_round(variant, start) and (position != start or not turns):
        position = variant.play(position, DEAL)
        turns.append(str(DEAL))
    return turns


def _hides_too_much(variant: Variant, start: Position) -> bool:
    """In these games a move can hardly ever be proved to lose by the cards that are shown."""
    is_built_on = variant.description.rule_of(COLUMN).run
    is_optional = not variant.stock or isinstance(variant.stock, DealRound) or turns_freely(variant)
    is_hidden = len(unseen_cards(start, knows_stock=True)) > MOST_UNKNOWN
    return bool(is_built_on) and is_optional and is_hidden
