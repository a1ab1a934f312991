"""The queue of reports, and the log."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.made.models import MadeRules
from games.moderation.admin.base import ModeratedAdmin, link, moderator_of
from games.moderation.admin.site import site
from games.moderation.measures import Kind, is_in_force, may_take
from games.moderation.models import Action, Record, Report


class RecordAdmin(ModeratedAdmin):
    lookups: tuple[str, ...] = ("player",)

    def subject_of(self, record: Record) -> Model | None:
        return record.target

    @admin.display(description="player")
    def whose(self, record: Any) -> str:
        return link(record.player)

    def about(self, record: Record) -> str:
        if not (target := record.target):
            return "Since deleted"
        if isinstance(target, MadeRules):
            return link(target, f"Made game: {target.as_written.about.name}")
        noun = str(target._meta.verbose_name)
        text = f"{noun.capitalize()}: {str(target).removeprefix(f'{noun} ')}"
        seconds = getattr(target, "seconds", None)
        return link(target, text if seconds is None else f"{text}, in {seconds} s")


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed"), ("all", "All")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, *others = super().choices(changelist)
        return iter([{**default, "display": "Open"}, *others])

    def queryset(self, request: HttpRequest, reports: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "all":
            return reports
        return reports.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Report, site=site)
class ReportAdmin(RecordAdmin):
    measures = Kind.HIDE_NAME, Kind.RESET_NAME, Kind.STRIKE, Kind.SUSPEND, Kind.TAKE_DOWN
    actions = "dismiss", "reopen"
    list_display = "__str__", "reason", "about", "whose", "name", "note", "at"
    fields = *list_display[1:], "sender", "closed_at", "closer"
    list_filter = StateFilter, "reason"
    lookups = "player", "state"
    prefetched = "target", "player__user"

    def take_one(self, request: HttpRequest, kind: Kind, report: Report, undo: bool) -> bool:
        if (is_changed := super().take_one(request, kind, report, undo)) and not undo:
            self._close(request, report)
        return is_changed

    def _close(self, request: HttpRequest, report: Report) -> int:
        """With the same complaint from other players."""
        same = {f: getattr(report, f) for f in ("target_type_id", "target_id", "reason", "name")}
        reports = Report.objects.filter(**same, closed_at=None)
        return reports.update(closed_at=timezone.now(), closed_by=moderator_of(request))

    @admin.action(description="Dismiss")
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> HttpResponse | None:
        messages.success(request, f"Closed {sum(self._close(request, each) for each in reports)}.")
        return self.go_back(request)

    @admin.action(description="Reopen")
    def reopen(self, request: HttpRequest, reports: QuerySet[Report]) -> HttpResponse | None:
        messages.success(request, f"Reopened {reports.update(closed_at=None, closed_by=None)}.")
        return self.go_back(request)

    def buttons(self, request: HttpRequest, report: Report) -> Iterator[tuple[str, str]]:
        yield from super().buttons(request, report)
        yield ("reopen", "Reopen") if report.closed_at else ("dismiss", "Dismiss")

    def whole_list_url(self, row: Model) -> str:
        return f"{super().whole_list_url(row)}?state=all"

    @admin.display(description="sent by")
    def sender(self, report: Report) -> str:
        return link(report.reporter)

    @admin.display(description="closed by")
    def closer(self, report: Report) -> str:
        return link(report.closed_by)


@admin.register(Action, site=site)
class LogAdmin(RecordAdmin):
    actions = ("undo",)
    list_display = "what", "about", "whose", "old_name", "by", "at"
    list_filter = ("kind",)
    prefetched = "target", "player__user", "moderator"

    @admin.action(description="Undo")
    def undo(self, request: HttpRequest, log: QuerySet[Action]) -> HttpResponse | None:
        return self.take_each(request, [(Kind(line.kind), line, not line.is_undo) for line in log])

    def buttons(self, request: HttpRequest, line: Action) -> Iterator[tuple[str, str]]:
        kind, target = Kind(line.kind), line.target
        is_allowed = target and may_take(kind, target, moderator_of(request))
        if is_allowed and is_in_force(kind, target) != line.is_undo:
            yield "undo", "Undo"

    def what(self, line: Action) -> str:
        return str(line)

    def by(self, line: Action) -> str:
        return link(line.moderator) if line.moderator else "A command, or a deleted account"
