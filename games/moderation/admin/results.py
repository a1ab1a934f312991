"""What players have put in public. A link is a key, so it can be searched for but is not shown."""

import re
from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.challenges.models import Challenge, Entry
from games.made.models import MadeRules
from games.models import DailyWin, Win
from games.moderation.admin.base import ModeratedAdmin, link
from games.moderation.admin.site import site
from games.moderation.measures import Kind

ON_A_RESULT = Kind.STRIKE, Kind.HIDE_NAME, Kind.RESET_NAME, Kind.SUSPEND


def token_in(text: str) -> str:
    """Of a pasted link."""
    found = re.search(r"/(?:challenge|replay|play|rules)/([\w-]+)", text)
    return found[1] if found else text.strip()


@admin.register(DailyWin, site=site)
class DailyWinAdmin(ModeratedAdmin):
    measures = ON_A_RESULT
    list_display = "__str__", "whose", "seconds", "moves", "was_helped", "is_struck"
    fields = "slug", "day", *list_display[1:], "is_retry", "won_at"
    list_filter = ("is_struck",)
    lookups = ("player",)
    prefetched = ("player__user",)
    search_fields = ("slug",)
    search_help_text = "A board as it is ranked, by its game and day: golf 2026-12-01."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        if not text.strip():
            return rows, False
        slug, _, day = text.strip().partition(" ")
        try:
            board = rows.filter(slug=slug.lower(), day=date.fromisoformat(day.strip()))
        except ValueError:
            messages.error(request, "Give a game's slug and a day, such as golf 2026-12-01.")
            return rows.none(), False
        return board.filter(was_helped=False).order_by(*DailyWin.RANKING), False


@admin.register(Win, site=site)
class WinAdmin(ModeratedAdmin):
    measures = ON_A_RESULT
    list_display = "deal", "whose", "day", "seconds", "moves", "was_helped", "is_struck"
    list_filter = ("is_struck",)
    lookups = ("game__player",)
    ordering = "-day", "-game_id"
    prefetched = "game__player__user", "game__tournament_deal"
    search_fields = ("game__replay_link__token",)
    search_help_text = "The link of a shared replay."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        return (rows.filter(game__replay_link__token=token_in(text)) if text else rows), False

    def deal(self, win: Win) -> str:
        """A finished player's game has its number, which a moderator may not know yet."""
        game = win.game
        return f"{game.slug}, tournament deal" if game.is_in_open_tournament else str(game)


@admin.register(Entry, site=site)
class EntryAdmin(ModeratedAdmin):
    measures = *ON_A_RESULT, Kind.TAKE_DOWN
    list_display = "__str__", "whose", "within", "results", "is_struck"
    fields = "name", *list_display[1:], "is_removed", "started_at"
    list_filter = ("is_struck",)
    lookups = "player", "challenge"
    prefetched = "player__user", "challenge", "attempts"
    search_fields = ("name",)
    search_help_text = "Part of a typed name, or the link of a challenge."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        linked = Challenge.objects.filter(token=token_in(text))
        found = Q(name__icontains=text.strip()) | Q(challenge__in=linked)
        return (rows.filter(found) if text else rows), False

    @admin.display(description="challenge")
    def within(self, entry: Entry) -> str:
        return link(entry.challenge)

    def results(self, entry: Entry) -> str:
        return "; ".join(map(str, sorted(entry.attempts.all(), key=lambda each: each.round_id)))


@admin.register(Challenge, site=site)
class ChallengeAdmin(ModeratedAdmin):
    measures = (Kind.TAKE_DOWN,)
    list_display = (
        "__str__",
        "games",
        "whose",
        "created_at",
        "closes_at",
        "closed_at",
        "is_taken_down",
    )
    fields = *list_display[1:], "players"
    list_filter = ("is_taken_down",)
    lookups = ("maker",)
    prefetched = "maker__user", "rounds"
    search_fields = ("token",)
    search_help_text = "The link of a challenge."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        return (rows.filter(token=token_in(text)) if text else rows), False

    def games(self, challenge: Challenge) -> str:
        """Without the deals' numbers, as a moderator may be playing."""
        return ", ".join(each.slug for each in challenge.deals)

    @admin.display(description="entries")
    def players(self, challenge: Challenge) -> str:
        url = reverse("admin:challenges_entry_changelist", query={"challenge": challenge.pk})
        return format_html('<a href="{}">List all {}</a>', url, challenge.entries.count())


@admin.register(MadeRules, site=site)
class MadeRulesAdmin(ModeratedAdmin):
    measures = Kind.TAKE_DOWN, Kind.SUSPEND
    list_display = "name", "slug", "opened_at", "is_hidden"
    fields = *list_display, "whose", "rules"
    list_filter = ("is_hidden",)
    lookups = ("makings__player",)
    search_fields = ("rules",)
    search_help_text = "Part of a game's name, or its link."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        return rows.filter(Q(rules__icontains=text.strip()) | Q(pk=token_in(text))), False

    def name(self, made: MadeRules) -> str:
        return made.as_written.about.name
