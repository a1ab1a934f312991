from django.urls import include, path

urlpatterns = [
    path("", include("games.table.urls")),
    path("", include("games.viewer.urls")),
    path("", include("games.challenges.urls")),
    path("", include("games.made.urls")),
    path("", include("games.puzzles.urls")),
    path("", include("games.saved.urls")),
    path("", include("games.stats.urls")),
    path("", include("games.progress.urls")),
    path("", include("games.players.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.privacy.urls")),
    path("", include("games.pages.urls")),
]
