"""How a game came out, for the list's filters, its labels and the statistics alike."""

from django.db.models import Q, TextChoices
from django.utils.translation import pgettext_lazy

from games.models import GIVEN_UP, Game


class Result(TextChoices):
    WON = "won", pgettext_lazy("state of a game", "Won")  # even if the win has since been undone
    UNFINISHED = "unfinished", pgettext_lazy("state of a game", "Unfinished")  # even at a dead end
    GIVEN_UP = "given-up", pgettext_lazy("state of a game", "Given up")  # even if played since


WITH_RESULT = {
    Result.WON: Q(won_at__isnull=False),
    Result.UNFINISHED: Q(won_at=None, given_up_at=None),
    Result.GIVEN_UP: GIVEN_UP,
}


def result_of(game: Game) -> Result:
    if game.won_at:
        return Result.WON
    return Result.GIVEN_UP if game.given_up_at else Result.UNFINISHED
