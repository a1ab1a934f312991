"""What every list in the admin shares."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from games.accounts.models import User
from games.moderation.measures import Kind, is_in_force, may_take, take, target_of
from games.moderation.models import Action, pointing_at
from games.moderation.targets import player_of

LONGEST_HISTORY = 20


def url_of(row: Model, page: str = "change") -> str:
    name = f"admin:{row._meta.app_label}_{row._meta.model_name}_{page}"
    return reverse(name, args=[row.pk] if page == "change" else [])


def link(row: Model | None, text: str = "") -> str:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url_of(row), text or row) if row else "-"


def moderator_of(request: HttpRequest) -> User:
    assert request.user.is_authenticated
    return request.user


def name_and_label(kind: Kind, undo: bool) -> tuple[str, str]:
    """Of a measure as one of the admin's actions."""
    return (f"undo-{kind}", Action.UNDOING[kind]) if undo else (kind.value, kind.label)


class ModeratedAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Open to all staff. `measures` become the list's actions, and the buttons on a row's page."""

    measures: tuple[Kind, ...] = ()
    lookups: tuple[str, ...] = ()  # that an address may filter by

    change_form_template = "admin/row.html"
    view_on_site = False
    # So that a page of a long list reads little more than its own rows.
    ordering: ClassVar[tuple[str, ...]] = ("-pk",)
    sortable_by = ()
    list_per_page = 50
    list_select_related = ()
    prefetched: tuple[str, ...] = ()
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would allow any field, and `?password__startswith=` would spell out a hash."""
        return lookup in self.lookups or lookup.removesuffix("__exact") in self.list_filter

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """An action may be on any number of rows, which SQLite could not prefetch for."""
        rows = super().get_queryset(request)
        return rows if request.method == "POST" else rows.prefetch_related(*self.prefetched)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """Never Django's default, which is every field."""
        return self.fields or self.list_display

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        for kind in self.measures:
            if kind is not Kind.APPOINT or moderator_of(request).is_superuser:
                for undo in (False, True):
                    name, label = name_and_label(kind, undo)
                    actions[name] = self._action(kind, undo), name, label
        return actions

    def _action(self, kind: Kind, undo: bool) -> Any:
        def act(_: object, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
            return self.take_each(request, [(kind, row, undo) for row in rows])

        return act

    def take_each(
        self, request: HttpRequest, wanted: Iterable[tuple[Kind, Any, bool]]
    ) -> HttpResponse | None:
        """Each in a transaction of its own, so that a long selection holds up no click."""
        changed = unchanged = refused = 0
        for kind, row, undo in wanted:
            try:
                if self.take_one(request, kind, row, undo):
                    changed += 1
                else:
                    unchanged += 1
            except PermissionDenied:
                refused += 1
        if changed:
            messages.success(request, f"Done for {changed}, and logged.")
        if unchanged:
            messages.warning(request, f"Nothing to change for {unchanged}.")
        if refused:
            rule = "Only a superuser can change staff's accounts, and nobody their own."
            messages.error(request, f"Refused for {refused}. {rule}")
        return self.go_back(request)

    def take_one(self, request: HttpRequest, kind: Kind, row: Any, undo: bool) -> bool:
        subject = self.subject_of(row)
        return bool(subject and take(kind, subject, moderator_of(request), undo=undo))

    def subject_of(self, row: Any) -> Model | None:
        """What a measure is taken on: the row itself, unless it is a record about another."""
        subject: Model = row
        return subject

    def go_back(self, request: HttpRequest) -> HttpResponse | None:
        """To the row's page, if the button was there."""
        row = self.get_object(request, request.POST["row"]) if "row" in request.POST else None
        return redirect(url_of(row)) if row else None

    def buttons(self, request: HttpRequest, row: Any) -> Iterator[tuple[str, str]]:
        """Each measure that applies, or else its undoing."""
        subject = self.subject_of(row)
        for kind in self.measures:
            target = target_of(kind, subject) if subject else None
            if target and may_take(kind, target, moderator_of(request)):
                yield name_and_label(kind, undo=is_in_force(kind, target))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row, history = context["original"], Action.objects.none()
        if subject := self.subject_of(row):
            player = player_of(subject)
            about = {"player": player} if player else pointing_at(subject)
            history = Action.objects.filter(**about)
        context |= {
            "title": str(self.opts.verbose_name).capitalize(),
            "buttons": list(self.buttons(request, row)),
            "list_url": self.whole_list_url(row),
            "history": history.select_related("moderator").order_by("-pk")[:LONGEST_HISTORY],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def whole_list_url(self, row: Model) -> str:
        return url_of(row, "changelist")

    @admin.display(description="player")
    def whose(self, row: Model) -> str:
        return link(player_of(row))
