"""Finding a puzzle, and sitting down to it."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.coach.review import Review
from games.models import Game, Help
from games.models.preferences import Preferences
from games.play import attempts
from games.play.access import owned_game_view
from games.play.batches import Outcome
from games.play.damage import reading
from games.play.inputs import MalformedInput
from games.players.forms import TableSettingsForm
from games.players.owners import find_player, own_games, preferences_of
from games.players.zones import today_for
from games.puzzles import choosing, shown
from games.puzzles.clicks import attempt_at, take_batch
from games.puzzles.exercises import Exercise, Mistake, Shipped, url_of
from games.puzzles.ratings import rating_of_player, rating_of_puzzle
from games.puzzles.table import PuzzleTable, Stage
from games.table.merging import parse_with_unsent
from variants.seeds.puzzles import shipped

RECENT_LOSSES = 30
LOOK_AGAIN_AFTER = 1  # seconds


class FrameForm(forms.Form):
    frame = forms.IntegerField(min_value=0)


@never_cache
@require_safe
def next_puzzle(request: HttpRequest) -> HttpResponse:
    """Leads back to an unfinished one, unless `after` names the puzzle that is being left."""
    slug, player, left = _chosen_slug(request), find_player(request), request.GET.get("after", "")
    keys = [key for key in shown.recall(request, player) if key != left]
    unfinished = None if left else shown.first_unfinished(keys, player, slug)
    url = url_of(unfinished or choosing.next_puzzle(player, slug, other_than=left))
    response = redirect(f"{url}?{urlencode({'variant': slug})}" if slug else url)
    return shown.remember(response, keys)


@never_cache
@require_safe
def daily_puzzle(request: HttpRequest) -> HttpResponse:
    return redirect(url_of(choosing.puzzle_on(today_for(request, preferences_of(request)))))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: HttpRequest, slug: str, deal: int) -> HttpResponse:
    if not (found := shipped().get((slug, deal))):
        raise Http404
    exercise = Shipped(found)
    response = _table(request, exercise)
    if request.method == "POST":
        return response
    return shown.remember(response, [exercise.key, *shown.recall(request, find_player(request))])


@never_cache
@require_safe
def next_mistake(request: HttpRequest) -> HttpResponse:
    """Stops at the first game that the solver is still working on, and has the page ask again."""
    player = find_player(request)
    for game in own_games(request).with_losses()[:RECENT_LOSSES]:
        if not game.is_readable:
            continue
        with reading(game):
            review = Review(game)
        if review.is_thinking or review.trouble:
            response = render(request, "puzzles/mistakes.html", {"review": review})
            if review.is_thinking:
                response["Refresh"] = LOOK_AGAIN_AFTER
            return response
        if (found := Mistake.found_by(review)) and attempt_at(found, player).was_solved is None:
            return redirect(found.url)
    return render(request, "puzzles/mistakes.html")


@never_cache
@owned_game_view("GET", "HEAD", "POST")
def mistake(request: HttpRequest, game: Game) -> HttpResponse:
    if not (found := Mistake.found_by(Review(game))):
        if request.htmx:  # type: ignore[attr-defined]
            raise Http404
        return redirect("mistakes")
    Help.record(game, Help.Kind.REVIEW)
    return _table(request, found)


def _table(request: HttpRequest, exercise: Exercise) -> HttpResponse:
    player, is_partial = find_player(request), bool(request.htmx)  # type: ignore[attr-defined]
    outcome, asked = Outcome(attempt_at(exercise, player)), FrameForm(request.GET)
    frame = asked.cleaned_data["frame"] if asked.is_valid() else None
    if "batch" in request.POST:
        try:
            batch = parse_with_unsent(request.POST, exercise.variant)
            seen = request.POST.get("seen", "")
            had_moved = outcome.row.move
            outcome = take_batch(request, exercise, outcome.row, batch, seen)
        except MalformedInput as error:
            return HttpResponseBadRequest(str(error), content_type="text/plain")
        player, frame = player or find_player(request), None if had_moved else 0
    preferences = player.preferences if player else Preferences()
    table = PuzzleTable(exercise, outcome, preferences, frame)
    if "play_on" in request.POST and table.stage is Stage.RIGHT:
        return _play_on(request, table)
    if request.method == "POST" and not is_partial:
        messages.warning(request, str(outcome.notice or ""))  # Django drops an empty one
        return redirect(exercise.url)
    context = {
        "table": table,
        "puzzle": exercise,
        "board": table.board,
        "variant": exercise.variant,
        "game": Game(slug=exercise.variant.slug, deal=exercise.deal),
        "rating": rating_of_player(player),
        "puzzle_rating": exercise.puzzle and rating_of_puzzle(exercise.puzzle),
    }
    if is_partial:
        return render(request, "puzzles/reply.html", context)
    return render(request, "puzzles/page.html", context | _around(request, exercise, preferences))


def _around(
    request: HttpRequest, exercise: Exercise, preferences: Preferences
) -> dict[str, object]:
    return {
        "preferences": preferences,
        "is_daily": exercise.puzzle == choosing.puzzle_on(today_for(request, preferences)),
        "variants_with_puzzles": choosing.variants_with_puzzles().values(),
        "chosen_slug": _chosen_slug(request),
        "next_url": reverse("puzzles" if exercise.puzzle else "mistakes"),
        "settings_form": TableSettingsForm(initial=preferences._asdict(), auto_id="table-%s"),
    }


def _play_on(request: HttpRequest, table: PuzzleTable) -> HttpResponse:
    """As an own position, which is no part of the player's record."""
    game = Game.starting_at(table.variant, table.board.position)
    game.revision = 1
    return redirect(attempts.resumed_or_stored(request, game))


def _chosen_slug(request: HttpRequest) -> str:
    slug = request.GET.get("variant", "")
    return slug if slug in choosing.variants_with_puzzles() else ""
