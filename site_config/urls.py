from django.urls import include, path

from games.moderation.admin import site

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("games.accounts.urls")),
    path("admin/", site.urls),
]

handler404 = "games.pages.errors.not_found"
handler500 = "games.pages.errors.server_error"
