"""A lesson: each kind of move on a position of its own, and then one idea of strategy."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import catalogue
from games.coach.advice import name_with_purpose
from games.play import narration
from games.play.history import Played
from games.viewer.frames import Viewer, show_frame
from variants.assists.purposes import purpose_of
from variants.assists.steps import Step
from variants.language.messages import Message
from variants.moves import DEAL, parse_move
from variants.position import Position
from variants.rules.variant import Variant
from variants.seeds import lessons
from variants.words.lessons import teachings
from variants.words.rules_page import the_goal


class Lesson(Viewer):
    """An example takes two frames: the move drawn with its rule, and then the move made."""

    def __init__(self, variant: Variant, examples: list[lessons.Example], at: str | int) -> None:
        steps = [example.step(variant) for example in examples]
        positions = [position for step in steps for position in (step.before, step.after)]
        super().__init__(variant, positions, [""] * (len(positions) - 1), at)  # they are no line
        index, self.is_made = divmod(self.at, 2)
        example, step = examples[index], steps[index]
        self.number, self.count, self.topic = index + 1, len(examples), example.topic
        self.goal, self.is_idea = the_goal(variant), example.topic == lessons.IDEA
        teaching = teachings(variant, zip((e.topic for e in examples), steps, strict=True))[index]
        if self.is_made:
            self.move = narration.name_of(variant, step.before, step.move)
            self.sentences = [*self._results(step), *teaching.more]
        else:
            self.move, self.better_move = self._announce(step, example.then), example.move
            self.sentences = teaching.rule

    @property
    def position_before(self) -> Position:
        """A new example follows from no move."""
        return self.positions[self.at - self.is_made]

    def _announce(self, step: Step, then: str) -> Message:
        """With its reason, unless the idea is the reason."""
        line, purpose = [step.move, *map(parse_move, then.split())], None
        if step.move != DEAL and not self.is_idea:
            purpose = purpose_of(self.variant, step.before, line)
        name = name_with_purpose(self.variant, step.before, step.move, purpose)
        return narration.Narration.MOVE(move=name)

    def _results(self, step: Step) -> list[Message]:
        """A whole round of cards is plain to see, and too long to read."""
        _, *results = narration.moves(self.variant, [Played(step.before, step.move, step.after)])
        return results if len(results) <= 2 else []


@never_cache
@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """Nothing is stored, so it is neither a game played nor help."""
    variant = catalogue.variant_or_404(slug)
    if not (examples := lessons.shipped().get(slug)):
        return redirect("rules", slug)
    viewer = Lesson(variant, examples, request.GET.get("at", 0))
    return show_frame(request, "lesson", None, viewer, is_owner=False)
