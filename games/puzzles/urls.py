from django.urls import path

from games.puzzles import views

urlpatterns = [
    path("puzzles/", views.next_puzzle, name="puzzles"),
    path("puzzles/daily/", views.daily_puzzle, name="daily_puzzle"),
    path("puzzles/mistakes/", views.next_mistake, name="mistakes"),
    path("puzzles/<str:slug>/<int:deal>/", views.puzzle, name="puzzle"),
    path("games/<uuid:game_id>/mistake/", views.mistake, name="mistake"),
]
