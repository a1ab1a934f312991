from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, path

from games.accounts.forms import LoginForm
from games.moderation.models import Report
from games.usage import counting
from games.usage.figures import PERIODS, Figures


class StaffLoginForm(LoginForm, AdminAuthenticationForm):
    """Counted with the site's own logins. A right password that is not staff's counts as wrong."""

    error_messages = AdminAuthenticationForm.error_messages


class ModerationSite(admin.AdminSite):
    site_header = site_title = "Patience"
    index_title = "Moderation"
    index_template = "admin/overview.html"
    login_form = StaffLoginForm
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # The first would lead to a challenge by its number, and so give away its link.
        unused = "view_on_site", "autocomplete", "password_change_done"
        own = path("usage/", self.admin_view(self.usage), name="usage")
        return [own, *(url for url in super().get_urls() if getattr(url, "name", "") not in unused)]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().index(request, {"waiting": Report.objects.filter(closed_at=None).count()})

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """Django's own page would take guesses at the old password without limit."""
        return redirect("password_change")

    def usage(self, request: HttpRequest) -> HttpResponse:
        counting.store()
        days = next((n for n in PERIODS if str(n) == request.GET.get("days")), PERIODS[0])
        context = {"title": "Usage", "figures": Figures(days), "periods": PERIODS}
        return render(request, "admin/usage.html", self.each_context(request) | context)


site = ModerationSite()
site.disable_action("delete_selected")
