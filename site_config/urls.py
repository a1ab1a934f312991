from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("games.accounts.urls")),
]

handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
