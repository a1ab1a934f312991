"""The coach's pages: its answers, reviews, solutions and pasted positions."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games import attempts, catalogue
from games.batches import Outcome
from games.coach.advice import consult
from games.coach.review import Review
from games.forms.deals import PositionForm
from games.history import positions_along
from games.models import Game, Help
from games.owners import own_games
from games.table.viewer import Viewer
from games.views.access import owned_game_view
from games.views.frames import show_frame, table_reply
from variants.base import Variant
from variants.boards import write_board
from variants.position import Position
from variants.solver import is_open


@owned_game_view("POST")
def advice(request: HttpRequest, game: Game) -> HttpResponse:
    """Asked beside the outbox, not through it, so that no click waits for a search."""
    outcome = consult(Outcome(game))
    if not request.htmx:  # type: ignore[attr-defined]
        return redirect(game)
    return table_reply(request, outcome)


@never_cache
@owned_game_view("GET", "HEAD")
def review(request: HttpRequest, game: Game) -> HttpResponse:
    if not is_open(game.rules):
        viewer = Viewer.of(game, game.played_steps, request.GET.get("at", 0))
        return show_frame(request, "review", game, viewer)
    found = Review(game)
    at = request.GET.get("at", found.key_position)
    viewer = Viewer(game.rules, found.positions, found.steps, at)
    is_turning_point = found.turn.is_lost and viewer.at == found.turn.last_winnable
    better = found.turn.line[0] if is_turning_point else ""
    return show_frame(request, "review", game, viewer, better, review=found)


@never_cache
@owned_game_view("GET", "HEAD")
def solution(request: HttpRequest, game: Game) -> HttpResponse:
    if not game.solution:  # which is stored only once the help is on record
        return redirect(game)
    line = game.solution["line"]
    positions = positions_along(game.rules, Position.from_json(game.solution["start"]), line)
    viewer = Viewer(game.rules, positions, line, request.GET.get("at", 0))
    return show_frame(request, "solution", game, viewer)


@owned_game_view("POST")
def branch(request: HttpRequest, game: Game) -> HttpResponse:
    """Plays on from an earlier step in a new game, and leaves the original as it is."""
    at = request.POST.get("at", "")
    if at not in map(str, range(len(game.steps) + 1)):
        return HttpResponseBadRequest("This game has no such move.", content_type="text/plain")
    return redirect(attempts.branched(request, game, int(at)))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def own_position(request: HttpRequest, slug: str) -> HttpResponse:
    rules = catalogue.variant_or_404(slug)
    if not is_open(rules):
        raise Http404
    form = PositionForm(request.POST if request.method == "POST" else None, rules)
    if form.is_valid():
        messages.info(request, form.remark)  # Django drops an empty one
        return redirect(_start_from(request, rules, form.cleaned_data["board"]))
    form.fields["board"].widget.attrs["placeholder"] = write_board(rules, rules.deal(1))
    return render(request, "games/own_position.html", {"rules": rules, "form": form})


def _start_from(request: HttpRequest, rules: Variant, position: Position) -> Game:
    game = Game.starting_at(rules, position)
    game.revision = 1
    twin = own_games(request).filter(origin=game.origin, deal=game.deal, is_started=False, cursor=0)
    game = twin.first_readable() or attempts.store(request, game)
    if "check" in request.POST:
        game.advice = {"question": Help.Kind.CHECK}
        consult(Outcome(game))
    return game
