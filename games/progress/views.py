from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.players.owners import find_player, own_games, preferences_of
from games.players.zones import today_for, zone_for
from games.progress.achievements import achievements_of
from games.progress.puzzle_record import PuzzleRecord
from games.progress.recent_games import RecentGames
from games.stats.calendars import DailyRecord


@never_cache
@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    games, preferences = own_games(request), preferences_of(request)
    today, zone = today_for(request, preferences), zone_for(request, preferences)
    puzzles = PuzzleRecord(find_player(request), zone)
    context = {
        "preferences": preferences,
        "puzzles": puzzles,
        "recent": RecentGames(games, zone),
        "achievements": achievements_of(games, DailyRecord(games, today, zone), puzzles),
    }
    return render(request, "progress/page.html", context)
