from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("games.accounts.urls")),
]

handler404 = "games.pages.errors.not_found"
handler500 = "games.pages.errors.server_error"
