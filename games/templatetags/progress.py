from datetime import UTC

from django import template

from games.players.owners import find_player
from games.progress.puzzle_record import PuzzleRecord

register = template.Library()


@register.simple_tag(takes_context=True)
def puzzle_record(context: template.RequestContext) -> PuzzleRecord:
    """For the statistics, which lie below the puzzles and show no dates of theirs."""
    return PuzzleRecord(find_player(context.request), UTC)
