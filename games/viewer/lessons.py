"""A lesson: the first moves of a stored win, each with the rule behind it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalogue
from games.coach.advice import name_with_purpose
from games.play.history import positions_along
from games.play.narration import Narration
from games.viewer.frames import Viewer, show_frame
from variants import seeds
from variants.assists.purposes import purpose_of
from variants.language.messages import Message
from variants.moves import parse_move
from variants.rules.variant import Variant
from variants.words.rules_page import rules_behind, the_goal

MOVES = 8


class Lesson(Viewer):
    """Each frame explains the move that comes next, and draws it."""

    def __init__(self, variant: Variant, seed: seeds.Seed, at: str | int) -> None:
        steps = seed.line[:MOVES]
        super().__init__(
            variant, positions_along(variant, variant.deal(seed.deal), steps), steps, at
        )
        self.goal = the_goal(variant)
        self.next_move: Message | None = None
        self.reasons: list[Message] = []
        if self.at < self.last:
            position, line = self.positions[self.at], [*map(parse_move, seed.line[self.at :])]
            name = name_with_purpose(
                variant, position, line[0], purpose_of(variant, position, line)
            )
            self.next_move, self.better_move = Narration.MOVE(move=name), steps[self.at]
            self.reasons = rules_behind(variant, position, line[0])


@never_cache
@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """Nothing is stored, so it is neither a game played nor help."""
    variant = catalogue.variant_or_404(slug)
    if not (seed := seeds.lesson(slug)):
        return redirect("rules", slug)
    viewer = Lesson(variant, seed, request.GET.get("at", 0))
    return show_frame(request, "lesson", None, viewer, is_owner=False)
