"""The strip above the table: the mark to beat, and how the others are getting on with this deal."""

import math

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from games.challenges.models import Entry
from games.challenges.results import in_round, mark_to_beat, recent_standings_of
from games.players.owners import find_player

POLL_EVERY, IDLE_POLL_EVERY = 3, 15  # seconds
LAST_MINUTES = 15  # which are counted down


def race_strip(entry: Entry, number: int) -> str:
    challenge = entry.challenge
    standings = in_round(recent_standings_of(challenge), number)
    rivals = [each for each in standings if each.entry_id != entry.pk]
    is_lively = any(each.results[0].is_at_the_table for each in standings)
    context: dict[str, object] = {
        "challenge": challenge,
        "number": number,
        "mark": mark_to_beat(rivals),
        # On a phone only the first few are in sight without scrolling.
        "rivals": sorted(rivals, key=lambda rival: not rival.results[0].is_at_the_table),
        "poll_every": POLL_EVERY if is_lively else IDLE_POLL_EVERY,
    }
    if challenge.closes_at:
        minutes = math.ceil((challenge.closes_at - timezone.now()).total_seconds() / 60)
        context["minutes_left"] = minutes if minutes <= LAST_MINUTES else None
    return render_to_string("challenges/race.html", context)


@never_cache
@require_safe
def race(request: HttpRequest, challenge_token: str, number: int) -> HttpResponse:
    own = Entry.objects.public().of(find_player(request)).select_related("challenge__rematch")
    entry = own.filter(challenge__token=challenge_token).first()
    if not (entry and 1 <= number <= len(entry.challenge.deals)):
        return HttpResponseStopPolling()
    return HttpResponse(race_strip(entry, number))
