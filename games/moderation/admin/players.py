"""Finding a player. An account has no Player until it stores something, and a guest no account."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from games.accounts.models import User, username_key
from games.challenges.models import Entry
from games.models import Player
from games.moderation.admin.base import ModeratedAdmin, link
from games.moderation.admin.site import site
from games.moderation.measures import Kind

THEIRS = {
    "Wins": ("games_win", "game__player"),
    "Daily wins": ("games_dailywin", "player"),
    "Entries in challenges": ("challenges_entry", "player"),
    "Challenges made": ("challenges_challenge", "maker"),
    "Made games": ("made_maderules", "makings__player"),
    "Open reports": ("moderation_report", "player"),
}


def accounts_matching(text: str) -> QuerySet[User]:
    key = username_key(text)
    return User.objects.filter(
        Q(username_key__contains=key) | Q(former_key__contains=key) | Q(email__icontains=text)
    )


@admin.register(User, site=site)
class AccountAdmin(ModeratedAdmin):
    measures = Kind.HIDE_NAME, Kind.RESET_NAME, Kind.SUSPEND, Kind.APPOINT
    list_display = "username", "email", "whose", "is_active", "is_staff", "date_joined"
    fields = *list_display, "is_superuser", "last_login"
    list_filter = "is_active", "is_staff"
    prefetched = ("player",)
    search_fields = ("username",)
    search_help_text = "Part of a username or an email address."

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        return (rows & accounts_matching(text.strip()) if text.strip() else rows), False


@admin.register(Player, site=site)
class PlayerAdmin(ModeratedAdmin):
    measures = Kind.HIDE_NAME, Kind.RESET_NAME, Kind.SUSPEND
    list_display = "__str__", "id", "state", "created_at", "played_on"
    fields = "id", "account", "state", "created_at", "played_on", "saved_games", "lists"
    list_filter = ("is_name_hidden",)
    prefetched = ("user",)
    search_fields = ("id",)
    search_help_text = (
        "Part of a username, an email address or a name typed into a challenge, or a player's ID."
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(is_being_erased=False)

    def get_search_results(self, request: HttpRequest, rows: Any, text: str) -> Any:
        if not (text := text.strip()):
            return rows, False
        typed = Entry.objects.filter(name__icontains=text).values("player")
        found = Q(user__in=accounts_matching(text)) | Q(pk__in=typed)
        number = text.removeprefix("guest ")
        return rows.filter(found | Q(pk=int(number[:20])) if number.isdecimal() else found), False

    def account(self, player: Player) -> str:
        return link(player.user)

    def state(self, player: Player) -> str:
        facts = {
            "suspended": player.user and not player.user.is_active,
            "name hidden": player.is_name_hidden,
            "name reset": player.user and player.user.former_key,
        }
        return ", ".join(fact for fact, is_so in facts.items() if is_so)

    def saved_games(self, player: Player) -> int:
        return player.games.count()

    def lists(self, player: Player) -> str:
        links = (
            (reverse(f"admin:{model}_changelist", query={field: player.pk}), label)
            for label, (model, field) in THEIRS.items()
        )
        return format_html_join(" · ", '<a href="{}">{}</a>', links)
