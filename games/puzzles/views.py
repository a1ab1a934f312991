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
from games.play.inputs import MalformedInput
from games.players.forms import TableSettingsForm
from games.players.owners import find_player, own_games, preferences_of
from games.players.zones import today_for
from games.puzzles import choosing, shown
from games.puzzles.choosing import Wanted
from games.puzzles.clicks import PuzzleNotice, attempt_at, take_batch
from games.puzzles.exercises import Exercise, Mistake, Shipped, Stage, url_of
from games.puzzles.mistakes import MistakeSearch
from games.puzzles.models import Attempt
from games.puzzles.ratings import key_of, rating_of_player, rating_of_puzzle
from games.puzzles.table import PuzzleTable
from games.puzzles.themes import THEME_NAMES
from games.table.merging import parse_with_unsent
from variants.seeds.puzzles import shipped

LOOK_AGAIN_AFTER = 1  # seconds


class FrameForm(forms.Form):
    frame = forms.IntegerField(min_value=0)


@never_cache
@require_safe
def next_puzzle(request: HttpRequest) -> HttpResponse:
    """Leads back to an unfinished one, unless `after` names the puzzle that is being left."""
    wanted, player = Wanted.asked_in(request.GET), find_player(request)
    left = request.GET.get("after", "")
    keys = [key for key in shown.recall(request, player) if key != left]
    if not (found := None if left else shown.first_unfinished(keys, player, wanted)):
        found = choosing.next_puzzle(player, wanted, other_than=left)
        if Attempt.objects.filter(player=player, key=key_of(found)).rated().clear_tables():
            messages.info(request, str(PuzzleNotice.NONE_NEW()))
    url = url_of(found)
    response = redirect(f"{url}?{urlencode(wanted.query)}" if wanted.query else url)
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
    search = MistakeSearch(own_games(request), find_player(request), request.GET.get("after", ""))
    if search.found:
        return redirect(search.found.url)
    response = render(request, "puzzles/mistakes.html", {"search": search})
    if search.pending and search.pending.is_thinking:
        response["Refresh"] = LOOK_AGAIN_AFTER
    return response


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
            was_open = exercise.is_open(exercise.played(outcome.row.move))
            outcome = take_batch(request, exercise, outcome.row, batch, seen)
        except MalformedInput as error:
            return HttpResponseBadRequest(str(error), content_type="text/plain")
        player, frame = player or find_player(request), 0 if was_open else None
    preferences = player.preferences if player else Preferences()
    table = PuzzleTable(exercise, outcome, preferences, frame)
    if "play_on" in request.POST and table.stage is Stage.RIGHT:
        return _play_on(request, table)
    if request.method == "POST" and not is_partial:
        messages.warning(request, str(outcome.notice or ""))  # Django drops an empty one
        return redirect(exercise.url)
    rating, puzzle_rating = rating_of_player(player), None
    if exercise.puzzle:
        puzzle_rating = rating_of_puzzle(exercise.puzzle)
    context: dict[str, object] = {
        "table": table,
        "puzzle": exercise,
        "board": table.board,
        "variant": exercise.variant,
        "game": Game(slug=exercise.variant.slug, deal=exercise.deal),
        "rating": rating,
        "puzzle_rating": puzzle_rating,
    }
    if puzzle_rating is not None and table.attempt.was_solved is None:
        context["cost"] = -rating.change_by(rating.surprise_at(puzzle_rating, was_solved=False))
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
        "themes": THEME_NAMES.items(),
        "wanted": Wanted.asked_in(request.GET),
        "next_url": reverse("puzzles" if exercise.puzzle else "mistakes"),
        "settings_form": TableSettingsForm(initial=preferences._asdict(), auto_id="table-%s"),
    }


def _play_on(request: HttpRequest, table: PuzzleTable) -> HttpResponse:
    """As an own position, which is no part of the player's record."""
    game = Game.starting_at(table.variant, table.board.position)
    game.revision = 1
    return redirect(attempts.resumed_or_stored(request, game))
