from django.urls import path

from games.saved import views

urlpatterns = [
    path("games/", views.index, name="games"),
    path("games/<uuid:game_id>/picture.svg", views.picture, name="game_picture"),
    path("games/<uuid:game_id>/delete/", views.delete, name="delete_game"),
]
