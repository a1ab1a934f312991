"""The strip above the table: the mark to beat, and how the others are getting on."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from games.challenges.models import Entry
from games.challenges.results import mark_to_beat, recent_results_of
from games.players.owners import find_player

MOST_RIVALS = 3  # shown
POLL_EVERY, IDLE_POLL_EVERY = 3, 15  # seconds


def race_context(entry: Entry) -> dict[str, object]:
    results = recent_results_of(entry.challenge)
    present = [result for result in results if result.is_at_the_table]
    rivals = [r for r in present if r.entry_id != entry.pk and not r.is_won]
    return {
        "challenge": entry.challenge,
        "mark": mark_to_beat(results, entry.pk),
        "rivals": rivals[:MOST_RIVALS],
        "more_rivals": len(rivals[MOST_RIVALS:]),
        "poll_every": POLL_EVERY if present else IDLE_POLL_EVERY,
    }


@never_cache
@require_safe
def race(request: HttpRequest, challenge_token: str) -> HttpResponse:
    own = Entry.objects.public().of(find_player(request)).select_related("challenge")
    if not (entry := own.filter(challenge__token=challenge_token).first()):
        return HttpResponseStopPolling()
    return HttpResponse(render_to_string("challenges/race.html", race_context(entry)))
