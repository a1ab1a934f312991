from django.urls import path

from games.players import views

urlpatterns = [
    path("settings/", views.preferences, name="settings"),
]
