"""Reviews and solutions, and playing on from a step."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from games.coach.recurring import ReviewRecord
from games.coach.report import Report
from games.models import CoachLines, Game, Help
from games.play import attempts
from games.play.access import owned_game_view
from games.play.history import positions_along
from games.play.inputs import Malformed
from games.players.owners import own_games
from games.viewer.frames import Viewer, show_frame
from games.viewer.graph import Graph
from variants.position import Position


@never_cache
@owned_game_view("GET", "HEAD")
def review(request: HttpRequest, game: Game, line: int = 0) -> HttpResponse:
    if line > len(game.lines):
        raise Http404
    found = Report(game, line)
    levels = found.assessment.levels if found.assessment else []
    if found.has_a_verdict or levels:
        Help.record(game, Help.Kind.REVIEW)
    at = request.GET.get("at", found.key_position)
    viewer = Viewer(game.variant, found.positions, found.steps, at)
    viewer.better_move, viewer.losing_move = found.arrows_at(viewer.at)
    shown = [found.explain(moment) for moment in found.moments if moment.frame == viewer.at]
    faults = {each.fault for each in shown if each.fault}
    recurring = ReviewRecord(own_games(request)).faults if faults else []
    return show_frame(
        request,
        "review",
        game,
        viewer,
        review=found,
        graph=Graph(levels, found.moments, viewer.at) if levels else None,
        explanations=shown,
        recurring=[each for each in recurring if each.fault in faults],
    )


@never_cache
@owned_game_view("GET", "HEAD")
def solution(request: HttpRequest, game: Game) -> HttpResponse:
    if not (shown := CoachLines.of(game).solution):  # stored only once the help is on record
        return redirect(game)
    line = shown["line"]
    positions = positions_along(game.variant, Position.from_json(shown["start"]), line)
    viewer = Viewer(game.variant, positions, line, request.GET.get("at", 0))
    return show_frame(request, "solution", game, viewer)


@owned_game_view("POST")
def branch(request: HttpRequest, game: Game) -> HttpResponse:
    """Plays on from an earlier step in a new game, and leaves the original as it is."""
    lines = {"": game.steps} | {str(number): steps for number, steps in enumerate(game.lines, 1)}
    steps, at = lines.get(request.POST.get("line", "")), request.POST.get("at", "")
    if steps is None or at not in map(str, range(len(steps) + 1)):
        return HttpResponseBadRequest(str(Malformed.STEP()), content_type="text/plain")
    return redirect(attempts.branched(request, game, steps, int(at)))
