from django.urls import path

from games.table import own_positions, views

urlpatterns = [
    path("games/<uuid:game_id>/", views.saved_game, name="game"),
    path("games/<uuid:game_id>/advice/", views.advice, name="advice"),
    path("play/<str:slug>/", views.play, name="variant"),
    path("play/<str:slug>/new/", views.new_deal, name="new_deal"),
    path("play/<str:slug>/position/", own_positions.own_position, name="own_position"),
    path("play/<str:slug>/<str:number>/", views.deal, name="deal"),
]
