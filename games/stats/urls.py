from django.urls import path

from games.stats import views

urlpatterns = [
    path("stats/", views.statistics, name="stats"),
    path("stats/<str:slug>/", views.game_statistics, name="game_stats"),
    path("daily/", views.dailies, name="dailies"),
    path("daily/<str:slug>/", views.daily, name="daily"),
    path("daily/<str:slug>/calendar/", views.calendar, name="daily_calendar"),
    path("daily/<str:slug>/board/", views.board, name="daily_board"),
]
