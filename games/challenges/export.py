"""A player's challenges and entries, as docs/export.md describes them."""

from collections.abc import Iterator
from typing import Any

from django.forms import model_to_dict

from games.challenges.models import Attempt, Challenge, Entry
from games.models import Player

_CHALLENGE = "token", "created_at", "closes_at", "closed_at", "is_taken_down"
_ENTRY = "name", "started_at", "is_removed", "is_struck"
_ATTEMPT = (
    *("game", "had_played", "final_state", "seconds"),
    *("moves", "undos", "was_helped", "was_restarted"),
)


def exported_challenges(player: Player | None) -> Iterator[dict[str, Any]]:
    for challenge in Challenge.objects.made_by(player).order_by("pk"):
        deals = _deals(challenge, challenge.entries.of(player).first())
        more = {"deals": deals, "rematch_token": challenge.rematch and challenge.rematch.token}
        yield model_to_dict(challenge, _CHALLENGE) | deals[0] | more


def exported_entries(player: Player | None) -> Iterator[dict[str, Any]]:
    for entry in Entry.objects.of(player).select_related("challenge").order_by("pk"):
        attempts = {attempt.round_id: attempt for attempt in entry.attempts.all()}
        deals = [
            deal | model_to_dict(attempts.get(each.pk, Attempt()), _ATTEMPT)
            for each, deal in zip(
                entry.challenge.deals, _deals(entry.challenge, entry), strict=True
            )
        ]
        more = {"token": entry.challenge.token, "deals": deals}
        yield model_to_dict(entry, _ENTRY) | deals[0] | more


def _deals(challenge: Challenge, entry: Entry | None) -> list[dict[str, Any]]:
    is_shown = challenge.shows_deals_to(entry)
    return [
        {"number": each.number, "variant": each.slug, "deal": each.deal if is_shown else None}
        for each in challenge.deals
    ]
