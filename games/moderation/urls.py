from django.urls import path

from games.moderation import views

urlpatterns = [
    path("report/daily/<str:slug>/", views.on_daily_board, name="report_daily"),
    path("report/challenge/<slug:challenge_token>/", views.in_challenge, name="report_challenge"),
    path("report/replay/<slug:token>/", views.of_replay, name="report_replay"),
    path("report/game/<str:slug>/", views.of_made_game, name="report_game"),
]
