from django.urls import path

from games.made import views

urlpatterns = [
    path("make/", views.maker, name="maker"),
    path("make/odds/", views.odds, name="made_odds"),
    path("made/", views.own_games, name="made_games"),
    path("made/<str:slug>/<int:number>/", views.deal_news, name="deal_news"),
    path("house-rules/<str:slug>/", views.house_rules, name="house_rules"),
]
